/** Text with pictures of faces in it. */
type Phrase = (string | Node)[];
type RuleValue = boolean | number | number[] | string[];
type Rules = Record<string, RuleValue>;

interface RuleDeclaration {
  shape: "switch" | "number" | "numbers" | "per_seat" | "sentences";
  title: string;
  help: string;
  values: number[];
  low: number;
  high: number | string;
  short_by: number;
  most: number;
}

interface GameInfo {
  name: string;
  title: string;
  blurb: string;
  secret: string | null;
  seats: number[];
  rules: Record<string, RuleDeclaration>;
  defaults: Rules;
  presets: { title: string; rules: Rules }[];
  levels: Record<string, string>;
}

interface Catalogue {
  games: GameInfo[];
  colours: string[];
  longest_name: number;
  usual_bot: string;
}

interface Seat {
  name: string;
  colour: string | null;
  bot: string | null;
  open: boolean;
}

interface View {
  game: string;
  over: boolean;
  settled: boolean;
  ply: number;
  turn: number | null;
  legal: string[];
  scores: number[];
  winners: number[];
  players: { name: string; colour: string; bot?: string }[];
  rules: Rules;
  own_cubes: boolean;
}

interface Snapshot {
  id: string;
  game: string;
  revision: number;
  view: View | null;
  seats: Seat[];
  present: number[];
  watching: number;
  in_force: string[];
  pace: number;
  hints: boolean;
  stack_known: boolean;
  notes: { ply: number; text: string; seat: number | null }[];
  take_back: { seat: number; ply: number; waiting: number[]; seen: string } | null;
  lesson: { says: string[]; move: string | null } | null;
  round: number;
  tally: number[];
  proposal: string | null;
  new_rule: string | null;
  next: string | null;
}

interface Verdict {
  ply: number;
  seat: number;
  move: string;
  best: string;
  tag: string | null;
  text: string;
}

interface Review {
  measure: string;
  higher_is_better: boolean;
  course: number[][];
  moves: Verdict[];
  turning_points: number[];
  columns: Record<string, string>;
  players: Record<string, number>[];
  note: string;
}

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
  /** A few words such as "bot" or "away". */
  whereabouts(seat: number): string;
  /** Finish any animation that stands between the player and their go. */
  catchUp(): Promise<void>;
  play(move: string): void;
  /** Say what is happening, in the status line, while a move is acted out. */
  narrate(text: string): void;
}

type Names = Pick<Host, "name" | "whereabouts">;

interface Board<V extends View = View> extends HTMLElement {
  readonly scores: HTMLElement;
  show(view: V): void;
  /** Act out one move. `show(after)` follows, unless it is taken back, which `undone` signals. */
  act(before: V, after: V, undone: AbortSignal): Promise<void>;
  /** The ply of a move that the player must be asked about in `act`, before anything later shows. */
  readonly question?: number | null;
  /** Choose a move without making it, and draw the eye to it. */
  suggest(move: string | null): void;
}

/** What `index.js` in each game's folder exports. */
interface GameClient<V extends View = View> {
  board(host: Host): Board<V>;
  art(): HTMLElement;
  /** Whose go it is, and what they need. */
  status(view: V, host: Host): Phrase;
  /** The view's recent events, oldest first. */
  log(view: V, host: Host): { ply: number; says: Phrase }[];
  /** Why the winners won. */
  result(view: V): string;
  /** The whole scorecard of a finished game, if the game has one. */
  card?(view: V, names: Names): HTMLElement;
  score(view: V, seat: number): string;
  /** What a score comes from, or amounts to. */
  aboutScore?(view: V, seat: number): string;
  /** Lower ranks first. */
  rank(view: V, seat: number): number;
  moveName(view: V, move: string): Phrase;
  /** What to say of a hinted move in place of its reason, if that would spoil something. */
  spoilerFree?(view: V, move: string): string | null;
  /** What a screen reader can ask for, each with the lines of its answer. */
  questions: Record<string, (view: V, host: Host) => string[]>;
}
