/**
 * Work out which cube a press means. An event's own target will not do: browsers move it for a
 * finger.
 */

import { range } from "../display/dom.js";

/** A press this many pixels from a cube that can be taken is meant for it. */
const NEAR_MISS = 8;
const DIRECTIONS = range(16).map((step) => (step * Math.PI) / 8);

/**
 * @param {number} x
 * @param {number} y
 * @returns {string | null} A place.
 */
export function placeAt(x, y) {
  const under = faceAt(x, y);
  const face = isFree(under) ? under : (freeFaceNear(x, y, reachFrom(under, x, y)) ?? under);
  return face?.getAttribute("data-place") ?? null;
}

/** @type {(x: number, y: number) => Element | undefined} */
const faceAt = (x, y) => document.elementFromPoint(x, y)?.closest("[data-place]") ?? undefined;

/** @param {Element} [face] */
const isFree = (face) => face?.classList.contains("free");

/**
 * However small a face is drawn, its middle is its own.
 * @type {(face: Element | undefined, x: number, y: number) => number}
 */
function reachFrom(face, x, y) {
  if (!face) return NEAR_MISS;
  const { left, top, width, height } = face.getBoundingClientRect();
  return Math.min(NEAR_MISS, Math.hypot(left + width / 2 - x, top + height / 2 - y));
}

/** @type {(x: number, y: number, reach: number) => Element | undefined} */
function freeFaceNear(x, y, reach) {
  for (let radius = 2; radius <= reach; radius += 2) {
    for (const angle of DIRECTIONS) {
      const face = faceAt(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      if (isFree(face)) return face;
    }
  }
}
