import { api } from "../common/api.js";
import { make, Widget } from "../common/dom.js";
import { chosenFile, upload } from "../common/files.js";
import { startTable } from "../common/games.js";
import { attempt } from "../common/say.js";
import { exportGames, importGames, readExport } from "./all-games.js";
import { SavedGame, savedChallenge } from "./saved-game.js";

const LISTS = /** @type {const} */ (["saved", "finished"]);
const FEW = 3;
const MORE = { saved: "more", finished: "more-finished" };

/** Your games: the unfinished ones in sight, the rest a tap away, and files of them. */
export class GameList extends Widget {
  /** How many of each list's tables have been fetched. */
  #listed = { saved: 0, finished: 0 };

  constructor() {
    super();
    const file = this.get("file", HTMLInputElement);
    const refuse = (/** @type {string} */ problem) => this.#say("problem", problem);
    const exportAll = async () => this.#say("news", await exportGames());
    this.onClick("open", () => file.click());
    file.addEventListener(
      "change",
      attempt(() => this.#busy(() => this.#open(chosenFile(file))), refuse),
    );
    this.onClick(
      "export",
      attempt(() => this.#busy(exportAll), refuse),
    );
    for (const list of LISTS)
      this.onClick(
        MORE[list],
        attempt(() => this.#showMore(list), refuse),
      );
    attempt(() => this.#listAll(), refuse)();
  }

  /** @param {File} file */
  async #open(file) {
    const all = await readExport(file);
    if (!all) return startTable({ record: await upload(file, "POST /files/record", 2) });
    try {
      this.#say("news", await importGames(all, (text) => this.#say("news", text)));
    } finally {
      await this.#listAll();
      this.dispatchEvent(new Event("imported"));
    }
  }

  /** @type {(part: "news" | "problem", text: string) => void} */
  #say(part, text) {
    for (const other of ["news", "problem"])
      this.get(other).textContent = other === part ? text : "";
    this.get(part).scrollIntoView({ block: "nearest" });
  }

  async #listAll() {
    this.#listed = { saved: 0, finished: 0 };
    for (const list of this.querySelectorAll("ul")) list.replaceChildren();
    await Promise.all(LISTS.map((list) => this.#listMore(list)));
    const any = Boolean(this.querySelector("li"));
    this.get("earlier").hidden = !this.get("finished").firstChild;
    this.get("none").hidden = any;
    this.get("export").hidden = !any;
  }

  /** @param {typeof LISTS[number]} list */
  #showMore(list) {
    this.get(list).classList.remove("few");
    return this.#listMore(list);
  }

  /** @param {typeof LISTS[number]} list */
  async #listMore(list) {
    const request = { skip: this.#listed[list], over: list === "finished" };
    const { tables, damaged, more, challenges } = await api("GET /my-tables", request);
    /** @type {(part: string, rows: HTMLElement[]) => void} */
    const add = (part, rows) => this.get(part).append(...rows.map((row) => make("li", "", row)));
    this.#listed[list] += tables.length + damaged.length;
    add(
      list,
      tables.map((table) => new SavedGame(table)),
    );
    add(
      "saved",
      damaged.map((id) => new SavedGame({ id })),
    );
    if (list === "saved") add("challenges", challenges.map(savedChallenge));
    this.get(MORE[list]).hidden =
      !more && !this.get(list).querySelector(`.few > :nth-child(${FEW + 1})`);
  }

  /** @param {() => Promise<unknown>} work The site takes in no new version meanwhile. */
  async #busy(work) {
    this.setAttribute("aria-busy", "true");
    await work().finally(() => this.removeAttribute("aria-busy"));
  }
}
customElements.define("game-list", GameList);
