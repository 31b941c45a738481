import { LiveTable } from "../transport/live-table.js";

/** A puzzle's table has a position that stands still, and takes a move as an answer. */
export class PuzzleTable extends LiveTable {
  #onMove;

  /**
   * @param {Snapshot} position
   * @param {(move: string) => void} onMove
   */
  constructor(position, onMove) {
    super(position, {
      you: { seats: [position.view?.turn ?? 0], host: false },
      people: [],
      unseated: false,
    });
    this.#onMove = onMove;
  }

  isAway() {
    return false;
  }

  whereabouts() {
    return "";
  }

  /** @param {string} move */
  async play(move) {
    this.#onMove(move);
  }
}
