import { Widget } from "../common/dom.js";
import { badge } from "../common/faces.js";
import { deleteTable, gameInfo } from "../common/games.js";
import { attempt } from "../common/say.js";
import { listed, seatName, whose, whoWon } from "../common/words.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class SavedGame extends Widget {
  /** @param {Summary} table */
  constructor(table) {
    super();
    const name = (/** @type {number} */ seat) => seatName(table.seats, table.yours, seat);
    const title = `${gameInfo(table.game).title}: ${listed(table.seats.map((_, n) => name(n)))}`;
    let state = "Waiting for players";
    if (table.turn !== null) state = `${whose(name(table.turn))} go`;
    else if (table.scores) state = whoWon(table.winners.map(name));

    this.get("link", HTMLAnchorElement).href = `/t/${table.id}`;
    this.fill("title", title);
    const facts = [state, table.scores?.join("–"), WHEN.format(table.updated * 1000)];
    this.fill("state", facts.filter(Boolean).join(" · "));
    this.fill("colours", ...table.seats.map((seat) => badge(seat.colour)));
    this.fill("verb", table.winners.length ? "Replay" : "Resume");
    this.get("delete").hidden = !table.host;
    this.get("delete").setAttribute("aria-label", `Delete ${title}`);
    const remove = attempt(() => deleteTable(table.id));
    this.onClick("delete", remove);
  }
}
customElements.define("saved-game", SavedGame);
