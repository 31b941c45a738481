import { button, range, Widget } from "../common/dom.js";
import { preferences } from "../common/preferences.js";
import { announce } from "../common/say.js";
import { sound } from "../common/sound.js";
import { plainDigits } from "../common/words.js";
import { doingSums } from "./words.js";

/** @param {Shot} shot */
const travelOf = (shot) => shot.flight?.travel ?? shot.value;

/** Asks what is left after a shot. A second wrong answer shows the working, and costs nothing. */
export class GolfSum extends Widget {
  #input = this.get("answer", HTMLInputElement);
  /** @type {{shot: Shot, tried: boolean, done: (right: boolean) => void} | null} */
  #asking = null;

  constructor() {
    super();
    this.hidden = true;
    // Our own keys, since a phone's keyboard would cover the hole.
    const keys = range(10).map((digit) => button(`${digit}`, () => this.#type(digit)));
    this.fill("keys", ...keys);
    this.onClick("erase", () => {
      this.#input.value = this.#input.value.slice(0, -1);
    });
    this.onSubmit("form", () => this.#check());
    this.onClick("on", () => this.#finish(false));
    this.listen(preferences, "change", () => doingSums() || this.#finish(false));
  }

  /**
   * @param {Shot} shot
   * @param {AbortSignal} undone Drops the question.
   * @returns {Promise<boolean>} Whether the answer was right.
   */
  ask(shot, undone) {
    const doubled = travelOf(shot) === shot.value ? "" : ", doubled";
    const what = shot.flight?.moved ? "How far from the flag does it land?" : "What is left?";
    this.fill("question", `You needed ${shot.before} and hit ${shot.value}${doubled}. ${what}`);
    this.fill("again");
    this.#input.value = "";
    undone.addEventListener("abort", () => this.#finish(false));
    this.#reveal(false);
    this.hidden = false;
    this.#input.focus({ preventScroll: true });
    return new Promise((done) => {
      this.#asking = { shot, tried: false, done };
    });
  }

  /** @param {number} digit */
  #type(digit) {
    this.#input.value = `${this.#input.value}${digit}`.slice(-2);
  }

  #check() {
    if (!this.#asking) return;
    const answer = plainDigits(this.#input.value.trim());
    if (!/^\d+$/.test(answer)) return this.#askAgain("Give a number.");
    const { shot } = this.#asking;
    const [before, travel, after] = [shot.before, travelOf(shot), shot.flight?.lands ?? shot.after];
    const value = travel === shot.value ? travel : `(2 × ${shot.value})`;
    if (Number(answer) === after) {
      sound("good");
      announce("Right.");
      return this.#finish(true);
    }
    if (!this.#asking.tried) {
      this.#asking.tried = true;
      return this.#askAgain(`Not ${answer}. Try once more.`);
    }
    const past = travel > before;
    this.fill(
      "verdict",
      `Not ${answer}. ${past ? "You went past the flag:" : "Take away your shot:"}`,
    );
    this.fill("working", `${past ? `${value} − ${before}` : `${before} − ${value}`} = ${after}`);
    this.#reveal(true);
    this.get("on").focus({ preventScroll: true });
  }

  /** @param {string} why */
  #askAgain(why) {
    this.fill("again", why);
    announce(why);
    this.#input.value = "";
    this.#input.focus({ preventScroll: true });
  }

  /** @param {boolean} working */
  #reveal(working) {
    this.get("form").hidden = working;
    this.get("wrong").hidden = !working;
  }

  /** @param {boolean} right */
  #finish(right) {
    this.hidden = true;
    this.#asking?.done(right);
    this.#asking = null;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#finish(false);
  }
}
customElements.define("golf-sum", GolfSum);
