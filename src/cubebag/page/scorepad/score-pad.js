import { make, setUsable, Widget } from "../display/dom.js";
import { badge } from "../display/faces.js";
import { announce, inLine, inWords, toast } from "../display/feedback.js";
import { sound } from "../display/sound.js";
import { count, listed, Names } from "../display/words.js";
import { GolfCard } from "../golf/golf-card.js";
import { holeName } from "../golf/words.js";
import { linkTo } from "../navigation/address.js";
import { MoveLog } from "../play/move-log.js";
import { PowerCards } from "../play/power-cards.js";
import { playsOf } from "../play/powers.js";
import { RulingRow } from "../play/rulings.js";
import { SayBanner } from "../play/say-banner.js";
import { drawTerm, terms } from "../play/terms.js";
import { showResult } from "../result/game-result.js";
import { showCaddie } from "./caddie.js";
import { digitKeys, keyTyped } from "./digit-keys.js";
import { ScreenKeeper } from "./screen-keeper.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** The pad has ten keys, the distance, whose go it is, and Undo. The card and the log are below. */
export class ScorePad extends Widget {
  #table;
  #card = new GolfCard();
  #log;
  #powers;
  #say;
  #keys = digitKeys((digit) => this.#tap(digit));
  #queue = inLine();
  #awake = new ScreenKeeper();
  /** @type {PadView | null} */
  #shown = null;

