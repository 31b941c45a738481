import { openDialog } from "../common/dialog.js";
import { button, make, Widget } from "../common/dom.js";
import { COLOURS, INITIALS, tile } from "../common/faces.js";
import { attempt } from "../common/say.js";
import { count } from "../common/words.js";
import { cubePicture } from "../golf/cubes.js";
import { digitKeys, keyTyped } from "./digit-keys.js";

/** @import { LiveTable } from "../table/live-table.js" */

const MOVES_SHOWN = 3;
/** @type {Map<string, string[]>} What each player typed last, since most of a hand stays. */
const hands = new Map();

/** @type {(table: LiveTable, view: PadView) => void} */
export function showCaddie(table, view) {
  openDialog(`The caddie: ${view.distance} to go`, new CaddieForm(table, view));
}

class CaddieForm extends Widget {
  #hand;
  #colour;
  #held;
  /** The faces so far of a cube that is being typed whole. */
  #faces = "";
  #whole = this.get("whole", HTMLInputElement);

  /**
   * @param {LiveTable} table
   * @param {PadView} view
   */
  constructor(table, view) {
    super();
    const seat = view.turn ?? 0;
    const key = `${table.now.id} ${seat}`;
    this.#hand = (!view.due_cubes.includes(seat) && hands.get(key)) || [];
    hands.set(key, this.#hand);
    this.#colour = COLOURS.indexOf(view.players[seat].colour);
    this.#held = view.cubes_left[seat];
    this.get("keys").prepend(...digitKeys((digit) => this.#type(digit)));
    this.onClick("erase", () => this.#type("Backspace"));
    this.listen(document, "keydown", (event) => this.#type(keyTyped(event)));
    this.#whole.addEventListener("input", () => this.#show());
    const ask = async () => {
      const hand = [...this.#hand];
      this.fill("note", "Thinking…");
      const { moves, note } = await table.ask("POST /caddie", { hand });
      if (`${hand}` !== `${this.#hand}`) return;
      const rows = moves.slice(0, MOVES_SHOWN).map(({ move, why }) => {
        return make("li", "", this.#picture(move.split(" ")[1]), make("span", "", why));
      });
      this.fill("advice", ...rows);
      this.fill("note", note ?? "");
      this.get("note").scrollIntoView({ block: "nearest" });
    };
    this.onClick(
      "ask",
      attempt(ask, (problem) => this.fill("note", problem)),
    );
    this.#show();
  }

  /** @param {string | null} typed */
  #type(typed) {
    if (!typed) return;
    if (typed === "Backspace") {
      if (this.#faces) this.#faces = this.#faces.slice(0, -1);
      else this.#hand.pop();
    } else {
      this.#faces = this.#whole.checked ? this.#faces + typed : "";
      if (this.#faces.length % COLOURS.length === 0) this.#hand.push(this.#faces || typed);
      if (this.#faces.length === COLOURS.length) this.#faces = "";
    }
    this.#show();
  }

  /** @param {string} cube */
  #picture(cube) {
    return cube[1] ? cubePicture(cube, this.#colour) : tile(INITIALS[this.#colour] + cube);
  }

  #show() {
    const hand = this.#hand;
    if (!this.#whole.checked) this.#faces = "";
    const cubes = hand.map((cube, place) => {
      const remove = () => {
        hand.splice(place, 1);
        this.#show();
      };
      const chip = button([this.#picture(cube)], remove, "quiet");
      chip.setAttribute("aria-label", `Remove ${cube}`);
      return chip;
    });
    const begun = [...this.#faces].map((digit, colour) => tile(INITIALS[colour] + digit));
    this.fill("hand", ...cubes, make("span", "faces", ...begun));
    const face = this.#whole.checked
      ? `Tap the next cube’s ${COLOURS[this.#faces.length]} digit.`
      : "Tap the digit that faces up on each cube.";
    const extra = hand.length > this.#held;
    const prompt = extra ? "Tap each cube that has been played, to remove it." : face;
    const held = `${hand.length} of ${count(this.#held, "cube")}`.replaceAll(" ", "\u00a0");
    this.fill("prompt", `${prompt} ${held}.`);
    this.get("prompt").classList.toggle("warning", extra);
    this.get("ask", HTMLButtonElement).disabled = hand.length === 0 || extra;
    this.fill("advice");
    this.fill("note");
  }
}
customElements.define("caddie-form", CaddieForm);
