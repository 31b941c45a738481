import { Widget } from "../shared/dom.js";
import { announce } from "../shared/say.js";
import { sound } from "../shared/sound.js";

/** Asks what is left after a shot. A wrong answer shows the working, and costs nothing. */
export class GolfSum extends Widget {
  #input = this.get("answer", HTMLInputElement);
  /** @type {{shot: Shot, done: () => void} | null} */
  #asking = null;

  constructor() {
    super();
    this.hidden = true;
    this.onSubmit("form", () => this.#check());
    this.onClick("on", () => this.finish());
  }

  /**
   * @param {Shot} shot
   * @param {number} length
   * @returns {Promise<void>}
   */
  ask(shot, length) {
    const so = shot.number === 1 ? `The hole is ${length} long, and you hit` : "This time you hit";
    this.fill("question", `${so} ${shot.value}. How far from the flag are you?`);
    this.#input.value = "";
    this.#showWorking("");
    this.hidden = false;
    this.#input.focus();
    return new Promise((done) => {
      this.#asking = { shot, done };
    });
  }

  finish() {
    this.hidden = true;
    this.#asking?.done();
    this.#asking = null;
  }

  #check() {
    if (!this.#asking) return;
    const { before, value, after } = this.#asking.shot;
    if (Number(this.#input.value) === after) {
      sound("good");
      announce("Right.");
      return this.finish();
    }
    const working =
      value > before
        ? `That goes past the flag: ${value} − ${before} = ${after}`
        : `${before} − ${value} = ${after}`;
    this.#showWorking(`Not quite. You needed ${before} and hit ${value}. ${working}.`);
    this.get("on").focus();
  }

  /** @param {string} working */
  #showWorking(working) {
    this.fill("working", working);
    this.get("form").hidden = working !== "";
    this.get("wrong").hidden = working === "";
  }

  disconnectedCallback() {
    this.finish();
  }
}
customElements.define("golf-sum", GolfSum);
