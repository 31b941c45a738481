/** Text with pictures of faces in it. */
type Phrase = (string | Node)[];

// The server's own shapes are generated, in types/api.d.ts.
type Calls = Api["calls"];
type Rules = ViewJson["rules"];
type RuleValue = Rules[string];
type RuleDeclaration = Required<Declaration>;
/** A view, with the lines of the log that its snapshot came with. */
type View = ViewJson & { log: Line[] };
type Presence = Pick<Snapshot, "present" | "watching">;
type PlanRequest = Calls["POST /plans"]["request"];
type Problem = { code: string; detail: string };
type Table = Omit<Snapshot, "view"> & { view: View | null };

/** What a table's socket sends. */
type Message = Snapshot | You | Presence | { pong: true } | { refused: Problem };

/** Whoever follows a table. */
interface Listener {
  /** A snapshot counts if its revision is ahead of ours by at least `lead`. */
  message(message: Message, lead: number): void;
  /** Empty when all is well. */
  trouble(trouble: string): void;
  gone(): void;
}

/** What stands in for the server, on the site. */
interface LocalService {
  call(route: string, request: object): Promise<unknown>;
  connect(id: string, listener: Listener): { send(move: object): Promise<void>; stop(): void };
}

/** A table's routes, by what follows its address. */
type TableCalls = {
  [R in keyof Calls as R extends `${infer Method} /tables/{id}${infer Rest}`
    ? `${Method} ${Rest extends "" ? "/" : Rest}`
    : never]: { request: Omit<Calls[R]["request"], "id">; answer: Calls[R]["answer"] };
};

/** What a board may ask of the table it lies on. */
interface Host {
  readonly tableId: string;
  /** The seats that this browser plays. */
  readonly mine: number[];
  /** Whether the board shows a finished game, which nobody plays. */
  readonly replaying: boolean;
  /** Whether it is this browser's go, once any animation has finished. */
  readonly canPlay: boolean;
  /** "You" for the only seat at this screen, and otherwise the player's name. */
  name(seat: number): string;
  isYou(seat: number): boolean;
  /** "Your", or else the name with its ’s. */
  whose(seat: number): string;
  /** As `name`, but with everyone who has played in a seat that changed hands. */
  credit(seat: number): string;
  /** A few words such as "bot" or "away". */
  whereabouts(seat: number): string;
  /** Finish any animation that stands between the player and their go. */
  catchUp(): Promise<void>;
  play(move: string): void;
  /** Say what is happening, in the status line, while a move is acted out. */
  narrate(text: string): void;
  /** Whether the table asks this browser's player each sum, and the one that is open. */
  readonly sums: boolean;
  readonly sum: OpenSum | null;
  answerSum(answer: number, ply: number, tried: boolean): Promise<Marked>;
  /** The sum that a shot set, with its answer, for a player who marks their own. */
  ownSum(ply: number): Promise<OwnSum>;
  /** The invented rules in force. */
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
  /** The ply of a move that the player must be asked about in `act`, before anything later shows. */
  readonly question?: number | null;
  /** The table has changed, so a question may no longer stand. */
  recheck?(): void;
  /** Choose a move without making it, and draw the eye to it. */
  suggest(move: string | null): void;
}

/** What `index.js` in each game's folder exports. */
interface GameClient<V extends View = View> {
  board(host: Host): Board<V>;
  /** What fills the table's page, if that is not a board and all that stands round one. */
  Area?: new (
    table: import("./transport/live-table.js").LiveTable,
  ) => HTMLElement;
  /** Whose go it is, and what they need. */
  status(view: V, host: Host): Phrase;
  /** Whether the player does the sums, so that the log must not. */
  doingSums?(): boolean;
  /** Why the winners won. */
  result(view: V): string;
  /** The whole scorecard of a finished game, if the game has one. */
  card?(view: V, names: CardNames): HTMLElement;
  score(view: V, seat: number): string;
  /** What a score comes from, or amounts to. */
  aboutScore?(view: V, seat: number): string;
  /** A game alone, once finished and before. */
  resultAlone(score: number, moves: number): string;
  progressAlone(score: number, moves: number): string;
  /** Lower ranks first. */
  rank(view: V, seat: number): number;
  moveName(view: V, move: string): Phrase;
  /** What to say of a hinted move in place of its reason, if that would spoil something. */
  spoilerFree?(view: V, move: string): string | null;
  /** What a screen reader can ask for, each with the lines of its answer. */
  questions: Record<string, (view: V, host: Host) => string[]>;
}
