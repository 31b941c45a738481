import { button, make, Widget } from "../display/dom.js";
import { attempt, toast } from "../display/feedback.js";
import { signMore } from "../display/overflow.js";
import { clients } from "../games/catalogue.js";

/** @import { LiveTable } from "../transport/live-table.js" */

export class HintPanel extends Widget {
  #table;
  #board;
  #ply = -1;
  /** This is the revision of the table that the hint is for. */
  #revision = -1;
  /** @type {(() => void)[]} Each writes one move's reason, as the player's settings allow. */
  #reasons = [];
  ask = attempt(() => this.#ask());

  /**
   * @param {LiveTable} table
   * @param {Pick<Board, "suggest">} board
   */
  constructor(table, board) {
    super();
    this.#table = table;
    this.#board = board;
    this.hidden = true;
    this.onClick("more", () => this.#expand(!this.classList.contains("expanded")));
    signMore(this.get("scroll"));
  }

  /** @param {View} view */
  show(view) {
    // A ruling changes the position too, although it is no move.
    const stale = view.ply !== this.#ply || this.#table.now.revision !== this.#revision;
    if (stale && !this.hidden) {
      this.hidden = true;
      this.#board.suggest(null);
    }
    for (const write of this.#reasons) write();
  }

  /** @param {boolean} all Every move, or only the best. */
  #expand(all) {
    this.classList.toggle("expanded", all);
    this.get("more").setAttribute("aria-expanded", `${all}`);
    this.fill("more", all ? "Best only" : "All moves");
    this.get("scroll").scrollTop = 0;
  }

  async #ask() {
    const table = this.#table;
    if (!table.myTurn) return toast("Hints are for your own go.");
    const { revision, moves, note } = await table.ask("POST /hint", {});
    const { view } = table.now;
    if (!view || revision !== table.now.revision) return;
    const client = clients[view.game];
    this.#reasons = [];
    const buttons = moves.map(({ move, why }) => {
      const choose = () => {
        for (const other of buttons) other.setAttribute("aria-pressed", `${other === mine}`);
        this.#board.suggest(move);
      };
      const name = make("b", "", ...client.moveName(view, move));
      const reason = new Text();
      this.#reasons.push(() => {
        reason.data = client.spoilerFree?.(view, move) ?? why;
      });
      const mine = button([name, " ", reason], choose);
      return mine;
    });
    this.fill(
      "moves",
      ...buttons.map((choice) => make("li", "", choice)),
      note ? make("li", "muted", note) : "",
    );
    this.#ply = view.ply;
    this.#revision = revision;
    this.hidden = false;
    this.show(view);
    this.#expand(false);
    buttons[0].click();
    buttons[0].focus({ preventScroll: true });
  }
}
customElements.define("hint-panel", HintPanel);
