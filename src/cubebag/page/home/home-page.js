import { openDialog } from "../display/dialog.js";
import { button, make, Widget } from "../display/dom.js";
import { attempt, toast } from "../display/feedback.js";
import { catalogue } from "../games/catalogue.js";
import { today } from "../games/days.js";
import { linkTo, onSite, takeCode } from "../navigation/address.js";
import { asMe, loadPeople, me, people } from "../people/device.js";
import { nameOf, portrait } from "../people/portraits.js";
import { SettingsForm } from "../settings/settings-form.js";
import { api } from "../transport/api.js";
import { GameCard, onceLoaded } from "./game-card.js";
import { GameList } from "./game-list.js";

const LOOK_AT_THE_DATE_EVERY = 60_000;

export async function homePage() {
  const card = async (/** @type {GameInfo} */ game) =>
    new GameCard(game, (await import(`../${game.name}/art.js`)).art());
  const page = new HomePage(await Promise.all(catalogue.games.map(card)));
  // On the site, Home is drawn before Python has started, and filled in afterwards.
  if (!onSite) await page.show();
  return page;
}

class HomePage extends Widget {
  #cards;
  /** This is the date that the page was last filled in for. */
  #date = today();
  #timer = 0;
  #list = new GameList(() => this.show());

  /** @param {GameCard[]} cards */
  constructor(cards) {
    super();
    document.title = "cubebag";
    const forClass = catalogue.games.find((game) => game.can.ask_sums) ?? catalogue.games[0];
    this.#cards = cards;
    this.fill("games", ...cards);
    this.get("games").before(this.#list.get("waiting"));
    this.get("games").after(this.#list);
    this.get("real").after(...["open", "export", "lost"].map((part) => this.#list.get(part)));
    this.onClick("more", () => {
      const others = this.get("others");
      others.hidden = !others.hidden;
      this.get("more").setAttribute("aria-expanded", `${!others.hidden}`);
      others.scrollIntoView({ block: "nearest" });
    });
    for (const [part, path] of [
      ["challenge", `/challenge/${forClass.name}`],
      ["real", `/new/${catalogue.scorepads[0].name}`],
      ["record", "/record"],
      ["puzzles", `/practice/${catalogue.games[0].name}`],
    ]) {
      this.get(part, HTMLAnchorElement).href = linkTo(path);
    }
    this.onClick("paste", async () => {
      (await import("../afar/paste-link.js")).pasteLink();
    });
    this.onClick("settings", () => this.#showSettings());
    const askWho = attempt(() => this.#askWho());
    this.get("who").addEventListener("click", askWho);
  }

  connectedCallback() {
    const code = takeCode("claim");
    const claim = async () =>
      toast(await (await import("../people/forms/twins.js")).claimPerson(`${code}`));
    attempt(async () => {
      if (onSite) await this.show();
      if (code) await claim().finally(() => this.show());
    })();
    // If the service cannot be reached, the next look tries again.
    const keepUp = attempt(
      () => this.show(),
      () => {},
    );
    const atANewDay = () => this.#date !== today() && keepUp();
    this.#timer = setInterval(atANewDay, LOOK_AT_THE_DATE_EVERY);
    // On a server, others may have moved while this page was out of sight.
    const onReturn = () => (onSite || document.hidden ? atANewDay() : keepUp());
    this.listen(document, "visibilitychange", onReturn);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  /** Fill in all that is shown for whoever is playing. */
  async show() {
    await loadPeople();
    const person = me();
    const who = this.get("who");
    // A name is offered only once there is something to keep.
    who.hidden = !person || !(person.name || person.games || people[1]);
    if (person) {
      const label = person.name || people[1] ? nameOf(person) : "Add your name";
      this.fill("who", portrait(person.picture), make("span", "name", label));
      who.setAttribute("aria-label", person.name || people[1] ? `${label}: switch person` : label);
    }
    const date = today();
    const [days, rungs] = await Promise.all([
      api("GET /daily", { today: date, ...asMe() }),
      api("GET /rungs", asMe()),
      this.#list.show(),
    ]);
    for (const card of this.#cards) card.show(days, rungs, who.hidden);
    this.#date = date;
  }

  async #askWho(toName = !me()?.name && !people[1]) {
    const person = me();
    if (person && toName)
      await (await import("../people/forms/person-form.js")).changePerson(person);
    else await (await import("../people/forms/people-list.js")).showPeopleList();
    await this.show();
  }

  #showSettings() {
    const toPeople = onceLoaded(async () => {
      dialog.close();
      await this.#askWho(false);
    });
    const form = new SettingsForm(catalogue.games.map((game) => game.name));
    const dialog = openDialog("Settings", form, button("People on this device", toPeople, "quiet"));
  }
}
customElements.define("home-page", HomePage);
