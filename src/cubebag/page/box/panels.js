/**
 * Neighbouring faces in one plane are drawn as one flat panel. A browser's work for each frame
 * grows with the number of things placed in 3D, and this makes a full stack 5 things, not 180.
 */

import { range } from "../display/dom.js";
import { centreOf, sizeOf } from "./places.js";

/**
 * @typedef {{place: string, face: string}} Cell
 * @typedef {object} Panel Its top left corner is in cubes, as seen by someone facing it.
 * @property {string} side
 * @property {number} left
 * @property {number} top
 * @property {number} depth
 * @property {Cell[][]} rows
 */

/** @type {Record<string, (centre: ReturnType<typeof centreOf>) => number[]>} Right, down, nearer. */
const SEEN_FROM = {
  top: ({ east, south, up }) => [east, south, up],
  south: ({ east, south, up }) => [east, -up, south],
  east: ({ east, south, up }) => [-south, -up, east],
  north: ({ east, south, up }) => [-east, -up, -south],
  west: ({ east, south, up }) => [south, -up, -east],
};

/**
 * Give rectangles that cover every showing face once.
 * @param {BoxView} view
 * @returns {Panel[]}
 */
export function panelsOf(view) {
  return Object.entries(SEEN_FROM).flatMap(([side, seen]) => {
    const cells = Object.entries(view.showing)
      .filter(([, faces]) => side in faces)
      .map(([place, faces]) => ({
        place,
        face: faces[side],
        at: seen(centreOf(place, sizeOf(view))),
      }))
      .sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
    const free = new Map(cells.map((cell) => [`${cell.at}`, cell]));
    /** @type {Panel[]} */
    const panels = [];
    for (const { at } of cells) {
      if (!free.has(`${at}`)) continue;
      const [x, y, z] = at;
      panels.push({ side, left: x - 0.5, top: y - 0.5, depth: z + 0.5, rows: cutOut(free, at) });
    }
    return panels;
  });
}

/**
 * Remove a rectangle from the free cells: as wide as it can be from its corner, then as tall.
 * @param {Map<string, Cell>} free
 * @param {number[]} corner
 */
function cutOut(free, [x, y, z]) {
  let width = 1;
  while (free.has(`${[x + width, y, z]}`)) width += 1;
  const rows = [];
  for (let down = y; ; down += 1) {
    const keys = range(width).map((step) => `${[x + step, down, z]}`);
    const row = keys.flatMap((key) => free.get(key) ?? []);
    if (row.length < width) return rows;
    for (const key of keys) free.delete(key);
    rows.push(row);
  }
}
