import { openDialog } from "../display/dialog.js";
import { button, make, Widget } from "../display/dom.js";
import { badge } from "../display/faces.js";
import { inLine } from "../display/feedback.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** @param {LiveTable} table */
export const showByHand = (table) => openDialog("Enforce a spoken rule", new ByHand(table));

/** This lets the host move a score, or pass over a player. */
class ByHand extends Widget {
  /** @param {LiveTable} table */
  constructor(table) {
    super();
    const queue = inLine();
    /** @type {(change: Snapshot["by_hand"][0], seat: number) => void} */
    const rule = (change, seat) => queue(() => table.change("POST /by-hand", { change, seat }));
    const scores = table.now.seats.map(({ colour }, seat) => {
      const [down, up] = /** @type {const} */ (["down", "up"]).map((change) => {
        const step = button(change === "up" ? "+" : "−", () => rule(change, seat), "icon");
        step.setAttribute("aria-label", `${table.name(seat)}: ${change} one`);
        return step;
      });
      const score = make("b", "");
      const name = make("span", "name", table.name(seat));
      this.get("players").append(make("li", "", badge(colour), name, down, score, up));
      return score;
    });
    this.onClick("pass", () => rule("pass", table.now.view?.turn ?? 0));
    this.onClick("undo", () =>
      queue(async () => {
        if (!table.now.ruling_open) return; // A tap too many must not take back a move.
        await table.change("POST /take-back", {});
      }),
    );
    const show = () => {
      const { view, by_hand } = table.now;
      for (const [seat, score] of scores.entries()) score.textContent = `${view?.scores[seat]}`;
      this.get("pass").hidden = !by_hand.includes("pass");
      this.fill("mover", table.name(view?.turn ?? 0));
      this.get("undo", HTMLButtonElement).disabled = !table.now.ruling_open;
    };
    this.listen(table, "change", show);
    show();
  }
}
customElements.define("by-hand", ByHand);
