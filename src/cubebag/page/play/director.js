import { hurry } from "../display/motion.js";

/** Beyond this many moves behind, it is kinder to jump than to act them all out. */
const LONGEST_QUEUE = 12;

/**
 * The director puts views on a board in turn, acting out each move and never falling far behind.
 */
export class Director {
  /** @type {View | null} */
  shown = null;
  /** @type {View[]} */
  #queue = [];
  /** @type {Promise<void> | null} */
  #running = null;
  #rushing = false;
  /** @type {{ply: number, undo: AbortController} | null} The move being acted out. */
  #acting = null;
  #board;
  #onComing;
  #onShown;
  #viewAt;

  /**
   * @param {Board} board
   * @param {(view: View) => void} onComing Called just before the board shows a view.
   * @param {(view: View, acted: boolean) => void} onShown
   * @param {(ply: number) => Promise<View>} viewAt
   */
  constructor(board, onComing, onShown, viewAt) {
    this.#board = board;
    this.#onComing = onComing;
    this.#onShown = onShown;
    this.#viewAt = viewAt;
  }

  get busy() {
    return this.#running !== null;
  }

  /** @param {View} view */
  add(view) {
    // The new view replaces any of the same position (with old names, say), and any that were taken
    // back.
    this.#queue = [...this.#queue.filter(({ ply }) => ply < view.ply), view];
    if (this.#acting && view.ply < this.#acting.ply) {
      this.#acting.undo.abort();
      this.catchUp();
    }
    this.#running ??= Promise.resolve().then(() => this.#run());
  }

  /** Skip to the latest view. */
  async catchUp() {
    if (!this.#running) return;
    this.#rushing = true;
    hurry(Infinity);
    await this.#running;
  }

  async #run() {
    while (this.#queue.length) {
      const skip = this.#rushing || document.hidden || this.#queue.length > LONGEST_QUEUE;
      const next = this.#queue[skip ? this.#queue.length - 1 : 0];
      const question = this.#board.question ?? Infinity;
      const inTurn = next.ply === question && this.shown?.ply === question - 1;
      if (next.ply >= question && !inTurn) {
        await this.#goBackFor(question);
      } else {
        this.#queue.splice(0, this.#queue.indexOf(next) + 1);
        hurry(skip ? Infinity : 1 + this.#queue.length / 3);
        await this.#present(next);
      }
    }
    this.#running = null;
    this.#rushing = false;
    hurry(1);
  }

  /**
   * Act out a move that has a question to ask, though a reload or a jump has passed it.
   * @param {number} ply
   */
  async #goBackFor(ply) {
    const views = await Promise.all([ply - 1, ply].map(this.#viewAt)).catch(() => null);
    const latest = this.#queue[this.#queue.length - 1];
    if (!views || latest.ply < ply) {
      this.#queue = [];
      return this.#show(latest, false);
    }
    this.#show(views[0], false);
    await this.#present(views[1]);
  }

  /** @param {View} view */
  async #present(view) {
    const before = this.shown?.ply === view.ply - 1 ? this.shown : null;
    const undo = new AbortController();
    this.#acting = { ply: view.ply, undo };
    // Whatever goes wrong in an animation, the board must end up right.
    if (before) await this.#board.act(before, view, undo.signal).catch(reportError);
    this.#acting = null;
    if (!undo.signal.aborted) this.#show(view, before !== null);
  }

  /**
   * @param {View} view
   * @param {boolean} acted
   */
  #show(view, acted) {
    this.shown = view;
    this.#onComing(view);
    this.#board.show(view);
    this.#onShown(view, acted);
  }
}
