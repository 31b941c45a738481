/** A phrase is text with pictures of faces in it. */
type Phrase = (string | Node)[];

// The server's own shapes are generated, in types/api.d.ts.
type Calls = Api["calls"];
type Rules = ViewJson["rules"];
type RuleValue = Rules[string];
type RuleDeclaration = Required<Declaration>;
/** The page's view also has the lines of the log that its snapshot came with. */
type View = ViewJson & { log: Line[] };
type Presence = Pick<Snapshot, "present" | "watching">;
type PlanRequest = Calls["POST /plans"]["request"];
type Problem = { code: string; detail: string };
type Table = Omit<Snapshot, "view"> & { view: View | null };

/** A table's socket sends these messages. */
type Message = Snapshot | You | Presence | { pong: true } | { refused: Problem };

/** A listener follows a table. */
interface Listener {
  /** A snapshot counts if its revision is ahead of ours by at least `lead`. */
  message(message: Message, lead: number): void;
  /** The text is empty when all is well. */
  trouble(trouble: string): void;
  gone(): void;
}

/** On the site, this stands in for the server. */
interface LocalService {
  call(route: string, request: object): Promise<unknown>;
  connect(id: string, listener: Listener): { send(move: object): Promise<void>; stop(): void };
}

/** These are a table's routes, by what follows its address. */
type TableCalls = {
  [R in keyof Calls as R extends `${infer Method} /tables/{id}${infer Rest}`
    ? `${Method} ${Rest extends "" ? "/" : Rest}`
    : never]: { request: Omit<Calls[R]["request"], "id">; answer: Calls[R]["answer"] };
};

/** A host is what a board may ask of the table that it lies on. */
interface Host {
  readonly tableId: string;
  /** These are the seats that this browser plays. */
  readonly mine: number[];
  /** This says whether the board shows a finished game, which nobody plays. */
  readonly replaying: boolean;
  /** This says whether it is this browser's go, once any animation has finished. */
  readonly canPlay: boolean;
  /** This says whether the player whose go it is here has help, and so gets a clearer board. */
  readonly helped: boolean;
  /** Give "You" for the only seat at this screen, and otherwise the player's name. */
  name(seat: number): string;
  isYou(seat: number): boolean;
  /** Give "Your", or else the name with its ’s. */
  whose(seat: number): string;
  /** Give the name of everyone who has played in a seat that changed hands. */
  credit(seat: number): string;
  /** Give a few words such as "bot" or "away". */
  whereabouts(seat: number): string;
  /** Finish any animation that stands between the player and their go. */
  catchUp(): Promise<void>;
  play(move: string): void;
  /** Say what is happening, in the status line, while a move is acted out. */
  narrate(text: string): void;
  /** This says whether the table asks this browser's player each sum. */
  readonly sums: boolean;
  readonly sum: OpenSum | null;
  answerSum(answer: number, ply: number, tried: boolean): Promise<Marked>;
  /** Give the sum that a shot set, with its answer, for a player who marks their own. */
  ownSum(ply: number): Promise<OwnSum>;
  /** These are the invented rules in force. */
  readonly ruleCards: RuleCard[];
  /** Hold up a rule's card over the board, for long enough to read and for `meanwhile`. */
  showRule(rule: number, meanwhile?: () => Promise<unknown>): Promise<void>;
}

type CardNames = Pick<Host, "credit" | "whereabouts">;

interface Board<V extends View = View> extends HTMLElement {
  readonly scores: HTMLElement;
  show(view: V): void;
  /** Act out one move. `show(after)` follows, unless it is taken back, which `undone` signals. */
  act(before: V, after: V, undone: AbortSignal): Promise<void>;
  /**
   * This is the ply of a move that `act` must ask the player about, before anything later shows.
   */
  readonly question?: number | null;
  /** The table has changed, so a question may no longer stand. */
  recheck?(): void;
  /** Choose a move without making it, and draw the eye to it. A review also marks what was played. */
  suggest(move: string | null, played?: string): void;
}

/** A moment is a move that went notably well or badly, perhaps at a rival's cost. */
type Moment = { seat: number; good: boolean; against?: number };

/** The `index.js` in each game's folder exports one of these. */
interface GameClient<V extends View = View> {
  board(host: Host): Board<V>;
  /** This fills the table's page, for a game that has no board with the usual things round it. */
  Area?: new (
    table: import("./transport/live-table.js").LiveTable,
  ) => HTMLElement;
  /** Say whose go it is, and what they need. */
  status(view: V, host: Host): Phrase;
  /** Say whether the player does the sums, so that the log must not. */
  doingSums?(): boolean;
  /** Say whether the move between two views is worth a reaction. */
  moment(before: V, after: V): Moment | null;
  /** Say why the winners won. */
  result(view: V): string;
  /** Draw the whole scorecard of a finished game, if the game has one. */
  card?(view: V, names: CardNames): HTMLElement;
  score(view: V, seat: number): string;
  /** Say what a score comes from, or amounts to. */
  aboutScore?(view: V, seat: number): string;
  /** Word a game alone, either finished or still going. */
  resultAlone(score: number, moves: number): string;
  progressAlone(score: number, moves: number): string;
  /** Give a seat's place in the result. A lower rank comes first. */
  rank(view: V, seat: number): number;
  moveName(view: V, move: string): Phrase;
  /** Say something in place of a hinted move's reason, if that reason would spoil a sum. */
  spoilerFree?(view: V, move: string): string | null;
  /** A screen reader can ask each of these, and gets the lines of its answer. */
  questions: Record<string, (view: V, host: Host) => string[]>;
}
