import { Widget } from "../display/dom.js";
import { drawn } from "../display/faces.js";
import { announce, attempt, toast } from "../display/feedback.js";
import { speak } from "../display/speech.js";
import { isolated, listed } from "../display/words.js";
import { linkTo } from "../navigation/address.js";
import { showJoin } from "../table/join-form.js";
import { showSeats } from "../table/seat-list.js";
import { api } from "../transport/api.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/**
 * These notices stand beside the board: a new rule, a request for a take-back, or an empty seat.
 */
export class TableNotices extends Widget {
  #table;
  #ruleNoted = false;

  /** @param {LiveTable} table */
  constructor(table) {
    super();
    this.#table = table;
    const answer = (/** @type {boolean} */ agree) =>
      attempt(() => table.ask("POST /take-back/answer", { ...table.seen, agree }));
    const playOut = attempt(() => table.ask("POST /play-out", table.seen));
    const share = attempt(async () => {
      await api("POST /sharing", {});
      await table.checkSharing();
      toast("Sharing is on. Guests’ pages will reconnect by themselves.");
    });
    this.onClick("share", share);
    this.onClick("agree", answer(true));
    this.onClick("refuse", answer(false));
    const answerRule = (/** @type {boolean} */ agree) =>
      attempt(() => table.ask("POST /rule/answer", { agree }));
    this.onClick("accept", answerRule(true));
    this.onClick("turn-down", answerRule(false));
    this.onClick("play-out", playOut);
    this.onClick("noted", () => {
      this.#ruleNoted = true;
      this.get("new-rule").hidden = true;
    });
    this.onClick("fill", () => {
      if (table.isHost && !table.now.counts) showSeats(table);
      else showJoin(table, "Take the open seat");
    });
  }

  /** @param {View} view The one on the board, which may be behind the table's. */
  show(view) {
    const table = this.#table;
    this.get("settled").hidden = !view.settled || !table.now.view?.settled || !table.mine.length;
    this.get("next").hidden = !table.now.next;
    this.get("go", HTMLAnchorElement).href = linkTo(`/t/${table.now.next}`);
    const { challenge } = table.now;
    this.get("closed").hidden = !challenge?.closed;
    this.get("results", HTMLAnchorElement).href = linkTo(`/c/${challenge?.next ?? challenge?.id}`);
    this.fill(
      "closed-text",
      challenge?.next ? "A new round has begun." : "The challenge has closed.",
    );
    this.fill("results", challenge?.next ? "Go to it" : "See the results");
    this.#showNewRule(view);
    this.#showAsking();
    this.#showTakeBack();
    this.#showVacancy(view);
    this.#showLostSeat();
  }

  /** @param {View} view */
  #showNewRule(view) {
    const { new_rule, rule_removed, seats, asking } = this.#table.now;
    const fresh =
      new_rule && !asking && !this.#ruleNoted && view.ply < 2 * seats.length && !view.over;
    this.get("new-rule").hidden = !fresh;
    if (fresh) this.#say("rule", rule_removed ? new_rule : `New rule! ${new_rule}`);
  }

  #showAsking() {
    const table = this.#table;
    const { asking, new_rule, labels } = table.now;
    this.get("asking").hidden = !asking;
    if (!asking) return;
    const ours = asking.waiting.filter((seat) => table.mine.includes(seat));
    const names = (/** @type {number[]} */ seats) =>
      listed(seats.map((seat) => isolated(labels[seat])));
    const question = ours.length
      ? `${names(ours)}, will you play it?`
      : `Waiting for ${names(asking.waiting)} to agree.`;
    const text = `${new_rule}. ${asking.says} ${question}`;
    if (this.get("favour").dataset.said !== text) speak(text);
    this.#say("favour", text);
    this.get("accept").hidden = ours.length === 0;
    this.get("turn-down").hidden = table.mine.length === 0;
  }

  #showTakeBack() {
    const table = this.#table;
    const request = table.now.take_back;
    this.get("take-back").hidden = !request;
    if (!request) return this.get("request").removeAttribute("data-said");
    const toAnswer = request.waiting.some((seat) => table.mine.includes(seat));
    const waiting = toAnswer
      ? ""
      : ` Waiting for ${listed(request.waiting.map((seat) => table.name(seat)))}.`;
    const who = table.name(request.seat);
    const asked = `${who} asked to take a move back. `;
    this.#say("request", asked + request.seen + waiting, [asked, ...drawn(request.parts), waiting]);
    this.get("agree").hidden = !toAnswer;
    this.get("refuse").hidden = !table.mine.length && !table.isHost;
    this.get("refuse").textContent = toAnswer ? "Refuse" : "Cancel";
  }

  #showLostSeat() {
    const { now, unseated } = this.#table;
    this.get("lost-seat").hidden = !unseated;
    if (!unseated) return;
    const changes = now.former
      .filter(({ seat, name }) => name !== now.labels[seat] && !now.seats[seat].open)
      .slice(-1)
      .map(({ seat, name }) => `${isolated(now.labels[seat])} took over from ${isolated(name)}.`);
    const cure = now.view?.over || !changes.length ? [] : ["The host can open the seat again."];
    this.#say("lost", ["You no longer have a seat here.", ...changes, ...cure].join(" "));
  }

  /** @param {View} view */
  #showVacancy(view) {
    const table = this.#table;
    const { seats, labels } = table.now;
    const open = seats.some((seat) => seat.open);
    const away = table.now.own_bots.includes(view.turn ?? -1) && table.isAway(view.turn ?? 0);
    const canFill = (table.isHost && !table.now.counts) || (open && table.mine.length === 0);
    const known = !table.trouble && !table.now.view?.over;
    this.get("vacancy").hidden = !known || !(open || (away && view.ply === table.now.view?.ply));
    this.fill(
      "vacancy-text",
      open ? "A seat is open." : `${isolated(labels[view.turn ?? 0])} is not connected.`,
    );
    this.get("unshared").hidden =
      !known || !table.canShare || !seats.some((_, n) => table.isAway(n));
    this.get("fill").hidden = !canFill;
    this.get("fill").textContent = table.isHost && !table.now.counts ? "Players" : "Sit down";
  }

  /**
   * @param {string} part
   * @param {string} text
   * @param {Phrase} phrase How to draw it.
   */
  #say(part, text, phrase = [text]) {
    if (this.get(part).dataset.said === text) return;
    this.get(part).dataset.said = text;
    this.fill(part, ...phrase);
    announce(...phrase);
  }
}
customElements.define("table-notices", TableNotices);
