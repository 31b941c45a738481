import { Widget } from "../display/dom.js";
import { announce } from "../display/feedback.js";
import { icon } from "../display/icons.js";
import { speak, speakNow } from "../display/speech.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** This shows what the guide says in a guided game, a short page at a time. */
export class LessonGuide extends Widget {
  #table;
  #board;
  /** @type {string[]} */
  #pages = [];
  #page = 0;

  /**
   * @param {LiveTable} table
   * @param {Board} board
   */
  constructor(table, board) {
    super();
    this.#table = table;
    this.#board = board;
    this.hidden = true;
    this.get("says").addEventListener("click", () => speakNow(`${this.get("says").textContent}`));
    this.onClick("on", () => {
      if (this.#page < this.#pages.length - 1) this.#turnTo(this.#page + 1);
      else board.suggest(table.now.lesson?.move ?? null);
    });
  }

  /** @param {View} view The one on the board, which may be behind the table's. */
  show(view) {
    const { lesson, view: latest } = this.#table.now;
    this.hidden = !lesson || view.over;
    if (!lesson || view.ply !== latest?.ply) return;
    this.get("on").hidden = !this.#table.myTurn;
    if (lesson.says.join() === this.#pages.join()) return;
    this.#pages = lesson.says;
    this.#turnTo(0);
  }

  /** The learner tried another move, so point at the right one. */
  correct() {
    this.#turnTo(
      this.#pages.length - 1,
      "Not that one. I have picked the right one, so play that.",
    );
    this.#board.suggest(this.#table.now.lesson?.move ?? null);
  }

  /** @param {number} page */
  #turnTo(page, says = this.#pages[page]) {
    const last = page === this.#pages.length - 1;
    this.#page = page;
    this.fill("says", says);
    this.fill("on", icon(last ? "look" : "next"), last ? "Show me" : "Next");
    this.get("on").classList.toggle("primary", !last);
    announce(says);
    if (page) speakNow(says);
    else speak(says); // What was said of the last move is heard out.
  }
}
customElements.define("lesson-guide", LessonGuide);
