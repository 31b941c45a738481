import { openDialog } from "../display/dialog.js";
import { button, make, range, Widget } from "../display/dom.js";
import { COLOURS, INITIALS, tile } from "../display/faces.js";
import { attempt, inLine } from "../display/feedback.js";
import { count } from "../display/words.js";
import { cubePicture } from "../golf/cubes.js";
import { parseMove } from "../golf/moves.js";
import { pictureOfWord } from "../invent/pictures.js";
import { powerOf } from "../play/powers.js";
import { digitKeys, keyTyped } from "./digit-keys.js";

/** @import { LiveTable } from "../transport/live-table.js" */

const MOVES_SHOWN = 3;

/** @param {LiveTable} table */
export function showCaddie(table) {
  const { view, revision } = table.now;
  const { distance } = /** @type {PadView} */ (view);
  if (distance === null) return;
  const dialog = openDialog(`The caddie: ${distance} to go`, new CaddieForm(table));
  dialog.classList.add("caddie");
  // The caddie's hand and advice are for one shot only.
  const closeIfStale = () => {
    if (table.now.revision !== revision) dialog.close();
    if (!dialog.open) table.removeEventListener("snapshot", closeIfStale);
  };
  table.addEventListener("snapshot", closeIfStale);
}

class CaddieForm extends Widget {
  #table;
  #revision;
  #hand;
  /** These are the digits of shots whose cubes the pad could not pick out of the hand. */
  #unmatched;
  #colour;
  #held;
  /** These are the faces so far of a cube that is being typed whole. */
  #faces = "";
  #whole = this.get("whole", HTMLInputElement);
  #queue = inLine();

  /** @param {LiveTable} table */
  constructor(table) {
    super();
    const { hand, revision } = table.now;
    const view = /** @type {PadView} */ (table.now.view);
    const seat = view.turn ?? 0;
    this.#table = table;
    this.#revision = revision;
    this.#hand = [...(hand?.cubes ?? [])];
    this.#unmatched = [...(hand?.unmatched ?? [])];
    this.#colour = COLOURS.indexOf(view.players[seat].colour);
    this.#held = view.cubes_left[seat];
    this.#whole.checked = this.#hand.some((cube) => cube.length > 1);
    this.get("keys").prepend(...digitKeys((digit) => this.#type(digit)));
    this.onClick("erase", () => this.#type("Backspace"));
    this.onClick("none", () => this.#match(null));
    this.listen(document, "keydown", (event) => this.#type(keyTyped(event)));
    this.#whole.addEventListener("input", () => this.#show());
    this.onClick(
      "ask",
      attempt(
        () => this.#ask(),
        (problem) => this.fill("note", problem),
      ),
    );
    this.#show();
  }

  async #ask() {
    const hand = [...this.#hand];
    this.fill("note", "Thinking…");
    const { moves, note } = await this.#table.ask("POST /caddie", { hand });
    if (`${hand}` !== `${this.#hand}`) return;
    const rows = moves.slice(0, MOVES_SHOWN).map(({ move, why }) => {
      const isPower = powerOf(/** @type {PadView} */ (this.#table.now.view), move);
      const picture = isPower ? pictureOfWord("may") : this.#picture(parseMove(move).cube);
      return make("li", "", picture, make("span", "", why));
    });
    this.fill("advice", ...rows);
    this.fill("note", note ?? "");
    rows[0].scrollIntoView({ block: "nearest" });
  }

  /** @param {string | null} typed */
  #type(typed) {
    if (!typed || this.#unmatched.length) return;
    if (typed === "Backspace") {
      if (this.#faces) this.#faces = this.#faces.slice(0, -1);
      else this.#hand.pop();
    } else if (this.#hand.length < this.#held) {
      this.#faces = this.#whole.checked ? this.#faces + typed : "";
      if (this.#faces.length % COLOURS.length === 0) this.#hand.push(this.#faces || typed);
      if (this.#faces.length === COLOURS.length) this.#faces = "";
    }
    this.#changed();
  }

  /** @param {number | null} place Of a cube that has gone. Null if a shot used none of them. */
  #match(place) {
    if (place !== null) this.#hand.splice(place, 1);
    this.#unmatched.shift();
    if (!this.#hand.length) this.#unmatched = [];
    this.#changed();
  }

  #changed() {
    this.#show();
    if (this.#unmatched.length) return;
    const request = { hand: [...this.#hand], revision: this.#revision };
    this.#queue(() => this.#table.ask("PUT /hand", request));
  }

  /** @param {string} cube */
  #picture(cube) {
    return cube[1] ? cubePicture(cube, this.#colour) : tile(INITIALS[this.#colour] + cube);
  }

  #show() {
    const hand = this.#hand;
    if (!this.#whole.checked) this.#faces = "";
    const cubes = hand.map((cube, place) => {
      const chip = button([this.#picture(cube)], () => this.#match(place), "quiet");
      chip.setAttribute("aria-label", `Remove ${cube}`);
      return chip;
    });
    // Every cube has its place from the start, so that the keys below never move.
    const empty = range(Math.max(0, this.#held - hand.length)).map(() => make("span", "empty"));
    empty[0]?.append(...[...this.#faces].map((digit, colour) => tile(INITIALS[colour] + digit)));
    this.fill("hand", ...cubes, ...empty);
    const unsure = this.#unmatched.length > 0;
    this.fill("prompt", this.#prompt());
    this.get("prompt").classList.toggle("warning", unsure);
    this.get("none").hidden = !unsure || hand.length - this.#unmatched.length >= this.#held;
    for (const key of this.get("keys").querySelectorAll("button")) key.disabled = unsure;
    this.get("ask", HTMLButtonElement).disabled = hand.length === 0 || unsure;
    this.fill("advice");
    this.fill("note");
  }

  #prompt() {
    if (this.#unmatched.length) return `Which cube gave your ${this.#unmatched[0]}? Tap it.`;
    if (this.#hand.length >= this.#held)
      return "That is your whole hand. Tap a wrong cube to remove it.";
    const held = `${this.#hand.length} of ${count(this.#held, "cube")}`.replaceAll(" ", "\u00a0");
    return this.#whole.checked
      ? `Tap the next cube’s ${COLOURS[this.#faces.length]} digit. ${held}.`
      : `Tap the digit that faces up on each cube. ${held}.`;
  }
}
customElements.define("caddie-form", CaddieForm);
