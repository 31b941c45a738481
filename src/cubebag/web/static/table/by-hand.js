import { openDialog } from "../common/dialog.js";
import { button, make, Widget } from "../common/dom.js";
import { badge } from "../common/faces.js";
import { attempt } from "../common/say.js";

/** @import { LiveTable } from "./live-table.js" */

/** @param {LiveTable} table */
export const showByHand = (table) => openDialog("Enforce a spoken rule", new ByHand(table));

/**
 * Whether a take-back by the host would undo a change by hand, and not a move.
 * @param {LiveTable} table
 */
export const lastWasByHand = ({ isHost, now: { view } }) =>
  isHost &&
  Boolean(view?.rulings.some(({ ply, what }) => ply === view.ply && /^(up|down|pass)$/.test(what)));

/** The host moves a score, or passes over a player. */
class ByHand extends Widget {
  /** @param {LiveTable} table */
  constructor(table) {
    super();
    /** @type {(change: Snapshot["by_hand"][0], seat: number) => Promise<unknown>} */
    const ask = (change, seat) => table.ask("POST /by-hand", { ...table.seen, change, seat });
    const scores = table.now.seats.map(({ colour }, seat) => {
      const [down, up] = /** @type {const} */ (["down", "up"]).map((change) => {
        const step = button(
          change === "up" ? "+" : "−",
          attempt(() => ask(change, seat)),
          "icon",
        );
        step.setAttribute("aria-label", `${table.name(seat)}: ${change} one`);
        return step;
      });
      const score = make("b", "");
      const name = make("span", "name", table.name(seat));
      this.get("players").append(make("li", "", badge(colour), name, down, score, up));
      return score;
    });
    this.onClick(
      "pass",
      attempt(() => ask("pass", table.now.view?.turn ?? 0)),
    );
    this.onClick(
      "undo",
      attempt(() => table.ask("POST /take-back", table.seen)),
    );
    const show = () => {
      const { view, by_hand } = table.now;
      for (const [seat, score] of scores.entries()) score.textContent = `${view?.scores[seat]}`;
      this.get("pass").hidden = !by_hand.includes("pass");
      this.fill("mover", table.name(view?.turn ?? 0));
      this.get("undo", HTMLButtonElement).disabled = !lastWasByHand(table);
    };
    this.listen(table, "change", show);
    show();
  }
}
customElements.define("by-hand", ByHand);