  /** @param {LiveTable} table */
  constructor(table) {
    super();
    this.#table = table;
    this.#log = new MoveLog(table);
    this.get("keys").prepend(...this.#keys);
    this.#powers = new PowerCards(table, (move) => this.#queue(() => table.play(move)));
    this.#say = new SayBanner(table);
    this.get("latest").after(this.#powers, this.#say);
    this.fill("card", this.#card);
    this.get("card").after(new RulingRow(table));
    this.get("side").append(this.#log);
    this.onClick("undo", () => this.#undo());
    this.onClick("caddie", () => this.#queue(async () => showCaddie(table)));
    this.onClick("to-card", () => this.#card.scrollIntoView({ block: "center" }));
    this.onClick("result", () => showResult(table, this.#view, () => {}));
    this.onClick("first", () =>
      this.#queue(() =>
        table.play(`first ${((this.#view.turn ?? 0) + 1) % table.now.seats.length}`),
      ),
    );
    this.get("how").addEventListener("input", () => this.#showKeys());
    this.listen(document, "keydown", (event) => {
      const typed = !document.querySelector("dialog[open]") && keyTyped(event);
      if (typed === "Backspace") this.#undo();
      else if (typed) this.#tap(typed);
    });
    this.listen(table, "change", () => this.#show());
    this.listen(document, "visibilitychange", () => this.#keepAwake());
    this.#show();
  }

  connectedCallback() {
    this.#keepAwake();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#keepAwake();
  }

  #keepAwake() {
    this.#awake.set(this.isConnected && !this.#view.over);
  }

  get #view() {
    return /** @type {PadView} */ (this.#table.now.view);
  }

  /** Give the first word of the move that a key makes. */
  get #verb() {
    const { distance, asks_how } = this.#view;
    if (distance === null) return "hole";
    if (!asks_how) return "shot";
    return this.get("roll", HTMLInputElement).checked ? "roll" : "place";
  }

  /** @param {string} digit */
  #tap(digit) {
    const how = this.#view.asks_how && this.#verb !== "hole" && this.#verb;
    if (how) this.get("place", HTMLInputElement).checked = true;
    sound("knock");
    this.#queue(async () => {
      if (this.#view.over) return toast("The round is over. Undo goes back into it.");
      await this.#table.play(`${this.#verb === "hole" ? "hole" : how || this.#verb} ${digit}`);
    });
  }

  #undo() {
    this.#queue(() => this.#table.change("POST /take-back", {}));
  }

  #show() {
    const table = this.#table;
    const [before, view] = [this.#shown, this.#view];
    this.#shown = view;
    this.dataset.ply = `${view.ply}`;
    const news = this.#log.show(view);
    const status = this.#showGo(view);
    this.#powers.show(view);
    this.#say.show(view);
    if (news.length || view.ply !== before?.ply) announce([...news, status].join(". "));
    const lines = view.log.filter(({ ply }) => ply === view.ply && ply > 0);
    this.fill("latest", lines.map((line) => inWords(table.say(line))).join(". "));
    this.get("latest").classList.toggle(
      "ruled",
      lines.some((line) => line.ruling),
    );
    const due = view.over ? [] : view.due_cubes.map((seat) => new Names(table.now, []).short(seat));
    this.get("due").hidden = due.length === 0;
    this.fill("due", `Draw ${view.rules.hand} new cubes for ${listed(due)}.`);
    this.#card.show(
      view,
      { credit: (seat) => table.credit(seat), whereabouts: () => "" },
      view.over,
    );
    const inForce = terms(table);
    this.get("terms").hidden = inForce.length === 0;
    this.fill("in-force", ...inForce.map((term) => drawTerm(table, view, term)));
    this.get("next").hidden = !table.now.next;
    this.get("go", HTMLAnchorElement).href = linkTo(`/t/${table.now.next}`);
    if (view.ply !== before?.ply && view.asks_how) {
      const mayPlace = playsOf(view).some((move) => !move.startsWith("roll"));
      if (!mayPlace) this.get("roll", HTMLInputElement).checked = true;
    }
    this.#showKeys();
    this.#keepAwake();
    if (view.over && before && !before.over) showResult(table, view, () => {}, true);
  }

  /** @param {PadView} view */
  #showGo(view) {
    const name = (/** @type {number} */ seat) => this.#table.names.short(seat);
    const { turn, distance, lengths } = view;
    const hole = holeName(view, lengths.length + Number(distance === null));
    /** @type {Phrase[]} */
    let [status, number, about] = [[], [], []];
    if (turn === null) {
      status = [this.#table.names.whoWon(view.winners, true)];
    } else if (distance === null) {
      status = [`${hole}: roll a cube, and tap it`];
      number = [`${view.next_base / 10}`, make("span", "blank", "?")];
      about = view.players[1]
        ? [badge(view.players[turn].colour), ` ${name(turn)} to tee off`]
        : [];
    } else {
      status = [
        badge(view.players[turn].colour),
        ` ${this.#table.names.whose(turn)} go: shot ${view.shots + 1}`,
      ];
      number = [`${distance}`, make("small", "", view.past ? " past" : " to go")];
      const hit = view.line.length ? `hit ${view.line.join(", ")}` : `${lengths.at(-1)} long`;
      const total = view.total === null ? "" : ` · total ${view.total}`;
      about = [`${hole} · ${hit}${total} · ${count(view.cubes_left[turn], "cube")} left`];
    }
    this.fill("status", ...status);
    this.fill("number", ...number);
    this.fill("about", ...about);
    this.classList.toggle("over", view.over);
    return [status, distance === null ? about : number].map(inWords).join(", ");
  }

  #showKeys() {
    const { now, mine } = this.#table;
    const { legal, over, distance, asks_how, ply } = this.#view;
    const playing = mine.length > 0;
    for (const key of this.#keys) {
      key.hidden = over;
      setUsable(key, legal.includes(`${this.#verb} ${key.dataset.digit}`));
    }
    this.get("keys").hidden = !playing;
    this.get("how").hidden = !asks_how || over || !playing;
    this.get("how", HTMLFieldSetElement).disabled = distance === null;
    this.get("first").hidden = !playing || !legal.some((move) => move.startsWith("first"));
    this.get("to-card").hidden = over || !this.get("first").hidden;
    this.get("result").hidden = !over;
    this.get("caddie").hidden = over || !now.hints;
    this.get("caddie", HTMLButtonElement).disabled = distance === null;
    this.get("undo", HTMLButtonElement).disabled = ply === 0 || now.next !== null;
  }
}
customElements.define("score-pad", ScorePad);
