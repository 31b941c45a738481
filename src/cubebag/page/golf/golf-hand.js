import { button, keyed, make, range, Widget } from "../display/dom.js";
import { colourOf, cubePicture, sortedHand } from "./cubes.js";
import { parseMove } from "./moves.js";

/** This shows the hand in front of the player, with one button for each cube. */
export class GolfHand extends Widget {
  #onChoose;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {string[][]} By seat, the cube in each place, or "". */
  #slots = [];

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
   * @param {string} verb What is suggested for the chosen cube, if anything.
   * @param {string} played In a review, the move that was really made.
   */
  show(view, seat, chosen, verb, played) {
    const slots = this.#slotsFor(view, seat);
    const create = (/** @type {number} */ index) => {
      const cube = slots[index];
      if (!cube) return make("span", "empty");
      const element = button([cubePicture(cube, colourOf(view, seat))], () => this.#onChoose(cube));
      element.dataset.cube = cube;
      return element;
    };
    const keys = slots.map((cube) => `${seat} ${cube}`);
    const elements = keyed(this.get("cubes"), keys, create);
    this.#buttons = elements.filter((element) => element instanceof HTMLButtonElement);
    this.style.setProperty("--hand", `${view.rules.hand}`);
    this.style.setProperty("--half", `${slots.length > 5 ? Math.ceil(slots.length / 2) : 5}`);
    // The hand is one stop for Tab, and the arrow keys move along it.
    const current = this.#buttons.findIndex((element) => element.dataset.cube === chosen);
    for (const [index, element] of this.#buttons.entries()) {
      element.setAttribute("aria-pressed", `${index === current}`);
      element.dataset.verb = index === current ? verb : "";
      const made = played && parseMove(played);
      const wasPlayed = made && made.cube === element.dataset.cube;
      element.dataset.played = wasPlayed ? (made.rolled ? "rolled" : "placed") : "";
      const bans = seat === view.turn ? view.bans.map(({ move }) => parseMove(move)) : [];
      const banned = bans.filter(({ cube }) => cube === element.dataset.cube);
      element.dataset.banned = banned.map(({ verb }) => verb).join(" ");
      element.tabIndex = index === Math.max(current, 0) ? 0 : -1;
    }
  }

  /**
   * Each cube keeps its place until the next deal, so that nothing moves under a finger.
   * @param {GolfView} view
   * @param {number} seat
   */
  #slotsFor(view, seat) {
    const hand = sortedHand(view, seat);
    const unplaced = [...hand];
    const kept = (this.#slots[seat] ?? []).map((cube) =>
      unplaced.includes(cube) ? unplaced.splice(unplaced.indexOf(cube), 1)[0] : "",
    );
    const slots = unplaced.length ? hand : kept;
    this.#slots[seat] = range(Number(view.rules.hand)).map((index) => slots[index] ?? "");
    return this.#slots[seat];
  }

  /**
   * Say where a cube's large face is on the screen.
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
