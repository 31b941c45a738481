import { api } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { make, Widget } from "../common/dom.js";
import { upload } from "../common/files.js";
import { catalogue, startTable } from "../common/games.js";
import { attempt } from "../common/say.js";
import { SettingsForm } from "../common/settings-form.js";
import { GameCard } from "./game-card.js";
import { SavedGame } from "./saved-game.js";

export class HomePage extends Widget {
  constructor() {
    super();
    document.title = "cubebag";
    const names = catalogue.games.map((game) => game.name);
    this.fill("games", ...catalogue.games.map((game) => new GameCard(game)));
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
    const { tables, damaged, more } = await api("GET /my-tables", { skip: list.children.length });
    for (const table of [...tables, ...damaged.map((id) => ({ id }))]) {
      list.append(make("li", "", new SavedGame(table)));
    }
    this.get("more").hidden = !more;
    this.get("none").hidden = list.children.length > 0;
  }
}
customElements.define("home-page", HomePage);
