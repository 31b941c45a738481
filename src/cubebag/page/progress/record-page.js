import { keyed, make, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { catalogue } from "../games/catalogue.js";
import { chooseRung } from "../games/ladder.js";
import { linkTo } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { choose, me, people } from "../people/device.js";
import { showPeople } from "../people/portraits.js";
import { api } from "../transport/api.js";
import { DAY, ErrorsPlot } from "./errors-plot.js";
import { HouseholdTable } from "./household-table.js";
import { mine, STUDY_TIMEOUT } from "./requests.js";

export const recordPage = async () => new RecordPage(await api("GET /my-record", mine()));

class RecordPage extends Widget {
  #panels = catalogue.games.map((game) => new GameRecordPanel(game));
  #record;

  /** @param {MyRecord} record */
  constructor(record) {
    super();
    document.title = "Your record · cubebag";
    this.fill("games", ...this.#panels);
    this.#record = record;
    const switchTo = (/** @type {Person} */ { id }) => {
      choose(id);
      return go("/record");
    };
    showPeople(this.get("people"), people[1] ? people : [], switchTo, me());
    this.#show();
  }

  connectedCallback() {
    const study = async () => {
      const { pairings } = await api("GET /household", {});
      this.get("games").after(new HouseholdTable(pairings));
      while (this.isConnected && this.#record.unstudied) {
        this.#record = await api("POST /my-record/study", mine(), STUDY_TIMEOUT);
        this.#show();
      }
    };
    attempt(study, (problem) => this.fill("studying", problem))();
  }

  #show() {
    const { games, unstudied } = this.#record;
    for (const panel of this.#panels) panel.show(games);
    const left = `The coach is going through your games, latest first: ${unstudied} to go.`;
    this.get("studying").textContent = unstudied ? left : "";
  }
}
customElements.define("record-page", RecordPage);

class GameRecordPanel extends Widget {
  #game;
  #rung = 1;
  #plot = new ErrorsPlot();

  /** @param {GameInfo} game */
  constructor(game) {
    super();
    this.#game = game;
    this.setAttribute("role", "group");
    this.setAttribute("aria-label", game.title);
    this.fill("title", game.title);
    this.get("errors").append(this.#plot);
    this.get("puzzles", HTMLAnchorElement).href = linkTo(`/practice/${game.name}`);
    this.onClick("ladder", () => chooseRung(game, this.#rung));
  }

  /** @param {MyRecord["games"]} games */
  show(games) {
    const record = games[this.#game.name];
    this.#rung = record.rung;
    const figures = {
      Games: record.games,
      Wins: record.against_others ? `${record.wins} of ${record.against_others}` : 0,
      Rung: `${record.rung} of ${Object.keys(this.#game.ladder).length}`,
      "Wins in a row": record.wins_in_a_row,
      "Daily streak": record.days_in_a_row,
    };
    const figure = (/** @type {[string, unknown]} */ [title, value]) =>
      make("div", "", make("dt", "muted", title), make("dd", "", `${value}`));
    this.fill("figures", ...Object.entries(figures).map(figure));
    keyed(
      this.get("best"),
      record.best.map(({ id, when }) => `${id} ${when}`),
      (place) => {
        const { id, result, when } = record.best[place];
        const facts = [result, make("span", "muted", DAY.format(when * 1000))];
        // A result outlives its game, which may have been deleted.
        if (!id) return make("li", "spread gone", ...facts);
        const link = make("a", "button quiet", ...facts);
        return make("li", "", Object.assign(link, { href: linkTo(`/t/${id}`) }));
      },
    );
    this.get("bests").hidden = record.best.length === 0;
    this.get("none").hidden = record.games > 0;
    this.get("errors").hidden = record.errors.length === 0;
    this.fill("measure", record.measure);
    this.#plot.show(record.errors);
  }
}
customElements.define("game-record", GameRecordPanel);
