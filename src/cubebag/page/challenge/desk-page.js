import { confirmed, openDialog } from "../display/dialog.js";
import { button, keyed, make } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { download } from "../display/files.js";
import { InviteCard } from "../display/invite-card.js";
import { count, isolated, listed, unbroken } from "../display/words.js";
import { linkTo } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { api } from "../transport/api.js";
import { ClassList } from "./class-list.js";
import { FeedPage } from "./feed-page.js";
import { roundOf } from "./words.js";

/**
 * The organiser's own page has each child's sums, and the controls. It is not for the projector.
 */
export class DeskPage extends FeedPage {
  #list;
  #lookAtDesk = attempt(
    async () => this.#showDesk(await api("GET /challenges/{id}/desk", { id: this.feed.now.id })),
    () => {}, // The feed tells of any trouble.
  );

  /**
   * @param {Challenge} now
   * @param {RoundInfo[]} rounds
   */
  constructor(now, rounds) {
    super(now);
    const { id, title } = now;
    this.#list = new ClassList(id, () => this.feed.look());
    this.get("state").after(this.#list);
    for (const [part, page] of Object.entries({ board: "c", term: "term", other: "round" })) {
      this.get(part, HTMLAnchorElement).href = linkTo(`/${page}/${id}`);
    }
    /** @type {Record<string, () => Promise<unknown>>} */
    const actions = {
      go: () => api("POST /challenges/{id}/go", { id }),
      lock: () => api("PATCH /challenges/{id}", { id, locked: !this.feed.now.locked }),
      rank: () => {
        const ranked_by = this.feed.now.ranked_by === "sums" ? "score" : "sums";
        return api("PATCH /challenges/{id}", { id, ranked_by });
      },
      close: async () =>
        (await confirmed(
          "Close this round?",
          "The results are frozen, and the leaderboard shows the podium. Entrants can then see each other’s games.",
          "Close it",
        )) && api("POST /challenges/{id}/close", { id }),
      again: async () =>
        (await confirmed(
          "Run it again?",
          "This round closes, and the class gets a new deal by the same rules.",
          "Run it again",
        )) && api("POST /challenges/{id}/again", { id }),
      recode: async () =>
        (await confirmed(
          "Change the code?",
          "The old code and links stop working, and every tablet must be accepted again. Those who are playing carry on.",
          "Change the code",
        )) && api("POST /challenges/{id}/code", { id }),
      spreadsheet: async () =>
        download(await api("GET /challenges/{id}/results.xlsx", { id }), `${title}.xlsx`),
      move: async () => {
        const purpose =
          "Open this on your other device. It works once, and this one stays in charge too.";
        const card = new InviteCard(purpose, () => api("POST /challenges/{id}/handover", { id }));
        openDialog("Use another device", card);
      },
    };
    for (const [part, action] of Object.entries(actions)) this.onClick(part, this.#then(action));
    const remove = async () => {
      const detail = "The class and every round go for good, with all their names and games.";
      if (!(await confirmed("Delete the challenge?", detail, "Delete"))) return;
      await api("DELETE /challenges/{id}", { id });
      await go("/");
    };
    this.onClick("delete", attempt(remove));
    this.onClick("print", () => print());

    const chooser = this.get("rounds", HTMLSelectElement);
    chooser.append(...rounds.map((one) => new Option(roundOf(one), one.id, false, one.id === id)));
    chooser.hidden = rounds.length < 2;
    chooser.addEventListener("change", () => go(`/desk/${chooser.value}`));
  }

  show() {
    const { closed, locked, held, sums, ranked_by, next, code, yours } = this.feed.now;
    this.get("go").hidden = !held;
    this.get("lock").hidden = closed;
    this.get("close").hidden = closed || held;
    this.get("again").hidden = next !== null || held;
    this.get("other").hidden = this.get("recode").hidden = next !== null;
    this.get("lock").textContent = locked ? "Allow new entries" : "Stop new entries";
    this.get("rank").hidden = !sums;
    this.get("rank").textContent = `Rank by ${ranked_by === "sums" ? "score" : "sums"}`;
    this.get("code").textContent = code ? `Code ${code}.` : "";
    this.get("own").hidden = yours.length === 0;
    this.get("own", HTMLAnchorElement).href = linkTo(`/t/${yours[0]?.table}`);
    this.#lookAtDesk();
  }

  /** @param {() => Promise<unknown>} action */
  #then(action) {
    return attempt(async () => {
      await action();
      await this.feed.look();
    });
  }

  /** @param {Desk} desk */
  #showDesk(desk) {
    this.#list.show(this.feed.now, desk);
    this.#showRequests(desk.requests);
    this.get("tablets").textContent = desk.tablets ? `${count(desk.tablets, "class tablet")}.` : "";
    this.get("class").hidden = desk.missed_most.length === 0;
    const told = desk.missed_most.map(
      ({ sum, times }) => `${unbroken(sum)} was missed ${times > 1 ? `${times} times` : "once"}`,
    );
    keyed(this.get("missed-most"), told, (index) => make("li", "", told[index]));
  }

  /** @param {AtTheDoor[]} requests The tablets share a line, and each name has its own. */
  #showRequests(requests) {
    const tablets = requests.filter(({ name }) => name === null).map(({ number }) => number);
    const which = `Tablet${tablets[1] ? "s" : ""} ${listed(tablets.map(String))}`;
    const lines = [
      {
        numbers: tablets,
        says: `${which} would like to show the class’s names.`,
        yes: `Accept ${count(tablets.length, "tablet")}`,
      },
      ...requests.map(({ number, name }) => ({
        numbers: name === null ? [] : [number],
        says: `Another device is asking for ${isolated(`${name}`)}’s game.`,
        yes: `Let ${name} in`,
      })),
    ].filter(({ numbers }) => numbers.length > 0);
    const keys = lines.map(({ numbers, says }) => `${numbers} ${says}`);
    keyed(this.get("requests"), keys, (index) => {
      const { numbers, says, yes } = lines[index];
      const answer = (/** @type {boolean} */ agree) =>
        this.#then(() =>
          api("POST /challenges/{id}/requests", { id: this.feed.now.id, numbers, agree }),
        );
      const choices = [button(yes, answer(true), "primary"), button("Refuse", answer(false))];
      return make("div", "panel", make("p", "", says), make("div", "row fill", ...choices));
    });
  }
}
customElements.define("desk-page", DeskPage);
