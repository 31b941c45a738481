import { button, keyed, Widget } from "../shared/dom.js";
import { colourOf, cubePicture, sortedHand } from "./cubes.js";

/** The hand in front of the player: one button for each cube. */
export class GolfHand extends Widget {
  #onChoose;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];

  /** @param {(cube: string) => void} onChoose */
  constructor(onChoose) {
    super();
    this.#onChoose = onChoose;
    this.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {GolfView} view
   * @param {number} seat
   * @param {string | null} chosen
   */
  show(view, seat, chosen) {
    const cubes = sortedHand(view, seat);
    const create = (/** @type {number} */ index) => {
      const cube = cubes[index];
      const element = button([cubePicture(cube, colourOf(view, seat))], () => this.#onChoose(cube));
      element.dataset.cube = cube;
      return element;
    };
    const keys = cubes.map((cube) => `${seat} ${cube}`);
    this.#buttons = keyed(this.get("cubes"), keys, create);
    this.style.setProperty("--hand", `${view.rules.hand}`);
    this.style.setProperty("--half", `${Math.max(Math.ceil(Number(view.rules.hand) / 2), 4)}`);
    // One stop for Tab; the arrow keys move along the hand.
    const current = cubes.indexOf(chosen ?? "");
    for (const [index, element] of this.#buttons.entries()) {
      element.setAttribute("aria-pressed", `${index === current}`);
      element.tabIndex = index === Math.max(current, 0) ? 0 : -1;
    }
  }

  /**
   * Where a cube's large face is on the screen.
   * @param {string} cube
   */
  placeOf(cube) {
    return this.querySelector(`[data-cube="${cube}"] .face`)?.getBoundingClientRect();
  }

  focus() {
    this.#buttons.find((element) => element.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const now = this.#buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const next = this.#buttons.at((now + step) % this.#buttons.length);
    next?.focus();
    next?.click();
  }
}
customElements.define("golf-hand", GolfHand);
