import { keyed, make, Widget } from "../common/dom.js";
import { signMore } from "../common/more.js";
import { attempt, inWords } from "../common/say.js";

/** @import { LiveTable } from "./live-table.js" */
/** @typedef {{ply: number, byHand: number, says: Phrase, note?: boolean}} Entry */

/** Every move and every note, latest first. A view lists only recent moves, so the log keeps them. */
export class MoveLog extends Widget {
  #table;
  /** @type {Line[]} */
  #moves = [];
  #ply = -1;

  /** @param {LiveTable} table */
  constructor(table) {
    super();
    this.#table = table;
    const earlier = attempt(() => this.#loadEarlier());
    this.onClick("earlier", earlier);
    signMore(this.get("scroll"));
  }

  /**
   * @param {View} view
   * @returns {string[]} What is new, for a screen reader.
   */
  show(view) {
    const from = view.log[0]?.ply ?? 0;
    const follows = view.ply === this.#ply || view.ply === this.#ply + 1;
    this.#moves = [...(follows ? this.#moves.filter(({ ply }) => ply < from) : []), ...view.log];
    const seenBefore = this.#ply;
    this.#ply = view.ply;
    const fresh = this.#draw().filter((line) => line.note || line.ply > seenBefore);
    return seenBefore < 0
      ? []
      : fresh.slice(-6).map((line) => inWords(line.says).replace(/\.$/, ""));
  }

  /** A copy of the latest line, short enough to keep to one. */
  latest() {
    const parts = [...(this.get("lines").firstChild?.cloneNode(true).childNodes ?? [])];
    return parts.map((part) =>
      part instanceof Text ? part.data.replace(/the rule “If .*”/, "a rule") : part,
    );
  }

  async #loadEarlier() {
    const from = this.#moves[0].ply;
    const { log } = await this.#table.viewAt(from - 1);
    this.#moves = [...log, ...this.#moves.filter(({ ply }) => ply >= from)];
    this.#draw();
  }

  /** @returns {Entry[]} Those that were not there before, oldest first. */
  #draw() {
    const from = this.#moves[0]?.ply ?? 0;
    const notes = this.#table.now.notes
      .filter(({ ply }) => ply <= this.#ply && (ply >= from || from <= 1))
      .map((note) => ({
        ply: note.ply,
        byHand: note.by_hand ?? Number.MAX_VALUE,
        says: this.#table.tell(note),
        note: true,
      }));
    const moves = this.#moves.map((line) => ({
      ply: line.ply,
      byHand: line.by_hand ?? 0,
      says: this.#table.say(line),
      note: Boolean(line.ruling),
    }));
    /** @type {Entry[]} */
    const lines = [...moves, ...notes]
      .sort((a, b) => a.ply - b.ply || a.byHand - b.byHand)
      .reverse();
    /** @type {Entry[]} */
    const fresh = [];
    const keys = lines.map(({ ply, says }) => `${ply} ${inWords(says)}`);
    keyed(this.get("lines"), keys, (index) => {
      fresh.unshift(lines[index]);
      return make("li", lines[index].note ? "note" : "", ...lines[index].says);
    });
    this.get("earlier").hidden = from <= 1;
    this.hidden = lines.length === 0;
    return fresh;
  }
}
customElements.define("move-log", MoveLog);
