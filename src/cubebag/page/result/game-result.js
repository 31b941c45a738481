import { openDialog } from "../display/dialog.js";
import { button, keyed, make, range, Widget } from "../display/dom.js";
import { badge } from "../display/faces.js";
import { attempt } from "../display/feedback.js";
import { downloadRecord } from "../display/files.js";
import { celebrate } from "../display/motion.js";
import { sound } from "../display/sound.js";
import { count, isolated, listed } from "../display/words.js";
import { clients, startBotGame } from "../games/catalogue.js";
import { LadderStep } from "../games/ladder.js";
import { go } from "../navigation/router.js";
import { soFar } from "../play/terms.js";
import { AloneResult } from "./alone-result.js";
import { offerRules } from "./winners-rule.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/**
 * @param {LiveTable} table
 * @param {View} view
 * @param {() => void} review
 */
export function showResult(table, view, review, justNow = false) {
  const result = new GameResult(table, view);
  const dialog = openDialog(table.names.whoWon(view.winners), result);
  result.onClick("review", () => {
    dialog.close();
    review();
  });
  if (justNow && view.winners.some((seat) => !table.now.seats[seat].bot)) {
    celebrate(dialog);
    sound("cheer");
  }
}

class GameResult extends Widget {
  #table;
  #view;

  /**
   * @param {LiveTable} table
   * @param {View} view
   */
  constructor(table, view) {
    super();
    this.#table = table;
    this.#view = view;
    const client = clients[view.game];
    const { lesson, terms } = table.now;
    const won = (/** @type {number} */ seat) => Number(view.winners.includes(seat));
    const order = range(view.players.length).sort(
      (a, b) => won(b) - won(a) || client.rank(view, a) - client.rank(view, b),
    );
    const alone = view.players.length === 1;
    this.get("alone").hidden = !alone;
    this.get("podium").hidden = alone;
    if (alone) this.fill("alone", new AloneResult(table, view));
    else this.fill("why", client.result(view));
    this.fill("podium", ...order.map((seat) => this.#place(seat)));
    this.fill(
      "printed",
      `${table.game.title}: ${listed(table.now.credits.map(isolated))}. Printed by cubebag on ${new Date().toLocaleDateString()}`,
    );
    this.onClick("print", () => print());
    this.get("review").hidden = !table.game.can.coach;
    this.get("card").hidden = !client.card;
    this.fill("card", client.card?.(view, table) ?? "");
    this.#showClimb();
    this.get("series").hidden = terms.length === 0 || lesson !== null || table.now.counts;
    this.fill("rules", soFar(terms));
    const clear = attempt(() => table.ask("POST /rematch", { clear: true }));
    this.onClick("clear", clear);
    const download = attempt(() => downloadRecord(table.now));
    this.onClick("download", download);
    this.listen(table, "change", () => this.#offer());
    this.#offer();
  }

  #showClimb() {
    const table = this.#table;
    const { seats, own_bots } = table.now;
    const rung = seats.some(({ bot }) => bot && bot in table.game.ladder) && !own_bots.length;
    this.get("climb").hidden = seats.length !== 2 || !rung || !table.people.some(Boolean);
    if (this.get("climb").hidden) return;
    this.fill("climb", new LadderStep(table.game, () => table.ask("GET /step", {})));
  }

  /** @param {number} seat */
  #place(seat) {
    const view = this.#view;
    const { round, tally } = this.#table.now;
    const client = clients[view.game];
    const facts = [client.aboutScore?.(view, seat), round > 1 && count(tally[seat], "win")];
    const about = make("span", "muted", facts.filter(Boolean).join(" · "));
    return make(
      "li",
      view.winners.includes(seat) ? "winner" : "",
      badge(view.players[seat].colour),
      make("span", "name", this.#table.credit(seat)),
      make("b", "", client.score(view, seat)),
      about,
    );
  }

  #offer() {
    const { says, actions } = this.#nextStep();
    const labels = Object.keys(actions);
    this.get("clear").hidden = !this.#table.isHost || this.#table.now.next !== null;
    this.get("download").hidden = this.#table.now.challenge?.closed === false;
    this.get("next-step").textContent = says;
    const create = (/** @type {number} */ index) =>
      button(labels[index], attempt(actions[labels[index]]), index ? "" : "primary");
    keyed(this.get("again"), labels, create);
  }

  /** @returns {{says: string, actions: Record<string, () => Promise<unknown>>}} */
  #nextStep() {
    const table = this.#table;
    const { next, lesson, proposal, seats, challenge, day } = table.now;
    const { winners } = this.#view;
    const rematch = (/** @type {TableCalls["POST /rematch"]["request"]} */ choice) => () =>
      table.ask("POST /rematch", choice);
    if (challenge) return { says: "", actions: { Leaderboard: () => go(`/c/${challenge.id}`) } };
    if (day) return { says: "", actions: {} };
    if (next) return { says: "", actions: { "Go to the next game": () => go(`/t/${next}`) } };
    if (!table.isHost && !table.mine.length) return { says: "", actions: {} };
    if (lesson) {
      return {
        says: lesson.says.join(" "),
        actions: { "Play a full game": () => startBotGame(table.game) },
      };
    }

    const again = { "Play again": rematch({}) };
    if (winners.some((seat) => table.mine.includes(seat))) {
      const actions = { ...again, "Make a rule": () => offerRules(table) };
      return { says: seats[1] ? "The winner may make a rule for the next game." : "", actions };
    }
    if (proposal) {
      const actions = { ...again, "Play with its rule": rematch({ accept: true }) };
      return { says: `${table.name(winners[0])} proposes a rule (${proposal}).`, actions };
    }
    const people = winners.filter((seat) => !seats[seat].bot).map((seat) => table.name(seat));
    if (!people.length) return { says: "", actions: again };
    const says = `Waiting for ${listed(people)} to make a rule for the next game.`;
    if (!table.isHost) return { says, actions: {} };
    return { says, actions: { "Skip, and play again": rematch({}) } };
  }
}
customElements.define("game-result", GameResult);
