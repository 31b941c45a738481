import { keyed, make, Widget } from "../display/dom.js";
import { attempt, inWords } from "../display/feedback.js";
import { signMore } from "../display/overflow.js";

/** @import { LiveTable } from "../transport/live-table.js" */
/** @typedef {{ply: number, byHand: number, line?: Line, note?: Note}} Row */
/** @typedef {{ply: number, says: Phrase, note: boolean}} Worded */

/**
 * The log has every move and note, latest first. A view lists only recent moves, so the log keeps
 * them.
 */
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

  /** Word the latest line again, briefly enough to keep to one line of the screen. */
  latest() {
    const { line, note } = this.#rows().at(0) ?? {};
    // A new rule has a notice of its own, which spells it out.
    if (note?.kind === "made_rule") return [this.#table.headline(note)];
    if (note) return this.#table.tell(note);
    if (!line) return [];
    const rule = this.#table.now.rule_cards[line.ruling?.rule ?? -1];
    if (!rule || rule.title || line.ruling?.what === "no change") return this.#table.say(line);
    return this.#table.say({
      ...line,
      parts: [`${line.did}${rule.power || rule.words ? "" : ", by a rule"}`],
    });
  }

  async #loadEarlier() {
    const from = this.#moves[0].ply;
    const { log } = await this.#table.viewAt(from - 1);
    this.#moves = [...log, ...this.#moves.filter(({ ply }) => ply >= from)];
    this.#draw();
  }

  /** @returns {Row[]} Latest first. */
  #rows() {
    const from = this.#moves[0]?.ply ?? 0;
    const notes = this.#table.now.notes
      .filter(({ ply }) => ply <= this.#ply && (ply >= from || from <= 1))
      .map((note) => ({ ply: note.ply, byHand: note.by_hand ?? Number.MAX_VALUE, note }));
    const moves = this.#moves.map((line) => ({ ply: line.ply, byHand: line.by_hand ?? 0, line }));
    return [...moves, ...notes].sort((a, b) => a.ply - b.ply || a.byHand - b.byHand).reverse();
  }

  /** @returns {Worded[]} The rows that were not there before, oldest first. */
  #draw() {
    const from = this.#moves[0]?.ply ?? 0;
    const lines = this.#rows().map(({ ply, line, note }) => ({
      ply,
      says: note ? this.#table.tell(note) : this.#table.say(/** @type {Line} */ (line)),
      note: Boolean(note || line?.ruling),
    }));
    /** @type {Worded[]} */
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
