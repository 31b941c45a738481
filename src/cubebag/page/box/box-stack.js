import { keyed, make, range, Widget } from "../display/dom.js";
import { tile } from "../display/faces.js";
import { Camera, UNIT } from "./camera.js";
import { panelsOf } from "./panels.js";
import { banOn, canTake, centreOf, columnOf, FILES, sizeOf } from "./places.js";

const OUTWARD = { top: [0, 0], south: [0, 1], east: [1, 0], north: [0, -1], west: [-1, 0] };

/** This draws the stack on its Lazy Susan, in CSS 3D. Only the showing faces are drawn. */
export class BoxStack extends Widget {
  camera = new Camera(this, this.get("world"));
  #size = 0;
  #height = 0;

  /**
   * @param {BoxView} view
   * @param {{chosen: string | null, played: string | null, wanted: string | null}} marks
   */
  show(view, { chosen, played, wanted }) {
    const isNew = !this.#size;
    if (isNew) this.#letter(sizeOf(view));
    const panels = panelsOf(view);
    const keys = panels.map((panel) => JSON.stringify(panel));
    keyed(this.get("panels"), keys, (index) => drawPanel(panels[index]));
    for (const face of this.get("panels").querySelectorAll("span")) {
      const place = face.dataset.place ?? "";
      face.classList.toggle("free", canTake(view, place));
      face.classList.toggle("banned", banOn(view, place) !== undefined);
      face.classList.toggle("chosen", place === chosen);
      face.classList.toggle("played", place === played);
      face.classList.toggle("wanted", face.dataset.face === wanted);
    }
    const reaches = Object.keys(view.showing).map((place) => {
      const { east, south } = centreOf(place, this.#size);
      return Math.hypot(Math.abs(east) + 0.5, Math.abs(south) + 0.5);
    });
    const radius = Math.max(1.5, ...reaches);
    this.#height = Math.max(...view.heights);
    this.camera.fit(Math.max(this.#height, 1), view.over ? this.#size * 0.71 : radius, isNew);
  }

  /**
   * Turn so that a cube's showing sides can be seen.
   * @param {BoxView} view
   * @param {string} place
   */
  turnTo(view, place) {
    let { east, south } = centreOf(place, this.#size);
    for (const side of Object.keys(view.showing[place] ?? {})) {
      const [x, z] = OUTWARD[/** @type {keyof typeof OUTWARD} */ (side)];
      east += 6 * x;
      south += 6 * z;
    }
    this.camera.face(east, south);
  }

  /**
   * Put something where a cube is, or was.
   * @param {HTMLElement} element
   * @param {string} place
   */
  put(element, place) {
    const { east, south, up } = centreOf(place, this.#size);
    element.style.translate = `${(east - 0.5) * UNIT}px ${(-up - 0.5) * UNIT}px ${south * UNIT}px`;
    this.get("world").append(element);
  }

  /**
   * Say how many pixels a cube must rise from here to be seen over the whole stack.
   * @param {string} place
   */
  clearance(place) {
    return Math.max(this.#height - centreOf(place, this.#size).up + 0.2, 0.8) * UNIT;
  }

  /**
   * Stand a flag where a cube was taken, tall enough to be seen from any side.
   * @param {string | null} place
   * @param {string} colour
   */
  flag(place, colour = "") {
    const flag = this.get("flag");
    flag.hidden = !place;
    if (!place) return;
    flag.dataset.colour = colour[0];
    flag.style.setProperty("--rise", `${this.clearance(place)}px`);
    this.fill("flag-text", columnOf(place));
    this.put(flag, place);
  }

  /** @param {number} size */
  #letter(size) {
    this.#size = size;
    const susan = this.get("susan");
    this.camera.susan = size / Math.SQRT2 + 0.7;
    this.style.setProperty("--side", `${size * UNIT}px`);
    this.style.setProperty("--susan", `${2 * this.camera.susan * UNIT}px`);
    const files = [...FILES.slice(0, size)];
    const ranks = range(size).map((rank) => `${rank + 1}`);
    // Each edge reads from left to right for someone standing at it.
    const edges = [files, [...ranks].reverse(), [...files].reverse(), ranks];
    for (const [quarter, labels] of edges.entries()) {
      const edge = make("div", "", ...labels.map((label) => make("span", "", label)));
      edge.style.rotate = `${quarter * 90}deg`;
      susan.append(edge);
    }
  }
}
customElements.define("box-stack", BoxStack);

/** @param {import("./panels.js").Panel} panel */
function drawPanel({ side, left, top, depth, rows }) {
  const faces = rows.flat().map(({ place, face }) => {
    const element = tile(face);
    element.classList.add("solid");
    element.dataset.place = place;
    return element;
  });
  const panel = make("div", side, ...faces);
  const offset = [left, top, depth].map((cubes) => `${cubes * UNIT}px`);
  panel.style.width = `${rows[0].length * UNIT}px`;
  panel.style.transform = `var(--facing) translate3d(${offset})`;
  return panel;
}
