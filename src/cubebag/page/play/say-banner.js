import { Widget } from "../display/dom.js";
import { badge } from "../display/faces.js";
import { icon } from "../display/icons.js";
import { callOut } from "../display/speech.js";
import { pictureOfWord } from "../invent/pictures.js";
import { showEffects } from "./rulings.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** For a watcher, words stay up for this many moves. */
const MOVES_SHOWN = 3;

/** This shows the words of a `say`, large, until they are put away or this screen moves again. */
export class SayBanner extends Widget {
  #table;
  #seat = 0;
  /** This is the ply of the latest words that have been shown, or -1 before any view has. */
  #shown = -1;
  #dismissed = -1;

  /** @param {LiveTable} table */
  constructor(table) {
    super();
    this.#table = table;
    this.hidden = true;
    this.fill("close", icon("cross"));
    this.get("enforce").prepend(pictureOfWord("host"));
    this.onClick("close", () => this.#dismiss());
    this.onClick("enforce", () => {
      this.#dismiss();
      showEffects(table, this.#seat);
    });
  }

  #dismiss() {
    this.#dismissed = this.#shown;
    this.hidden = true;
  }

  /** @param {View} view */
  show(view) {
    const { mine, now, isHost } = this.#table;
    const wordsOf = (/** @type {Line} */ line) => now.rule_cards[line.ruling?.rule ?? -1]?.words;
    const ours = view.log.findLast(
      ({ seat, ruling }) => mine.includes(seat ?? -1) && (!ruling || ruling.what === "used"),
    );
    const since = mine.length ? (ours?.ply ?? 0) : view.ply - MOVES_SHOWN + 1;
    const latest = view.log.findLast((line) => wordsOf(line) && line.ply >= since);
    const before = this.#shown;
    this.#shown = latest?.ply ?? 0;
    if (this.#shown !== before) this.#dismissed = -1;
    this.hidden = !latest || latest.ply === this.#dismissed;
    if (!latest || this.hidden) return;
    const words = view.log.flatMap((line) => (line.ply === latest.ply && wordsOf(line)) || []);
    this.#seat = latest.seat ?? 0;
    this.fill("who", badge(view.players[this.#seat].colour), ` ${this.#table.name(this.#seat)}`);
    this.fill("words", [...new Set(words)].join("\n"));
    this.get("enforce").hidden = !isHost || !now.hand_changes[this.#seat]?.length;
    if (before >= 0 && latest.ply !== before && latest.ply === view.ply) callOut(words.join(". "));
  }
}
customElements.define("say-banner", SayBanner);
