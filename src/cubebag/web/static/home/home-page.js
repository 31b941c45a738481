import { linkTo } from "../common/address.js";
import { api } from "../common/api.js";
import { today } from "../common/days.js";
import { openDialog } from "../common/dialog.js";
import { make, Widget } from "../common/dom.js";
import { upload } from "../common/files.js";
import { catalogue, startTable } from "../common/games.js";
import { attempt } from "../common/say.js";
import { SettingsForm } from "../common/settings-form.js";
import { GameCard } from "./game-card.js";
import { SavedGame, savedChallenge } from "./saved-game.js";

export class HomePage extends Widget {
  constructor() {
    super();
    document.title = "cubebag";
    const names = catalogue.games.map((game) => game.name);
    const cards = catalogue.games.map((game) => new GameCard(game));
    this.fill("games", ...cards);
    const forClass = catalogue.games.find((game) => game.teaches) ?? catalogue.games[0];
    this.get("challenge", HTMLAnchorElement).href = linkTo(`/challenge/${forClass.name}`);
    attempt(async () => {
      const { days, streaks } = await api("GET /daily", { today: today() });
      for (const [index, name] of names.entries()) {
        const done = days.some(
          ({ game, date, result }) => game === name && date === today() && result,
        );
        cards[index].showDay(done, streaks[name]);
      }
    })();
    this.onClick("settings", () => openDialog("Settings", new SettingsForm(names)));

    const file = this.get("file", HTMLInputElement);
    const open = async () => startTable({ record: await upload(file, "POST /files/record", 2) });
    this.onClick("open", () => file.click());
    const refuse = (/** @type {string} */ problem) => {
      this.fill("problem", problem);
      this.get("problem").scrollIntoView({ block: "nearest" });
    };
    file.addEventListener("change", attempt(open, refuse));

    const listMore = attempt(() => this.#listMore());
    this.onClick("more", listMore);
    listMore();
  }

  async #listMore() {
    const list = this.get("saved");
    const { tables, damaged, more, challenges } = await api("GET /my-tables", {
      skip: list.children.length,
    });
    for (const table of [...tables, ...damaged.map((id) => ({ id }))]) {
      list.append(make("li", "", new SavedGame(table)));
    }
    for (const challenge of challenges)
      this.get("challenges").append(make("li", "", savedChallenge(challenge)));
    this.get("more").hidden = !more;
    this.get("none").hidden = list.children.length + challenges.length > 0;
  }
}
customElements.define("home-page", HomePage);
