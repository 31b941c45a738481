import { button, make, Widget } from "../common/dom.js";
import { clients } from "../common/games.js";
import { inWords } from "../common/say.js";

/** @import { LiveTable } from "./live-table.js" */

/** Lets someone who cannot see the board ask about it. */
export class ReaderPanel extends Widget {
  /**
   * @param {LiveTable} table
   * @param {Host} host
   * @param {() => View | null} shown
   */
  constructor(table, host, shown) {
    super();
    this.hidden = true;
    const client = clients[table.game.name];
    /** @type {GameClient["questions"]} */
    const questions = {
      ...client.questions,
      "Last moves": (view) =>
        client
          .log(view, host)
          .slice(-6)
          .map((line) => inWords(line.says)),
    };
    for (const [question, answer] of Object.entries(questions)) {
      const ask = async () => {
        await host.catchUp();
        const view = shown();
        const lines = view ? answer(view, host) : [];
        this.fill(
          "answer",
          ...(lines.length ? lines : ["None."]).map((line) => make("li", "", line)),
        );
      };
      this.get("questions").append(button(question, ask));
    }
  }
}
customElements.define("reader-panel", ReaderPanel);
