import { clone, make, makeSvg, range, Widget } from "../common/dom.js";
import { die, facesOf, INITIALS, SIDES, tile, turned } from "../common/faces.js";
import { animate, pause } from "../common/motion.js";
import { sound } from "../common/sound.js";
import { count } from "../common/words.js";
import { facePlayed, faceShowing } from "./cubes.js";
import { doingSums, holeName } from "./words.js";

/** The furthest that a shot can end beyond the flag. */
const BEYOND = 8;
const ARCS_SHOWN = 8;
const MOST_TERMS = 12;

/** The hole, seen from the side: the ball, its flights, and the cubes played. */
export class GolfFairway extends Widget {
  #length = 0;
  /** The ball's distance from the tee. */
  #ball = 0;
  /** @type {{face: string, sign: string, sum: number}[]} The shots so far, as a sum. */
  #terms = [];

  constructor() {
    super();
    this.prepend(clone("golf-scenery"));
    this.setAttribute("aria-hidden", "true"); // the status line and the log say it all in words
    new ResizeObserver(() => this.#writeSum()).observe(this);
  }

  /**
   * @param {GolfView} view
   * @param {Shot[]} line The shots to draw, which may be one ahead of the view.
   */
  show(view, line = view.line) {
    const { hole, cube, roll, length } = view.hole;
    if (length !== this.#length) this.#layOut(length);
    this.fill("hole", make("b", "", holeName(view, hole)), `Par ${view.pars[hole - 1]}`);
    this.fill("marker", tile(faceShowing(view.marker, 1)));
    this.fill("roll", tile(faceShowing(cube, roll)));
    this.fill("long", length >= 20 ? "+ 10" : "");
    this.classList.toggle("sums", doingSums());
    this.classList.remove("unrolled");

    const stops = [0];
    for (const { value } of line) stops.push(this.#landing(stops[stops.length - 1], value));
    this.#ball = stops[stops.length - 1];
    const arcs = line.map((_, index) => this.#arc(stops[index], stops[index + 1]));
    this.get("arcs", SVGSVGElement).replaceChildren(...arcs.slice(-ARCS_SHOWN));
    this.#terms = line.map((shot, index) => ({
      face: facePlayed(view, shot),
      sign: index === 0 ? "" : stops[index] > length ? "−" : "+",
      sum: stops[index + 1],
    }));
    this.#writeSum();

    const ball = this.get("ball");
    const left = Math.abs(length - this.#ball);
    for (const animation of ball.getAnimations()) animation.cancel();
    ball.dataset.colour = view.players[line[0]?.seat ?? view.turn ?? 0].colour[0];
    ball.classList.toggle("holed", left === 0);
    this.#stand(ball, this.#ball);
    this.#stand(this.get("gap"), Math.min(this.#ball, length));
    this.get("gap").style.width = `${this.#across(left)}%`;
    this.get("gap").hidden = left === 0;
    this.fill("left", `${left} to go`);
  }

  /**
   * Show where a cube could take the ball.
   * @param {string | null} cube
   * @param {number} colour The face that placing it would use.
   */
  preview(cube, colour) {
    const marks = [...(doingSums() ? "" : (cube ?? ""))].map((digit, index) => {
      const mark = make("i", index === colour ? "landing placed" : "landing", digit);
      mark.dataset.colour = INITIALS[index];
      this.#stand(mark, this.#landing(this.#ball, Number(digit)));
      return mark;
    });
    this.fill("landings", ...marks);
    const placed = marks.length && cube ? this.#landing(this.#ball, Number(cube[colour])) : null;
    this.get("aim", SVGSVGElement).replaceChildren(
      placed === null ? "" : this.#arc(this.#ball, placed),
    );
  }

  /** Where a cube is shown as it is played. */
  get spotlight() {
    return this.get("spotlight");
  }

  /**
   * Tumble a cube in the spotlight until it shows a value.
   * @param {string} cube
   * @param {number} value
   */
  async tumble(cube, value) {
    const rolling = die(facesOf(cube));
    const [tilt, spin] = Object.values(SIDES)[cube.indexOf(`${value}`)];
    this.fill("spotlight", rolling);
    sound("rattle");
    const frames = {
      transform: [turned([tilt + 800, spin - 590]), turned([tilt, spin])],
      translate: ["-220% -50%", "-120% 25%", "-60% -22%", "-15% 8%", "0 0"],
    };
    await animate(rolling, frames, 800, "cubic-bezier(.25,.6,.4,1)");
    this.fill("spotlight", tile(faceShowing(cube, value)));
    await pause(220);
  }

  /** @param {number} value */
  async fly(value) {
    const from = this.#across(this.#ball);
    const to = this.#across(this.#landing(this.#ball, value));
    const frames = range(17).map((step) => ({
      left: `${from + ((to - from) * step) / 16}%`,
      bottom: `${peak(value) * (1 - (step / 8 - 1) ** 2)}%`,
    }));
    sound("knock");
    await animate(this.get("ball"), frames, 380 + 30 * value, "linear");
  }

  /**
   * Roll for a new hole's length, beside the marker.
   * @param {GolfView} view
   */
  async rollHole(view) {
    this.show(view, []);
    this.classList.add("unrolled");
    this.get("beside").replaceChildren(tile(faceShowing(view.marker, 1)));
    await this.tumble(view.hole.cube, view.hole.roll);
    this.classList.remove("unrolled");
    await pause(450);
    this.fill("spotlight");
    this.fill("beside");
  }

  /**
   * @param {string} text
   * @param {number} milliseconds
   */
  async shout(text, milliseconds) {
    this.fill("shout", text);
    await pause(milliseconds);
    this.fill("shout");
  }

  /** The first shots become one term where there is no room, so that the sum stays true. */
  #writeSum() {
    /** @type {(sign: string, what: Element, sum: number) => HTMLElement} */
    const term = (sign, what, sum) =>
      make("li", "", make("i", "", sign), what, make("b", "sum", `${sum}`));
    const line = this.get("line");
    const terms = this.#terms;
    const least = Math.max(terms.length - MOST_TERMS, 0);
    for (let folded = least; folded === least || folded < terms.length; folded += 1) {
      const rest = terms.slice(folded).map(({ sign, face, sum }) => term(sign, tile(face), sum));
      const first = make("span", "folded", count(folded, "shot"));
      line.replaceChildren(folded ? term("", first, terms[folded - 1].sum) : "", ...rest);
      if (line.scrollWidth <= line.clientWidth) return;
    }
  }

  /** @param {number} length */
  #layOut(length) {
    this.#length = length;
    this.#stand(this.get("green"), length);
    this.#stand(this.get("flag"), length);
    this.get("green").style.width = `${this.#across(9)}%`;
    this.fill("length", `${length}`);
    const ticks = range(length + BEYOND + 1).map((distance) => {
      const tick = make(
        "i",
        distance % 5 ? "" : "five",
        make("span", "", distance % 5 ? "" : `${distance}`),
      );
      this.#stand(tick, distance);
      return tick;
    });
    this.fill("ruler", ...ticks);
  }

  /** @type {(from: number, value: number) => number} */
  #landing(from, value) {
    return from > this.#length ? from - value : from + value;
  }

  /** @param {number} distance */
  #across(distance) {
    return (100 * distance) / (this.#length + BEYOND);
  }

  /** @type {(element: HTMLElement, distance: number) => void} */
  #stand(element, distance) {
    element.style.left = `${this.#across(distance)}%`;
  }

  /** @type {(from: number, to: number) => Element} */
  #arc(from, to) {
    const [start, end] = [this.#across(from), this.#across(to)];
    const control = 100 - 2 * peak(Math.abs(to - from));
    return makeSvg("path", { d: `M${start} 100Q${(start + end) / 2} ${control} ${end} 100` });
  }
}
customElements.define("golf-fairway", GolfFairway);

/**
 * How high a shot flies, as a percentage of the sky.
 * @param {number} value
 */
const peak = (value) => 8 + 5.5 * value;
