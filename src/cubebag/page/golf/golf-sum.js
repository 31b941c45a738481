import { button, range, Widget } from "../display/dom.js";
import { announce, attempt } from "../display/feedback.js";
import { sound } from "../display/sound.js";
import { plainDigits } from "../display/words.js";
import { preferences } from "../settings/preferences.js";
import { numberLine } from "./number-line.js";
import { doingSums } from "./sums.js";

/** @import { Sum } from "./sums.js" */

/**
 * This asks what is left after a shot. A second wrong answer shows the working, and costs nothing.
 */
export class GolfSum extends Widget {
  #input = this.get("answer", HTMLInputElement);
  /** @type {{sum: Sum, done: (right: boolean) => void} | null} */
  #asking = null;
  #marking = false;

  constructor() {
    super();
    this.hidden = true;
    // The page has keys of its own, since a phone's keyboard would cover the hole.
    const keys = range(10).map((digit) => button(`${digit}`, () => this.#type(digit)));
    this.fill("keys", ...keys);
    this.onClick("erase", () => {
      this.#input.value = this.#input.value.slice(0, -1);
    });
    this.onSubmit(
      "form",
      attempt(
        () => this.#check(),
        (problem) => this.fill("again", problem),
      ),
    );
    this.onClick("on", () => this.#finish(false));
    this.listen(preferences, "change", () => doingSums() || this.#finish(false));
  }

  /**
   * @param {Sum} sum
   * @param {AbortSignal} undone Drops the question.
   * @returns {Promise<boolean>} Whether the answer was right.
   */
  ask(sum, undone) {
    this.fill("question", sum.question);
    this.fill("again", sum.tried ? "Try once more." : "");
    this.fill("clue");
    this.#input.value = "";
    undone.addEventListener("abort", () => this.#finish(false));
    this.#reveal(false);
    this.hidden = false;
    this.#input.focus({ preventScroll: true });
    return new Promise((done) => {
      this.#asking = { sum, done };
    });
  }

  dropIfTheTables() {
    const unanswered = !this.#marking && !this.get("form").hidden;
    if (this.#asking?.sum.tables && unanswered) this.#finish(false);
  }

  /** @param {number} digit */
  #type(digit) {
    this.#input.value = `${this.#input.value}${digit}`.slice(-this.#input.maxLength);
  }

  async #check() {
    if (!this.#asking) return;
    const answer = plainDigits(this.#input.value.trim());
    if (!/^\d+$/.test(answer)) return this.#askAgain("Give a number.");
    this.#marking = true;
    const marked = await this.#asking.sum.mark(Number(answer)).finally(() => {
      this.#marking = false;
    });
    if (!marked) return this.#finish(false);
    if (marked.right) {
      sound("good");
      announce("Right.");
      return this.#finish(true);
    }
    const line = marked.jump ? [numberLine(marked.jump, marked.working !== null)] : [];
    this.fill(marked.working ? "jump" : "clue", ...line);
    if (!marked.working) return this.#askAgain(`Not ${answer}. Try once more.`);
    this.fill(
      "verdict",
      `Not ${answer}. ${marked.past ? "You went past the flag:" : "Here is the sum:"}`,
    );
    this.fill("working", marked.working);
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
