import { make, makeSvg, range, Widget } from "../display/dom.js";
import { die, facesOf, INITIALS, SIDES, tile, turned } from "../display/faces.js";
import { animate, pause } from "../display/motion.js";
import { sound } from "../display/sound.js";
import { count } from "../display/words.js";
import { signOf } from "../invent/lines.js";
import { facePlayed, faceShowing } from "./cubes.js";
import { scenery } from "./scenery.js";
import { doingSums } from "./sums.js";
import { holeName } from "./words.js";

/** A shot can end this far beyond the flag at most, unless it is doubled. */
const BEYOND = 8;
const ARCS_SHOWN = 8;
const MOST_TERMS = 12;

/** This draws the hole from the side, with the ball, its flights, and the cubes played. */
export class GolfFairway extends Widget {
  #length = 0;
  /** These are the ends of the fairway, measured from the tee. */
  #ends = [0, 0];
  /** This is the ball's distance from the tee. */
  #ball = 0;
  /** @type {{face: string, sign: string, sum: number, ruled: string}[]} The shots so far, as a sum. */
  #terms = [];

  constructor() {
    super();
    this.setAttribute("aria-hidden", "true"); // The status line and the log say it all in words.
    new ResizeObserver(() => this.#writeSum()).observe(this);
  }

  /**
   * @param {GolfView} view
   * @param {RuleCard[]} cards
   * @param {Shot[]} line The shots to draw, which may be one ahead of the view.
   */
  show(view, cards, line = view.line) {
    const { hole, cube, roll, length } = view.hole;
    this.fill("hole", make("b", "", holeName(view, hole)), `Par ${view.pars[hole - 1]}`);
    this.#landscape(hole, length);
    this.fill("marker", tile(faceShowing(view.marker, 1)));
    this.fill("roll", tile(faceShowing(cube, roll)));
    this.fill("long", length >= 20 ? "+ 10" : "");
    this.classList.toggle("sums", doingSums());
    this.classList.remove("unrolled");

    const paths = line.map((shot) => pathOf(length, shot));
    const flights = paths.map(({ from, to }) => [from, to]);
    const upToDate = line === view.line && !view.over;
    this.#ball = upToDate ? view.total : (paths.at(-1)?.rest ?? 0);
    const ahead = upToDate ? Object.values(view.previews).flat() : [];
    const reached = [...flights.flat(), this.#ball, ...ahead.map(({ mark }) => mark)];
    this.#layOut(length, [Math.min(0, ...reached), Math.max(length + BEYOND, ...reached)]);
    const rules = [...new Set(view.hazards.map(({ rule }) => rule))];
    const widestFirst = [...view.hazards].sort((a, b) => b.last - b.first - (a.last - a.first));
    this.fill(
      "hazards",
      ...widestFirst.flatMap((hazard) => this.#hazard(hazard, cards, rules.indexOf(hazard.rule))),
    );
    const arcs = flights.map(([from, to]) => this.#arc(from, to));
    this.get("arcs", SVGSVGElement).replaceChildren(...arcs.slice(-ARCS_SHOWN));
    this.#terms = line.map((shot, index) => {
      // A power or the host may have moved the ball since the shot.
      const sum = paths[index + 1]?.from ?? this.#ball;
      const ruled = `${ruledInBrief(shot)} ${sum === paths[index].rest ? "" : "↺"}`.trim();
      const sign = signBefore(shot);
      return { face: facePlayed(view, shot), sign: index || sign !== "+" ? sign : "", sum, ruled };
    });
    this.#writeSum();

    const ball = this.get("ball");
    const left = Math.abs(length - this.#ball);
    for (const animation of ball.getAnimations()) animation.cancel();
    ball.dataset.colour = view.players[line[0]?.seat ?? view.turn ?? 0].colour[0];
    ball.classList.toggle("holed", left === 0);
    this.#stand(ball, this.#ball);
    this.#stand(this.get("gap"), Math.min(this.#ball, length));
    this.get("gap").style.width = `${this.#wide(left)}%`;
    this.get("gap").hidden = left === 0;
    this.fill("left", `${left} to go`);
  }

  /**
   * Show where a cube could take the ball.
   * @param {GolfView} view
   * @param {string | null} cube
   * @param {number} colour The face that placing it would use.
   */
  preview(view, cube, colour) {
    const digits = [...(doingSums() ? "" : (cube ?? ""))];
    /** @type {(verb: string, face: number) => number | null} */
    const lands = (verb, face) => {
      const move = `${verb} ${cube}`;
      if (!digits.length || !view.legal.includes(move)) return null;
      const preview = view.previews[move]?.[verb === "roll" ? face : 0];
      return preview?.mark ?? landing(this.#length, this.#ball, Number(digits[face]));
    };
    /** @type {(face: number, spot: number | null, kind: string) => HTMLElement[]} */
    const mark = (face, spot, kind) => {
      if (spot === null) return [];
      const element = make("i", kind, digits[face]);
      element.dataset.colour = INITIALS[face];
      this.#stand(element, spot);
      return [element];
    };
    const placed = lands("place", colour);
    const marks = digits.flatMap((_, face) => {
      const rolled = lands("roll", face);
      if (face !== colour) return mark(face, rolled, "landing");
      return [
        ...mark(face, placed, "landing placed"),
        ...mark(face, rolled === placed ? null : rolled, "landing"),
      ];
    });
    this.fill("landings", ...marks);
    this.get("aim", SVGSVGElement).replaceChildren(
      placed === null ? "" : this.#arc(this.#ball, placed),
    );
  }

  /** Give the place where a cube is shown as it is played. */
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
    sound("clatter");
    const frames = {
      transform: [turned([tilt + 800, spin - 590]), turned([tilt, spin])],
      translate: ["-220% -50%", "-120% 25%", "-60% -22%", "-15% 8%", "0 0"],
    };
    await animate(rolling, frames, 800, "cubic-bezier(.25,.6,.4,1)");
    this.fill("spotlight", tile(faceShowing(cube, value)));
    await pause(220);
  }

  /** @param {Shot} shot */
  async fly(shot) {
    const path = pathOf(this.#length, shot);
    const [from, to] = [this.#across(path.from), this.#across(path.to)];
    const value = Math.abs(path.to - path.from);
    const frames = range(17).map((step) => ({
      left: `${from + ((to - from) * step) / 16}%`,
      bottom: `${peak(value) * (1 - (step / 8 - 1) ** 2)}%`,
    }));
    sound("swing");
    await animate(this.get("ball"), frames, 380 + 30 * value, "linear");
  }

  /**
   * Carry the ball to where a rule puts it.
   * @param {number} rest Measured from the tee.
   */
  async carry(rest) {
    const to = this.#across(rest);
    await animate(this.get("ball"), [{ left: `${to}%`, bottom: 0 }], 900);
  }

  /**
   * Roll for a new hole's length, beside the marker.
   * @param {GolfView} view
   * @param {RuleCard[]} cards
   */
  async rollHole(view, cards) {
    this.show(view, cards, []);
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

  /** @type {(hole: number, length: number) => void} */
  #landscape(hole, length) {
    if (this.dataset.scenery === `${hole} ${length}`) return;
    this.dataset.scenery = `${hole} ${length}`;
    const { sky, pictures } = scenery(hole, length);
    this.style.background = sky;
    this.fill("scenery", ...pictures);
  }

  /** The first shots become one term where there is no room, so that the sum stays true. */
  #writeSum() {
    /** @type {(sign: string, what: Element, sum: number, ruled?: string) => HTMLElement} */
    const term = (sign, what, sum, ruled) =>
      make(
        "li",
        "",
        make("i", "", sign),
        what,
        make("b", "sum", `${sum}`),
        ruled ? make("b", "ruled", ruled) : "",
      );
    const line = this.get("line");
    const terms = this.#terms;
    const least = Math.max(terms.length - MOST_TERMS, 0);
    for (let folded = least; folded === least || folded < terms.length; folded += 1) {
      const rest = terms
        .slice(folded)
        .map(({ sign, face, sum, ruled }) => term(sign, tile(face), sum, ruled));
      const first = make("span", "folded", count(folded, "shot"));
      line.replaceChildren(folded ? term("", first, terms[folded - 1].sum) : "", ...rest);
      if (line.scrollWidth <= line.clientWidth) return;
    }
  }

  /** @type {(hazard: Hazard, cards: RuleCard[], tier: number) => HTMLElement[]} */
  #hazard({ rule, picture, first, last }, cards, tier) {
    const end = Math.min(last, this.#ends[1]);
    if (first > end) return [];
    const patch = make("i", `hazard ${picture}`, signOf(cards[rule].sign));
    this.#stand(patch, (first + end) / 2);
    patch.style.width = `${this.#wide(end - first + 1)}%`;
    // Signs on one spot stand at different heights, so that they do not hide each other.
    patch.style.setProperty("--tier", `${tier % 4}`);
    return [patch];
  }

  /** @type {(length: number, ends: number[]) => void} */
  #layOut(length, ends) {
    if (length === this.#length && `${ends}` === `${this.#ends}`) return;
    [this.#length, this.#ends] = [length, ends];
    this.#stand(this.get("green"), length);
    this.#stand(this.get("flag"), length);
    this.get("green").style.width = `${this.#wide(9)}%`;
    this.fill("length", `${length}`);
    const ticks = range(ends[1] + 1).map((distance) => {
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

  /** @param {number} spot Measured from the tee. */
  #across(spot) {
    return this.#wide(spot - this.#ends[0]);
  }

  /** @param {number} distance */
  #wide(distance) {
    return (100 * distance) / (this.#ends[1] - this.#ends[0]);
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
 * Say how high a shot flies, as a percentage of the sky.
 * @param {number} value
 */
const peak = (value) => 8 + 5.5 * Math.min(value, 11);

/** @type {(length: number, from: number, travel: number) => number} */
const landing = (length, from, travel) => (from > length ? from - travel : from + travel);

/**
 * Say where a shot starts, lands and ends up, each measured from the tee.
 * @type {(length: number, shot: Shot) => {from: number, to: number, rest: number}}
 */
function pathOf(length, { gap, value, flight }) {
  const from = length - gap;
  const to = flight?.mark ?? landing(length, from, value);
  return { from, to, rest: flight?.rest ?? to };
}

/** @param {Shot} shot Give the sign that joins it to the running sum. */
function signBefore({ gap, flight }) {
  if (flight?.way === "times") return "×";
  return gap < 0 === (flight?.way === "away") ? "+" : "−";
}

/** @param {Shot} shot */
function ruledInBrief({ value, flight }) {
  if (!flight) return "";
  const { travel, moved, cost } = flight;
  const signs = [
    travel !== value && "×2",
    moved && "↷",
    cost > 1 && `+${cost - 1}`,
    !cost && "free",
  ];
  return signs.filter(Boolean).join(" ");
}
