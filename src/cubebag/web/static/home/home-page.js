import { linkTo } from "../common/address.js";
import { api } from "../common/api.js";
import { today } from "../common/days.js";
import { openDialog } from "../common/dialog.js";
import { Widget } from "../common/dom.js";
import { catalogue } from "../common/games.js";
import { attempt } from "../common/say.js";
import { SettingsForm } from "../common/settings-form.js";
import { GameCard } from "./game-card.js";
import { GameList } from "./game-list.js";

export async function homePage() {
  const card = async (/** @type {GameInfo} */ game) =>
    new GameCard(game, (await import(`../${game.name}/art.js`)).art());
  return new HomePage(await Promise.all(catalogue.games.map(card)));
}

class HomePage extends Widget {
  /** @param {GameCard[]} cards */
  constructor(cards) {
    super();
    document.title = "cubebag";
    const names = catalogue.games.map((game) => game.name);
    const forClass = catalogue.games.find((game) => game.teaches) ?? catalogue.games[0];
    const list = new GameList();
    this.fill("games", ...cards);
    this.get("games").after(list);
    for (const [part, path] of [
      ["challenge", `/challenge/${forClass.name}`],
      ["real", `/new/${catalogue.scorepads[0].name}`],
      ["record", "/record"],
    ]) {
      this.get(part, HTMLAnchorElement).href = linkTo(path);
    }
    this.onClick("settings", () => openDialog("Settings", new SettingsForm(names)));
    const showProgress = attempt(async () => {
      const [days, rungs] = await Promise.all([
        api("GET /daily", { today: today() }),
        api("GET /rungs", {}),
      ]);
      for (const card of cards) card.show(days, rungs);
    });
    list.addEventListener("imported", showProgress);
    showProgress();
  }
}
customElements.define("home-page", HomePage);
