import { confirmed, openDialog } from "../display/dialog.js";
import { button, keyed, make, Widget } from "../display/dom.js";
import { badge } from "../display/faces.js";
import { attempt, inLine, toast } from "../display/feedback.js";
import { pictureOfWord } from "../invent/pictures.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** @param {LiveTable} table */
export const showByHand = (table) => openDialog("Enforce a spoken rule", new ByHand(table));

/**
 * Offer the host all that can be done to one player by hand.
 * @type {(table: LiveTable, seat: number) => void}
 */
export function showEffects(table, seat) {
  const changes = table.isHost ? (table.now.hand_changes[seat] ?? []) : [];
  if (!changes.length) return;
  const buttons = changes.map(({ change, says }) => {
    const apply = attempt(async () => {
      dialog.close();
      const detail = "The scores as they stand will decide it.";
      if (change === "end" && !(await confirmed("End the game?", detail, says))) return;
      await table.change("POST /by-hand", { change, seat });
      if (change !== "end") toast(`${table.now.labels[seat]}: ${says.toLowerCase()}.`);
    });
    return button([pictureOfWord(change), says], apply, change === "end" ? "quiet" : "");
  });
  const title = `What happens to ${table.names.isYou(seat) ? "you" : table.name(seat)}?`;
  const dialog = openDialog(title, make("div", "hand-effects", ...buttons));
}

/** While a rule needs people to judge it, this gives the host a button for each player. */
export class RulingRow extends Widget {
  #table;

  /** @param {LiveTable} table */
  constructor(table) {
    super();
    this.#table = table;
    this.fill("picture", pictureOfWord("host"));
    this.get("undo").prepend(pictureOfWord("back"));
    const undo = async () => table.now.ruling_open && table.change("POST /take-back", {});
    this.onClick("undo", attempt(undo));
    this.listen(table, "change", () => this.#show());
    this.#show();
  }

  #show() {
    const table = this.#table;
    const { hand_changes, ruling_open, seats, labels } = table.now;
    const open = seats.flatMap((_, seat) => (hand_changes[seat]?.length ? seat : []));
    this.hidden = !table.isHost || !(open.length || ruling_open);
    this.get("undo").hidden = !ruling_open;
    const create = (/** @type {number} */ n) => {
      const seat = open[n];
      const label = [badge(seats[seat].colour), make("span", "name", table.names.short(seat))];
      const player = button(label, () => showEffects(table, seat), "quiet");
      player.setAttribute("aria-label", `Rule on ${labels[seat]}`);
      return player;
    };
    keyed(
      this.get("players"),
      open.map((seat) => `${seat} ${table.names.short(seat)}`),
      create,
    );
  }
}
customElements.define("ruling-row", RulingRow);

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
