import { linkTo } from "../common/address.js";
import { dayInWords, isKept } from "../common/days.js";
import { Widget } from "../common/dom.js";
import { badge } from "../common/faces.js";
import { deleteTable, gameInfo } from "../common/games.js";
import { attempt } from "../common/say.js";
import { creditedName, listed, seatName, whose, whoWon } from "../common/words.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class SavedGame extends Widget {
  /** @param {Summary | {id: string}} table Only its id, if it is damaged. */
  constructor(table) {
    super();
    const remove = attempt(() => deleteTable(table.id));
    this.onClick("delete", remove);
    this.get("link", HTMLAnchorElement).href = linkTo(`/t/${table.id}`);
    if (!("game" in table)) {
      this.fill("title", "A damaged game");
      this.fill("state", "It cannot be opened, only deleted.");
      this.get("delete").setAttribute("aria-label", "Delete the damaged game");
      return;
    }
    const nameFor = table.winners.length ? creditedName : seatName;
    const name = (/** @type {number} */ seat) => nameFor(table, table.yours, seat);
    const occasion = table.day ? `${dayInWords(table.day)}’s deal` : table.challenge?.title;
    const players = `${listed(table.seats.map((_, n) => name(n)))}${table.seats[1] ? "" : ", alone"}`;
    const title = `${gameInfo(table.game).title}: ${occasion || players}`;
    const ours = table.host || table.yours.length > 0;
    let state = "Waiting for players";
    if (table.turn !== null) state = `${whose(name(table.turn))} go`;
    else if (table.scores) state = whoWon(table.winners.map(name), table.seats.length);
    if (table.challenge?.closed) state = "Closed";

    this.fill("title", title);
    const facts = [state, table.scores?.join("–"), WHEN.format(table.updated * 1000)];
    this.fill("state", facts.filter(Boolean).join(" · "));
    this.fill("colours", ...table.seats.map((seat) => badge(seat.colour)));
    this.fill(
      "verb",
      table.winners.length
        ? "Replay"
        : table.challenge?.closed
          ? "Open"
          : ours
            ? "Resume"
            : "Watch",
    );
    this.get("delete").hidden = !table.host || isKept(table.day);
    this.get("delete").setAttribute("aria-label", `Delete ${title}`);
  }
}
customElements.define("saved-game", SavedGame);

/** @param {Organised} challenge */
export function savedChallenge({ id, title, closed }) {
  const row = new SavedGame({ id });
  row.get("link", HTMLAnchorElement).href = linkTo(`/c/${id}`);
  row.fill("title", title);
  row.fill("state", `Your challenge · ${closed ? "closed" : "open"}`);
  row.fill("verb", "Leaderboard");
  row.get("delete").hidden = true;
  return row;
}
