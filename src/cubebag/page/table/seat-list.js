import { openDialog } from "../display/dialog.js";
import { button, keyed, make, range, Widget } from "../display/dom.js";
import { badge } from "../display/faces.js";
import { attempt, toast } from "../display/feedback.js";
import { characterButtons } from "../games/characters.js";
import { onSite } from "../navigation/address.js";
import { showHandover } from "./invitations.js";
import { showJoin } from "./join-form.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** @param {LiveTable} table */
export function showSeats(table) {
  openDialog("Players", new SeatList(table));
}

class SeatRow extends Widget {}
customElements.define("seat-row", SeatRow);

export class SeatList extends Widget {
  #table;

  /** @param {LiveTable} table */
  constructor(table) {
    super();
    this.#table = table;
    this.listen(table, "change", () => this.#show());
    this.#show();
  }

  #show() {
    const table = this.#table;
    const { seats, labels, view, present, watching } = table.now;
    const items = keyed(this.get("seats"), range(seats.length).map(String), (seat) => {
      const row = new SeatRow();
      row.onClick("change", () => this.#offerChanges(seat));
      return make("li", "", row);
    });
    for (const [seat, { colour }] of seats.entries()) {
      const name = labels[seat];
      const row = /** @type {SeatRow} */ (items[seat].firstChild);
      const deserted = !view || !present.includes(seat);
      const mayChange =
        (table.mine.includes(seat) && !(onSite && table.now.counts)) ||
        (table.isHost && deserted && !table.now.counts);
      row.fill("badge", badge(colour));
      row.fill("name", name);
      row.fill("where", table.names.isYou(seat) ? "you" : table.whereabouts(seat));
      row.get("change").hidden = !mayChange || Boolean(view?.over);
      row.get("change").setAttribute("aria-label", `Change seat ${seat + 1}, ${name}`);
    }
    const others = watching - Number(table.mine.length === 0);
    this.get("watching").textContent = others > 0 ? `${others} watching` : "";
  }

  /** @param {number} seat */
  #offerChanges(seat) {
    const table = this.#table;
    const { name, open } = table.now.seats[seat];
    let ours = false;
    const vacate = (/** @type {string | null} */ bot) =>
      attempt(async () => {
        ours = true;
        await table.ask("PUT /seats/{seat}", { seat, bot, was: name });
        dialog.close();
      });
    const instead = (/** @type {() => void} */ action) => () => {
      dialog.close();
      action();
    };
    const move = () => showHandover(table, seat);
    const sit = () => showJoin(table, "Play from this screen");
    const bots = characterButtons(table.game, vacate);
    const dialog = openDialog(
      table.now.labels[seat],
      table.mine.includes(seat) && !onSite ? button("Move to another device", instead(move)) : "",
      ...(table.now.counts
        ? []
        : [
            open
              ? button("Play from this screen", instead(sit))
              : button("Open the seat", vacate(null)),
            make("h3", "", "Or give it to a bot"),
            make("div", "characters", ...bots),
          ]),
    );
    // The dialog's choices were for whoever had the seat when it opened.
    const closeIfStale = () => {
      if (!dialog.open) return table.removeEventListener("snapshot", closeIfStale);
      if (ours || table.now.seats[seat].name === name) return;
      dialog.close();
      toast(`That seat has just changed: it is now “${table.now.labels[seat]}”.`);
    };
    table.addEventListener("snapshot", closeIfStale);
  }
}
customElements.define("seat-list", SeatList);
