import { openDialog } from "../display/dialog.js";
import { button, keyed, make, range, Widget } from "../display/dom.js";
import { badge } from "../display/faces.js";
import { attempt, toast } from "../display/feedback.js";
import { icon } from "../display/icons.js";
import { celebrate } from "../display/motion.js";
import { sound } from "../display/sound.js";
import { speak } from "../display/speech.js";
import { isolated, listed } from "../display/words.js";
import { clients } from "../games/catalogue.js";
import { LadderStep } from "../games/ladder.js";
import { loadPeople } from "../people/device.js";
import { faceAt } from "../table/faces.js";
import { AloneResult } from "./alone-result.js";
import { choosesRules, mainSteps, otherSteps } from "./next-steps.js";
import { rulesInForce } from "./rules-in-force.js";

/** @import { LiveTable } from "../transport/live-table.js" */

const AMOUNTS = { none: "no help", little: "a little help", lot: "a lot of help" };

/**
 * @param {LiveTable} table
 * @param {View} view
 * @param {() => void} review
 */
export function showResult(table, view, review, justNow = false) {
  const result = new GameResult(table, view);
  const title = table.names.whoWon(view.winners);
  const dialog = openDialog(title, result);
  result.onClick("review", () => {
    dialog.close();
    review();
  });
  speak(`${title} ${result.get("next-step").textContent}`);
  if (justNow && view.winners.some((seat) => !table.now.seats[seat].bot)) {
    celebrate(dialog);
    sound("cheer");
  }
}

class GameResult extends Widget {
  #table;
  #view;
  /** @type {AloneResult | null} */
  #alone = null;
  /** @type {LadderStep | null} */
  #climb = null;

  /**
   * @param {LiveTable} table
   * @param {View} view
   */
  constructor(table, view) {
    super();
    this.#table = table;
    this.#view = view;
    const client = clients[view.game];
    if (view.players.length === 1) {
      this.#alone = new AloneResult(table, view);
      this.#alone.addEventListener("loaded", () => this.#offer());
      this.fill("alone", this.#alone);
    } else {
      const won = (/** @type {number} */ seat) => Number(view.winners.includes(seat));
      const order = range(view.players.length).sort(
        (a, b) => won(b) - won(a) || client.rank(view, a) - client.rank(view, b),
      );
      this.fill("podium", ...order.map((seat) => this.#place(seat)));
      this.fill("why", client.result(view));
      this.#showTally();
    }
    const players = listed(table.now.credits.map(isolated));
    const date = new Date().toLocaleDateString();
    this.fill("printed", `${table.game.title}: ${players}. Printed by cubebag on ${date}`);
    this.get("review").hidden = !table.game.can.coach;
    if (client.card) this.fill("card", client.card(view, table));
    this.#showClimb();
    const { lesson, counts } = table.now;
    if (!lesson && !counts) this.fill("rules", ...rulesInForce(table, choosesRules(table)));
    this.onClick("more", () => this.#showMore());
    this.onClick(
      "take-offer",
      attempt(() => this.#takeOffer()),
    );
    this.listen(table, "change", () => this.#offer());
    this.#offer();
  }

  #showClimb() {
    const table = this.#table;
    const { seats, own_bots } = table.now;
    const rung = seats.some(({ bot }) => bot && bot in table.game.ladder) && !own_bots.length;
    if (seats.length !== 2 || !rung || !table.people.some(Boolean)) return;
    this.#climb = new LadderStep(table.game, () => table.ask("GET /step", {}));
    this.fill("climb", this.#climb);
  }

  #showTally() {
    const { round, tally } = this.#table.now;
    const most = range(tally.length).sort((a, b) => tally[b] - tally[a]);
    const wins = most.flatMap((seat) =>
      tally[seat] ? `${this.#table.name(seat)} ${tally[seat]}` : [],
    );
    if (round > 1 && wins.length) this.fill("tally", `Wins in ${round} games: ${wins.join(", ")}`);
  }

  /** @param {number} seat */
  #place(seat) {
    const [table, view] = [this.#table, this.#view];
    const client = clients[view.game];
    const won = view.winners.includes(seat);
    const said = [table.now.ending?.kind_words[seat], client.aboutScore?.(view, seat)];
    return make(
      "li",
      won ? "winner hero" : "",
      faceAt(table, seat, won ? "pleased" : "calm"),
      make("span", "name", badge(view.players[seat].colour), " ", table.credit(seat)),
      make("b", "", won || view.scores[seat] ? client.score(view, seat) : ""),
      ...said.map((text) => make("span", "muted", ...(text ? [text] : []))),
    );
  }

  #offer() {
    const { says, steps } = mainSteps(this.#table, this.#alone);
    const labels = steps.map(({ label }) => label);
    this.get("next-step").textContent = says;
    const create = (/** @type {number} */ index) => {
      const { label, picture, act } = steps[index];
      const action = attempt(async () => act());
      return button([icon(picture), label], action, index ? "" : "primary");
    };
    keyed(this.get("again"), labels, create);
    this.#offerHelp();
  }

  #offerHelp() {
    const table = this.#table;
    const offer = table.now.ending?.help_offer;
    this.get("offer").hidden = !offer || !(table.isHost || table.mine.includes(offer.seat));
    if (!offer) return;
    const name = isolated(table.now.labels[offer.seat]);
    this.fill("offer-text", "The last two games were one-sided. Even it up?");
    this.fill("take-offer", `Give ${name} ${AMOUNTS[offer.help]}`);
  }

  async #takeOffer() {
    const offer = this.#table.now.ending?.help_offer;
    if (!offer) return;
    await this.#table.ask("PUT /seats/{seat}/help", { seat: offer.seat, help: offer.help });
    await loadPeople();
    const name = isolated(this.#table.now.labels[offer.seat]);
    toast(`From the next game, ${name} has ${AMOUNTS[offer.help]}.`);
  }

  #showMore() {
    const steps = otherSteps(this.#table, this.#alone, this.#climb?.rung ?? 0);
    const buttons = steps.map(({ label, act }) =>
      button(
        label,
        attempt(async () => {
          dialog.close();
          await act();
        }),
      ),
    );
    const dialog = openDialog("More", make("div", "menu", ...buttons));
  }
}
customElements.define("game-result", GameResult);
