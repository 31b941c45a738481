import { hurry } from "../common/motion.js";

/** Beyond this many moves behind, it is kinder to jump than to act them all out. */
const LONGEST_QUEUE = 12;

/** Puts views on a board one after another, acting out each move and never falling far behind. */
export class Director {
  /** @type {View | null} */
  shown = null;
  /** @type {View[]} */
  #queue = [];
  /** @type {Promise<void> | null} */
  #running = null;
  #rushing = false;
  #board;
  #onShown;

  /**
   * @param {Board} board
   * @param {(view: View, acted: boolean) => void} onShown
   */
  constructor(board, onShown) {
    this.#board = board;
    this.#onShown = onShown;
  }

  get busy() {
    return this.#running !== null;
  }

  /** @param {View} view */
  add(view) {
    // The same position again (new names, say) replaces the one that is waiting.
    if (this.#queue.at(-1)?.ply === view.ply) this.#queue.pop();
    this.#queue.push(view);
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
      const view = /** @type {View} */ (skip ? this.#queue.splice(0).pop() : this.#queue.shift());
      const before = this.shown?.ply === view.ply - 1 ? this.shown : null;
      hurry(skip ? Infinity : 1 + this.#queue.filter(({ ply }) => ply > view.ply).length / 3);
      // Whatever goes wrong in an animation, the board must end up right.
      if (before) await this.#board.act(before, view).catch(reportError);
      this.shown = view;
      this.#board.show(view);
      this.#onShown(view, before !== null);
    }
    this.#running = null;
    this.#rushing = false;
    hurry(1);
  }
}
