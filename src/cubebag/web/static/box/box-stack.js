import { make, range, Widget } from "../shared/dom.js";
import { tile } from "../shared/faces.js";
import { Camera, UNIT } from "./camera.js";
import { canTake, centreOf, columnOf, FILES, sizeOf } from "./places.js";

const OUTWARD = { top: [0, 0], south: [0, 1], east: [1, 0], north: [0, -1], west: [-1, 0] };

/** The stack on its Lazy Susan, in CSS 3D. Only the showing faces are drawn. */
export class BoxStack extends Widget {
  camera = new Camera(this, this.get("world"));
  /** @type {Map<string, HTMLElement>} By place, side and face. */
  #faces = new Map();
  #size = 0;
  #height = 0;

  /**
   * @param {BoxView} view
   * @param {{chosen: string | null, wanted: string[]}} marks
   */
  show(view, { chosen, wanted }) {
    const isNew = !this.#size;
    if (isNew) this.#letter(sizeOf(view));
    const gone = new Map(this.#faces);
    let radius = 1.5;
    for (const [place, sides] of Object.entries(view.showing)) {
      const { east, south } = centreOf(place, this.#size);
      radius = Math.max(radius, Math.hypot(Math.abs(east) + 0.5, Math.abs(south) + 0.5));
      for (const [side, face] of Object.entries(sides)) {
        const key = `${place} ${side} ${face}`;
        const element = this.#faces.get(key) ?? this.#addFace(key, place, side, face);
        gone.delete(key);
        element.classList.toggle("free", canTake(view, place));
        element.classList.toggle("chosen", place === chosen);
        element.classList.toggle("wanted", wanted.includes(face));
      }
    }
    for (const [key, element] of gone) {
      element.remove();
      this.#faces.delete(key);
    }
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
   * How many pixels a cube must rise from here to be seen over the whole stack.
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

  /** @type {(key: string, place: string, side: string, face: string) => HTMLElement} */
  #addFace(key, place, side, face) {
    const element = tile(face);
    element.classList.add("solid", side);
    element.dataset.place = place;
    this.put(element, place);
    this.#faces.set(key, element);
    return element;
  }

  /** @param {number} size */
  #letter(size) {
    this.#size = size;
    const susan = this.get("susan");
    this.style.setProperty("--edge-cubes", `${size}`);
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
