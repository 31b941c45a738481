/** A place is one cube's position, written as in a view: its column and level, such as "a1/6". */

export const FILES = "abcdef";

/** @param {BoxView} view */
export const sizeOf = (view) => Number(view.rules.size);

/** @param {string} place */
export const columnOf = (place) => place.slice(0, 2);

/**
 * Give the place of a column's top cube, which is level 0 if it has none.
 * @param {BoxView} view
 * @param {string} column
 */
export function topOf(view, column) {
  const index = (Number(column[1]) - 1) * sizeOf(view) + FILES.indexOf(column[0]);
  return `${column}/${view.heights[index]}`;
}

/**
 * Give the centre of a place, in cubes from the middle of the Lazy Susan.
 * @param {string} place
 * @param {number} size
 */
export function centreOf(place, size) {
  const middle = (size - 1) / 2;
  return {
    east: FILES.indexOf(place[0]) - middle,
    south: middle - (Number(place[1]) - 1),
    up: Number(place.slice(3)) - 0.5,
  };
}

/**
 * @param {BoxView} view
 * @param {string} place
 */
export const canTake = (view, place) =>
  view.legal.includes(columnOf(place)) && topOf(view, columnOf(place)) === place;

/**
 * Give the invented rule that bans a cube, if one does.
 * @type {(view: BoxView, place: string) => number | undefined}
 */
export const banOn = (view, place) =>
  view.bans.find(({ move }) => topOf(view, move) === place)?.rule;

/**
 * @param {BoxView} view
 * @param {string} place
 */
export const facesAt = (view, place) => Object.values(view.showing[place] ?? {});
