/** This is what a game with people on other devices adds to its page, since they come and go. */

import { Widget } from "../display/dom.js";
import { attempt, toast } from "../display/feedback.js";
import { listed } from "../display/words.js";
import { pathOf } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { clearAlert, hasAlerts, showAlerts } from "./alerts.js";
import { lastSeenPly, noteSeen, seenAt } from "./missed.js";
import { linkForGuests, nudge } from "./nudge.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** This says calmly whom the game waits for, passes on reactions, and notes what has been seen. */
export class SlowGame extends Widget {
  #table;
  #heard;
  /** Reactions from before this move are old news. */
  #since;
  /** This is true from when the page is hidden, until it is known that no move was missed. */
  #away = document.hidden;

  /** @param {LiveTable} table */
  constructor(table) {
    super();
    this.hidden = true;
    this.#table = table;
    this.#heard = seenAt(table)?.heard ?? "";
    this.#since = lastSeenPly(table);
    this.onClick("nudge", () => nudge(table));
    this.onClick(
      "alerts",
      attempt(() => showAlerts(table)),
    );
  }

  connectedCallback() {
    this.listen(this.#table, "change", () => this.#show());
    this.listen(this.#table, "alerts", () => this.#offerAlerts());
    this.listen(document, "visibilitychange", () => this.#comeOrGo());
    this.#offerAlerts();
    this.#show();
    clearAlert(this.#table.now.id).catch(() => {});
  }

  async #offerAlerts() {
    this.get("alerts").hidden = await hasAlerts(this.#table).catch(() => false);
  }

  async #comeOrGo() {
    this.#away = true;
    if (document.hidden) return;
    const table = this.#table;
    clearAlert(table.now.id).catch(() => {});
    const seen = lastSeenPly(table);
    const latest = await table.ask("GET /", {}).catch(() => null);
    if (!this.isConnected || document.hidden) return;
    // Opening the page afresh replays the moves that were made meanwhile.
    if ((latest?.view?.ply ?? 0) > seen && !latest?.next) return go(pathOf());
    this.#away = false;
    this.#show();
  }

  #show() {
    const table = this.#table;
    const { view, seats, asking } = table.now;
    const awaited = asking?.waiting ?? (view && view.turn !== null ? [view.turn] : []);
    const away = awaited.filter((n) => !seats[n].bot && !seats[n].open && table.isAway(n));
    const wasHidden = this.hidden;
    this.hidden = !table.mine.length || Boolean(table.trouble) || (view !== null && !away.length);
    const names = listed(away.map((seat) => table.names.short(seat)));
    this.fill("says", view ? `${names} can play later.` : "You need not wait here.");
    this.get("nudge").hidden = !view;
    if (view?.over || (wasHidden && !this.hidden)) linkForGuests(table);
    if (this.#away || !table.mine.length) return;
    this.#passOnReaction();
    noteSeen(table, this.#heard);
  }

  #passOnReaction() {
    const table = this.#table;
    const note = table.now.notes.findLast(
      ({ kind, seat }) => kind === "reacted" && !table.mine.includes(seat ?? -1),
    );
    const key = `${note?.ply} ${note?.seat} ${note?.says}`;
    if (!note || key === this.#heard) return;
    this.#heard = key;
    if (note.ply >= this.#since) toast(table.headline(note));
  }
}
customElements.define("slow-game", SlowGame);
