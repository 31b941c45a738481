/** In a challenge, a device may be passed from one child to the next. */

import { openDialog } from "../display/dialog.js";
import { button, make, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { isolated } from "../display/words.js";
import { go } from "../navigation/router.js";
import { personWith } from "../people/device.js";
import { api } from "../transport/api.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** @param {LiveTable} table Say whether the seat is a pupil's, and not one of our own people's. */
export const isBorrowed = ({ now, mine, people }) =>
  now.challenge !== null && mine.length > 0 && !personWith(people[0])?.name;

/** @param {LiveTable} table */
export async function nextPlayer({ now }) {
  const id = `${now.challenge?.id}`;
  await api("POST /challenges/{id}/next-player", { id });
  await go(`/c/${id}`);
}

/** @param {LiveTable} table */
export function showWhoseGame(table) {
  const pass = attempt(() => nextPlayer(table));
  openDialog(
    `This is ${isolated(table.now.seats[0].name)}’s game`,
    make("p", "", "It is kept, and they can come back to it."),
    button("Next player", pass, "primary"),
  );
}

/** @param {LiveTable} table Open the same child's game in the round that has just begun. */
export async function followRound({ now }) {
  const id = `${now.challenge?.next}`;
  const { yours } = await api("GET /challenges/{id}", { id });
  const theirs = yours.find(({ name }) => name === now.seats[0].name);
  await go(theirs ? `/t/${theirs.table}` : `/c/${id}`);
}

/** This shows an entrant's table until the organiser says Go. */
export class HeldRoom extends Widget {
  /** @param {LiveTable} table */
  constructor(table) {
    super();
    const show = () => {
      const { seats, challenge } = table.now;
      this.fill("title", challenge?.closed ? "This round has closed" : "Wait for Go");
      this.fill("ready", challenge?.closed ? "" : `${isolated(seats[0].name)} is ready.`);
      this.get("pass").hidden = !isBorrowed(table);
    };
    this.onClick("board", () => go(`/c/${table.now.challenge?.id}`));
    this.onClick(
      "pass",
      attempt(() => nextPlayer(table)),
    );
    this.listen(table, "change", show);
    show();
  }
}
customElements.define("held-room", HeldRoom);
