import { Widget } from "../display/dom.js";
import { badge } from "../display/faces.js";
import { attempt } from "../display/feedback.js";
import { listed, Names } from "../display/words.js";
import { deleteTable, gameInfo } from "../games/catalogue.js";
import { dayInWords, isKept } from "../games/days.js";
import { linkTo } from "../navigation/address.js";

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
    const names = new Names(table, table.yours);
    const occasion = table.day ? `${dayInWords(table.day)}’s deal` : table.challenge?.title;
    const players = `${listed(table.seats.map((_, n) => names.credit(n)))}${table.seats[1] ? "" : ", alone"}`;
    const title = `${gameInfo(table.game).title}: ${table.lesson ? "the lesson" : occasion || players}`;
    const ours = table.host || table.yours.length > 0;
    let state = "Waiting for players";
    if (table.turn !== null) state = `${names.whose(table.turn)} go`;
    else if (table.scores) state = names.whoWon(table.winners);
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

/** @param {Organised} challenge This device is one of its class's tablets. */
export function savedClass(challenge) {
  const row = savedChallenge(challenge);
  row.fill("state", "This is a class tablet");
  row.fill("verb", "Open");
  return row;
}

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
