import { keyed, make, Widget } from "../common/dom.js";
import { clients } from "../common/games.js";
import { attempt, inWords } from "../common/say.js";

/** @import { LiveTable } from "./live-table.js" */
/** @typedef {{ply: number, says: Phrase, note?: boolean}} Line */

/** Every move and every note, latest first. A view lists only recent moves, so the log keeps them. */
export class MoveLog extends Widget {
  #table;
  #host;
  /** @type {Line[]} */
  #moves = [];
  #ply = -1;

  /**
   * @param {LiveTable} table
   * @param {Host} host
   */
  constructor(table, host) {
    super();
    this.#table = table;
    this.#host = host;
    const earlier = attempt(() => this.#loadEarlier());
    this.onClick("earlier", earlier);
  }

  /**
   * @param {View} view
   * @returns {string[]} What is new, for a screen reader.
   */
  show(view) {
    const recent = this.#linesOf(view);
    const from = recent[0]?.ply ?? 0;
    const follows = view.ply === this.#ply || view.ply === this.#ply + 1;
    // A view's first ply may be cut short, so an older copy of it is better.
    const older = follows ? this.#moves.filter(({ ply }) => ply <= from) : [];
    this.#moves = [...older, ...recent.filter(({ ply }) => !older.length || ply > from)];
    const seenBefore = this.#ply;
    this.#ply = view.ply;
    const fresh = this.#draw().filter((line) => line.note || line.ply > seenBefore);
    return seenBefore < 0
      ? []
      : fresh.slice(-6).map((line) => inWords(line.says).replace(/\.$/, ""));
  }

  /** A copy of the latest line. */
  latest() {
    return [...(this.get("lines").firstChild?.cloneNode(true).childNodes ?? [])];
  }

  /** @param {View} view */
  #linesOf(view) {
    return clients[view.game].log(view, this.#host);
  }

  async #loadEarlier() {
    const from = this.#moves[0].ply;
    const { view } = await this.#table.ask("GET", `?at=${from}`);
    this.#moves = [...this.#linesOf(view), ...this.#moves.filter(({ ply }) => ply > from)];
    this.#draw();
  }

  /** @returns {Line[]} Those that were not there before, oldest first. */
  #draw() {
    const from = this.#moves[0]?.ply ?? 0;
    const notes = this.#table.now.notes
      .filter(({ ply }) => ply <= this.#ply && (ply >= from || from <= 1))
      .map((note) => ({ ply: note.ply, says: this.#table.tell(note), note: true }));
    /** @type {Line[]} */
    const lines = [...this.#moves, ...notes].sort((a, b) => a.ply - b.ply).reverse();
    /** @type {Line[]} */
    const fresh = [];
    const keys = lines.map(({ ply, says }) => `${ply} ${inWords(says)}`);
    keyed(this.get("lines"), keys, (index) => {
      const line = lines[index];
      fresh.unshift(line);
      const copy = line.says.map((part) => (part instanceof Node ? part.cloneNode(true) : part));
      return make("li", line.note ? "note" : "", ...copy);
    });
    this.get("earlier").hidden = from <= 1;
    this.hidden = lines.length === 0;
    return fresh;
  }
}
customElements.define("move-log", MoveLog);
