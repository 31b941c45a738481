import { api } from "../common/api.js";
import { make, Widget } from "../common/dom.js";
import { chosenFile, upload } from "../common/files.js";
import { startTable } from "../common/games.js";
import { attempt } from "../common/say.js";
import { exportGames, importGames, readExport } from "./all-games.js";
import { SavedGame, savedChallenge } from "./saved-game.js";

/** Your games: the unfinished ones in sight, the rest a tap away, and files of them. */
export class GameList extends Widget {
  #listed = 0;

  constructor() {
    super();
    const file = this.get("file", HTMLInputElement);
    const refuse = (/** @type {string} */ problem) => this.#say("problem", problem);
    const exportAll = async () => this.#say("news", await exportGames());
    const listMore = attempt(() => this.#listMore(), refuse);
    this.onClick("open", () => file.click());
    file.addEventListener(
      "change",
      attempt(() => this.#open(chosenFile(file)), refuse),
    );
    this.onClick("export", attempt(exportAll, refuse));
    this.onClick("more", listMore);
    listMore();
  }

  /** @param {File} file */
  async #open(file) {
    const all = await readExport(file);
    if (!all) return startTable({ record: await upload(file, "POST /files/record", 2) });
    try {
      this.#say("news", await importGames(all, (text) => this.#say("news", text)));
    } finally {
      this.#listed = 0;
      await this.#listMore();
      this.dispatchEvent(new Event("imported"));
    }
  }

  /** @type {(part: "news" | "problem", text: string) => void} */
  #say(part, text) {
    for (const other of ["news", "problem"])
      this.get(other).textContent = other === part ? text : "";
    this.get(part).scrollIntoView({ block: "nearest" });
  }

  async #listMore() {
    const skip = this.#listed;
    const { tables, damaged, more, challenges } = await api("GET /my-tables", { skip });
    if (!skip) for (const list of this.querySelectorAll("ul")) list.replaceChildren();
    this.#listed += tables.length + damaged.length;
    for (const table of tables) {
      const over = table.winners.length || table.challenge?.closed;
      this.get(over ? "finished" : "saved").append(make("li", "", new SavedGame(table)));
    }
    for (const id of damaged) this.get("saved").append(make("li", "", new SavedGame({ id })));
    for (const challenge of challenges) {
      this.get("challenges").append(make("li", "", savedChallenge(challenge)));
    }
    this.get("more").hidden = !more;
    this.get("earlier").hidden = !more && !this.get("finished").firstChild;
    this.get("none").hidden = this.#listed + challenges.length > 0;
    this.get("export").hidden = this.#listed === 0;
  }
}
customElements.define("game-list", GameList);
