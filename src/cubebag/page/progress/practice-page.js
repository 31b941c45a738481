import { make, Widget } from "../display/dom.js";
import { announce, attempt } from "../display/feedback.js";
import { celebrate } from "../display/motion.js";
import { sound } from "../display/sound.js";
import { catalogue, clients, gameInfo, loadClient } from "../games/catalogue.js";
import { linkTo, query } from "../navigation/address.js";
import { PlayArea } from "../play/play-area.js";
import { showRules } from "../rules/rules-sheet.js";
import { api, hasCode } from "../transport/api.js";
import { PuzzleTable } from "./puzzle-table.js";
import { mine, STUDY_TIMEOUT } from "./requests.js";
import { Schedule } from "./schedule.js";

/** @import { Source } from "./schedule.js" */

/** @param {string} name */
export async function practicePage(name) {
  const game = gameInfo(name);
  await loadClient(game.name);
  return new PracticePage(game, new URLSearchParams(query()).get("from"));
}

class PuzzleGuide extends Widget {}
customElements.define("puzzle-guide", PuzzleGuide);

/** This page gives one puzzle after another: your own mistakes, and then the bots'. */
class PracticePage extends Widget {
  #game;
  #from;
  #schedule;
  /** @type {Source[] | null} Those of the game that was being reviewed. */
  #asked = null;
  #score = { right: 0, tried: 0 };
  #next = attempt(
    () => this.#showNext(),
    (problem) => this.#wait(problem),
  );

  /**
   * @param {GameInfo} game
   * @param {string | null} from A table's id.
   */
  constructor(game, from) {
    super();
    document.title = `${game.title} puzzles · cubebag`;
    this.#game = game;
    this.#from = from;
    this.#schedule = new Schedule(game.name);
    this.get("record", HTMLAnchorElement).href = linkTo(from ? `/t/${from}` : "/");
    const other = catalogue.games.find((one) => one !== game) ?? game;
    Object.assign(this.get("other"), { href: linkTo(`/practice/${other.name}`), hidden: !!from });
    this.fill("other", other.title);
    this.onClick("rules", () => showRules(game));
    this.#next();
  }

  /** @param {string} text */
  #wait(text) {
    this.fill("waiting", text);
    this.fill("main", this.get("waiting"));
  }

  /** @returns {Promise<Source>} */
  async #choose() {
    const id = this.#from;
    if (id && !this.#asked) {
      const { plies } = await api("GET /tables/{id}/puzzles", { id }, STUDY_TIMEOUT);
      this.#asked = plies.map((ply) => ({ id, ply }));
    }
    const first = this.#asked?.shift() ?? this.#schedule.due;
    if (first) return first;
    const { games } = await api("POST /my-record/study", { ...mine(), most: 3 }, STUDY_TIMEOUT);
    const fresh = games[this.#game.name].puzzles.find((one) => !this.#schedule.has(one));
    return fresh ?? { seed: Math.floor(Math.random() * 1e9) };
  }

  /** @returns {Promise<void>} */
  async #showNext() {
    this.#wait("Finding a puzzle…");
    const source = await this.#choose();
    try {
      const puzzle = await ("seed" in source
        ? api("GET /puzzles/{game}/{seed}", { game: this.#game.name, ...source }, STUDY_TIMEOUT)
        : api("GET /tables/{id}/puzzles/{ply}", source, STUDY_TIMEOUT));
      this.#show(source, puzzle);
    } catch (error) {
      if (!hasCode(error, "no_such_table", "unreadable_table", "sum_first")) throw error;
      this.#schedule.drop(source);
      await this.#showNext();
    }
  }

  /** @type {(source: Source, puzzle: Puzzle) => void} */
  #show(source, { table: position, played, right, moves }) {
    const guide = new PuzzleGuide();
    const why = (/** @type {string} */ move) => moves.find((one) => one.move === move)?.why ?? "";
    /** @type {(title: string, move: string) => HTMLElement} */
    const reason = (title, move) => {
      const name = clients[position.game].moveName(/** @type {View} */ (position.view), move);
      return make("li", "", make("b", "", title, ...name), " ", why(move));
    };
    const own = "id" in source;
    let answered = false;
    /** @param {string | null} move Null gives up. */
    const answer = (move) => {
      const solved = right.includes(move ?? "");
      const best = solved && move ? move : right[0];
      if (!answered) this.#count(source, solved);
      const again = own && move === played ? "That is what you played. " : "Not that one. ";
      const later = answered ? "" : "This puzzle will come back.";
      const verdict = solved
        ? answered
          ? "That is the one."
          : "Right!"
        : (move ? again : "") + later;
      const reasons = [reason(best === right[0] ? "Best: " : "Yours: ", best)];
      if (move && !solved) reasons.unshift(reason("Yours: ", move));
      guide.fill("verdict", verdict);
      guide.fill("says");
      guide.fill("reasons", ...reasons);
      announce(verdict, ...reasons.map((one) => one.textContent ?? ""));
      if (solved && !answered) celebrate(area, 24);
      sound(solved ? "good" : "knock");
      answered = true;
      area.suggest(best);
      guide.get("give-up").hidden = true;
      guide.get("next").hidden = false;
      guide.get("next").focus({ preventScroll: true });
    };
    const table = new PuzzleTable(position, answer);
    const area = new PlayArea(table);
    const origin = own ? "From one of your games." : "From a game between bots.";
    const none = !own && this.#from && !this.#score.tried ? "That game had no clear mistake. " : "";
    guide.fill("verdict", "Find the best move, which may not be the obvious one. ");
    guide.fill(
      "says",
      this.#schedule.has(source) ? "You have met this one before." : none + origin,
    );
    guide.onClick("give-up", () => answer(null));
    guide.onClick("next", this.#next);
    area.get("standing").prepend(guide);
    this.fill("main", area);
    area.get("status").focus({ preventScroll: true });
  }

  /** @type {(source: Source, solved: boolean) => void} */
  #count(source, solved) {
    const score = this.#score;
    this.#schedule.note(source, solved);
    score.tried += 1;
    score.right += Number(solved);
    this.fill("score", `${score.right} right of ${score.tried}`);
  }
}
customElements.define("practice-page", PracticePage);
