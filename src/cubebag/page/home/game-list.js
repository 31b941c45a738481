import { make, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { chosenFile, upload } from "../display/files.js";
import { startTable } from "../games/catalogue.js";
import { isAtTheMachine, onSite } from "../navigation/address.js";
import { stillWanted } from "../navigation/router.js";
import { asMe, people } from "../people/device.js";
import { recall, remember } from "../settings/storage.js";
import { api } from "../transport/api.js";
import { SavedGame, savedChallenge, savedClass } from "./saved-game.js";

const LISTS = /** @type {const} */ (["saved", "finished"]);
const FEW = 3;
/** This many of the games that wait for you stand at the top of the page. */
const MOST_WAITING = 2;
const MORE = { saved: "more", finished: "more-finished" };
const allGames = () => import("../people/forms/all-games.js");

/**
 * This lists your games, with the unfinished ones in sight and the rest a tap away. It sends
 * "listed", "exported" and "imported", for the site's word on keeping games safe.
 */
export class GameList extends Widget {
  /** This counts the tables of each list that have been fetched. */
  #listed = { saved: 0, finished: 0 };

  #onImported;
  /** This count rises when the lists start afresh, so that a late answer is not added to them. */
  #showing = 0;

  /** @param {() => Promise<unknown>} onImported */
  constructor(onImported) {
    super();
    this.#onImported = onImported;
    this.#keepRoom(Number(recall("waiting")) || 0);
    const file = this.get("file", HTMLInputElement);
    const refuse = (/** @type {string} */ problem) => this.#say("problem", problem);
    this.onClick("open", () => this.chooseFile());
    file.addEventListener(
      "change",
      attempt(() => this.#busy(() => this.#open(chosenFile(file))), refuse),
    );
    this.exportAll = attempt(() => this.#busy(() => this.#export()), refuse);
    this.onClick("export", this.exportAll);
    for (const list of LISTS)
      this.onClick(
        MORE[list],
        attempt(() => this.#showMore(list), refuse),
      );
  }

  chooseFile() {
    this.get("file").click();
  }

  get hasGames() {
    const lists = ["waiting", "challenges", ...LISTS];
    return lists.some((list) => this.get(list).firstChild) || people.some(({ games }) => games);
  }

  async #export() {
    this.#say("news", await (await allGames()).exportGames());
    this.#tell("exported");
  }

  /** @param {string} type */
  #tell(type) {
    this.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** @param {File} file */
  async #open(file) {
    const { readExport, importGames } = await allGames();
    const all = await readExport(file);
    if (!all) {
      const record = upload(file, "POST /files/record", 2);
      return (await stillWanted(record)) && startTable({ record: await record });
    }
    try {
      this.#say("news", await importGames(all, (text) => this.#say("news", text)));
      this.#tell("imported");
    } finally {
      await this.#onImported();
    }
  }

  /** @type {(part: "news" | "problem", text: string) => void} */
  #say(part, text) {
    for (const other of ["news", "problem"])
      this.get(other).textContent = other === part ? text : "";
    this.get(part).scrollIntoView({ block: "nearest" });
  }

  /** List the games of whoever is playing. */
  async show() {
    this.#showing += 1;
    this.#listed = { saved: 0, finished: 0 };
    for (const list of ["waiting", "challenges", ...LISTS]) this.fill(list);
    await Promise.all(LISTS.map((list) => this.#listMore(list)));
    this.#keepRoom(this.get("waiting").children.length);
    this.get("heading").hidden = !this.querySelector("li");
    this.get("earlier").hidden = !this.get("finished").firstChild;
    this.get("export").hidden = !this.hasGames;
    this.get("lost").hidden = this.hasGames || onSite || !isAtTheMachine();
    this.#tell("listed");
  }

  /** @param {number} rows Room is kept for as many as last time, so that nothing jumps. */
  #keepRoom(rows) {
    this.get("waiting").hidden = rows === 0;
    this.get("waiting").style.setProperty("--rows", `${rows}`);
    remember("waiting", rows);
  }

  /** @param {typeof LISTS[number]} list */
  #showMore(list) {
    this.get(list).classList.remove("few");
    return this.#listMore(list);
  }

  /** @param {typeof LISTS[number]} list */
  async #listMore(list) {
    const request = { skip: this.#listed[list], over: list === "finished", ...asMe() };
    const showing = this.#showing;
    const { tables, damaged, more, challenges, classes } = await api("GET /my-tables", request);
    if (showing !== this.#showing) return;
    /** @type {(part: string, rows: HTMLElement[]) => void} */
    const add = (part, rows) => this.get(part).append(...rows.map((row) => make("li", "", row)));
    this.#listed[list] += tables.length + damaged.length;
    const waits = (/** @type {Summary} */ { turn, yours, challenge, lesson }) =>
      yours.includes(turn ?? -1) && !challenge?.closed && !lesson;
    const first = request.skip ? [] : tables.filter(waits).slice(0, MOST_WAITING);
    const rest = tables.filter((table) => !first.includes(table));
    rest.sort((a, b) => Number(waits(b)) - Number(waits(a)));
    const rows = (/** @type {Summary[]} */ some) => some.map((table) => new SavedGame(table));
    if (list === "saved") add("waiting", classes.map(savedClass));
    add("waiting", rows(first));
    add(list, rows(rest));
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
