import { button, make, Widget } from "../display/dom.js";
import { inWords } from "../display/feedback.js";
import { clients } from "../games/catalogue.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** This panel lets someone who cannot see the board ask about it. */
export class ReaderPanel extends Widget {
  /** @type {((view: View) => boolean) | null} Whether the answer that is showing still holds. */
  #holds = null;

  /**
   * @param {LiveTable} table
   * @param {Host} host
   * @param {() => Promise<View | null>} shown
   */
  constructor(table, host, shown) {
    super();
    this.hidden = true;
    const client = clients[table.game.name];
    /** @type {GameClient["questions"]} */
    const questions = {
      ...client.questions,
      "Last moves": (view) => view.log.slice(-6).map((line) => inWords(table.say(line))),
    };
    for (const [question, answer] of Object.entries(questions)) {
      const ask = async () => {
        const view = await shown();
        const lines = view ? answer(view, host) : [];
        this.#holds = (later) => answer(later, host).join() === lines.join();
        this.fill(
          "answer",
          ...(lines.length ? lines : ["None."]).map((line) => make("li", "", line)),
        );
      };
      this.get("questions").append(button(question, ask));
    }
  }

  /**
   * A stale answer is cleared, not renewed, or it would be read out again after every move.
   * @param {View} view
   */
  show(view) {
    if (!this.#holds || this.#holds(view)) return;
    this.#holds = null;
    this.fill("answer");
  }
}
customElements.define("reader-panel", ReaderPanel);
