/** Animate at the player's pace, in a way that can always be cut short. */

import { pace } from "../settings/preferences.js";
import { make, range } from "./dom.js";
import { INITIALS } from "./faces.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Set<Animation>} */
const running = new Set();
let haste = 1;

export const isStill = () => reduced.matches || pace().motion === 0;

/** @param {number} factor How much faster than usual to go; Infinity finishes everything now. */
export function hurry(factor) {
  haste = factor;
  if (factor === Infinity) for (const animation of running) animation.finish();
}

/**
 * Move an element, and leave it at the last frame. With reduced motion it jumps there.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {number} milliseconds
 */
export function animate(element, frames, milliseconds, easing = "ease-in-out") {
  const duration = reduced.matches ? 0 : (milliseconds * pace().motion) / haste;
  return finished(element.animate(frames, { duration, easing, fill: "forwards" }));
}

/**
 * Give the player time to read what has happened, even with reduced motion.
 * @param {number} milliseconds
 */
export function pause(milliseconds) {
  return finished(document.body.animate(null, (milliseconds * pace().motion) / haste));
}

/** @param {Animation} animation */
async function finished(animation) {
  running.add(animation);
  // An animation of no length is finished now, or it would wait for a frame. A hidden tab gets none.
  if (!animation.effect?.getTiming().duration) animation.finish();
  await animation.finished.catch(() => {});
  running.delete(animation);
}

/** A flight carries something over the page, from one element's place to another's. */
export class Flight {
  /**
   * @param {HTMLElement} cargo
   * @param {DOMRect} from
   * @param {number} size The cargo's own width.
   */
  constructor(cargo, from, size) {
    this.size = size;
    this.element = make("div", "flight", cargo);
    this.element.setAttribute("aria-hidden", "true");
    this.element.style.setProperty("--size", `${size}px`);
    Object.assign(this.element.style, this.#at(from));
    document.body.append(this.element);
  }

  /**
   * @param {DOMRect} place
   * @param {number} milliseconds
   */
  async to(place, milliseconds) {
    if (place.width) await animate(this.element, [this.#at(place)], milliseconds);
  }

  end() {
    this.element.remove();
  }

  /** @param {DOMRect} place */
  #at({ x, y, width, height }) {
    const scale = `${Math.min(width, height) / this.size}`;
    return {
      translate: `${x + (width - this.size) / 2}px ${y + (height - this.size) / 2}px`,
      scale,
    };
  }
}

/**
 * Send down a shower of little cubes.
 * @param {Element} parent
 */
export function celebrate(parent, pieces = 60) {
  if (isStill()) return;
  const shower = make("div", "shower");
  parent.append(shower);
  const falls = range(pieces).map((index) => {
    const piece = make("i", "");
    piece.dataset.colour = INITIALS[index % INITIALS.length];
    piece.style.left = `${Math.random() * 100}%`;
    shower.append(piece);
    const drift = `${(Math.random() - 0.5) * 160}px ${shower.clientHeight + 40}px`;
    const fall = { translate: ["0 0", drift], rotate: ["0deg", `${Math.random() * 900 - 450}deg`] };
    const timing = { duration: 1300 + Math.random() * 1200, delay: Math.random() * 700 };
    return piece.animate(fall, { ...timing, easing: "ease-in" }).finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}
