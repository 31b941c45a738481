import { make, makeSvg, range, Widget } from "../display/dom.js";
import { badge } from "../display/faces.js";

/** Lines differ by their dashes, and end in their player's symbol, so colour is not needed. */
const DASHES = ["none", "7 3", "2 3", "10 3 2 3", "4 5", "14 4"];

/** The graph in words tells of this many even steps through the game, and of its turning points. */
const STEPS_TOLD = 10;

/** This graph shows how each player stood after every move. Up is always better. */
export class CourseGraph extends Widget {
  #moves;

  /**
   * @param {Review} review
   * @param {Seat[]} seats
   * @param {(seat: number) => string} name
   * @param {(ply: number) => void} goTo
   */
  constructor({ course, measure, higher_is_better, turning_points, moves }, seats, name, goTo) {
    super();
    this.#moves = Math.max(moves.length, 1);
    const values = course.flat();
    const low = Math.floor(values.reduce((a, b) => Math.min(a, b)));
    const high = Math.max(Math.ceil(values.reduce((a, b) => Math.max(a, b))), low + 1);
    const [top, bottom] = higher_is_better ? [high, low] : [low, high];
    const label = (/** @type {number} */ n) =>
      low === 0 && high === 1 ? `${Math.round(100 * n)}%` : `${+n.toFixed(1)}`;
    this.fill("measure", `${measure}, move by move. Up is better.`);
    this.fill("top", label(top));
    this.fill("bottom", label(bottom));

    /**
     * The level is averaged over the last round, or the edge of being next to move would make a
     * zigzag.
     * @type {(ply: number, seat: number) => number}
     */
    const level = (ply, seat) => {
      const from = ply === moves.length ? ply : Math.max(ply + 1 - seats.length, 0);
      const round = course.slice(from, ply + 1);
      return round.reduce((sum, standing) => sum + standing[seat], 0) / round.length;
    };
    /** @type {(ply: number, seat: number) => number[]} */
    const place = (ply, seat) => [
      (100 * ply) / this.#moves,
      (100 * (level(ply, seat) - top)) / (bottom - top),
    ];
    const area = this.get("area");
    /** @type {(element: HTMLElement, ply: number, seat: number) => void} */
    const pin = (element, ply, seat) => {
      const [x, y] = place(ply, seat);
      Object.assign(element.style, { left: `${x}%`, top: `${y}%` });
      element.dataset.colour = seats[seat].colour?.[0];
      area.append(element);
    };
    for (const [seat, { colour }] of seats.entries()) {
      const line = makeSvg("polyline", {
        points: course.map((_, ply) => place(ply, seat)).join(" "),
        "data-colour": colour?.[0] ?? "none",
        "stroke-dasharray": DASHES[seat],
      });
      this.get("lines", SVGSVGElement).append(line);
      pin(badge(colour), moves.length, seat);
    }
    for (const ply of turning_points) pin(make("i", "point"), ply, moves[ply].seat);

    const steps = range(STEPS_TOLD + 1).map((n) => Math.round((n * moves.length) / STEPS_TOLD));
    const told = [...new Set([...steps, ...turning_points.map((ply) => ply + 1)])];
    const tell = (/** @type {number} */ ply) => {
      const when = make("b", "", ply ? `After move ${ply}: ` : "At the start: ");
      const all = course[ply].map((value, seat) => `${name(seat)} ${label(value)}`);
      return make("li", "", when, `${all.join(", ")}.`);
    };
    this.fill("words", ...told.sort((a, b) => a - b).map(tell));
    area.addEventListener("click", ({ offsetX }) => {
      goTo(Math.round((this.#moves * offsetX) / area.clientWidth));
    });
  }

  /** @param {number} ply */
  pointAt(ply) {
    this.get("cursor").style.left = `${(100 * ply) / this.#moves}%`;
  }
}
customElements.define("course-graph", CourseGraph);
