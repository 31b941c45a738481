import { make, pictured } from "../display/dom.js";
import { COLOURS, faceInWords, facesOf, tile, tiles } from "../display/faces.js";
import { listed } from "../display/words.js";

/**
 * Give a seat's colour as a place in the wheel, which is also its place in a cube's name.
 * @param {GolfView} view
 * @param {number} seat
 */
export const colourOf = (view, seat) => COLOURS.indexOf(view.players[seat].colour);

/**
 * @param {string} cube
 * @param {number} value
 */
export const faceShowing = (cube, value) => facesOf(cube)[cube.indexOf(`${value}`)];

/**
 * @param {GolfView} view
 * @param {Shot} shot
 */
export const facePlayed = (view, { cube, rolled, value, seat }) =>
  rolled ? faceShowing(cube, value) : facesOf(cube)[colourOf(view, seat)];

/**
 * Give a hand from its lowest digit to its highest.
 * @param {GolfView} view
 * @param {number} seat
 */
export function sortedHand(view, seat) {
  const colour = colourOf(view, seat);
  return [...view.hands[seat]].sort((a, b) => (a[colour] + a).localeCompare(b[colour] + b));
}

/**
 * @param {string} cube
 * @param {number} colour
 */
function split(cube, colour) {
  const others = facesOf(cube);
  const [own] = others.splice(colour, 1);
  return { own, others: others.sort((a, b) => a[1].localeCompare(b[1])) };
}

/**
 * Draw a cube with its own-colour digit large, and its other five small.
 * @param {string} cube
 * @param {number} colour
 */
export function cubePicture(cube, colour) {
  const { own, others } = split(cube, colour);
  const picture = make("span", "golf-cube", tile(own), tiles(others));
  return pictured(picture, cubeInWords(cube, colour));
}

/**
 * @param {string} cube
 * @param {number} colour
 */
export function cubeInWords(cube, colour) {
  const { own, others } = split(cube, colour);
  return `${faceInWords(own)}, with ${listed(others.map((face) => face[1]))}`;
}
