/** Draw cubes. A face is written as in a view: "r0", or "blank". */

import { make, pictured, range } from "./dom.js";

export const COLOURS = ["red", "orange", "yellow", "green", "blue", "purple"];
export const INITIALS = "roygbp";

/** @param {string} cube A cube's name. */
export const facesOf = (cube) =>
  range(6).map((colour) => (cube === "wild" ? "blank" : INITIALS[colour] + cube[colour]));

/** @param {string} face */
export const faceInWords = (face) =>
  face === "blank" ? face : `${COLOURS[INITIALS.indexOf(face[0])]} ${face[1]}`;

/** @param {string} face */
export function tile(face) {
  const element = make("span", "face", face === "blank" ? "" : face[1]);
  element.dataset.colour = face === "blank" ? face : face[0];
  element.dataset.face = face;
  return pictured(element, faceInWords(face));
}

/** @param {string[]} faces */
export function tiles(faces) {
  const element = make("span", "faces", ...faces.map(tile));
  return pictured(element, faces.map(faceInWords).join(", "));
}

/**
 * Draw a sentence from the server, where each part is a text or a list of faces.
 * @param {(string | string[])[]} parts
 * @returns {Phrase}
 */
export const drawn = (parts) =>
  parts.map((part) => (typeof part === "string" ? part : part[1] ? tiles(part) : tile(part[0])));

/**
 * Draw a player's colour and its symbol.
 * @param {string | null} colour
 */
export function badge(colour) {
  const element = make("span", "face badge");
  element.dataset.colour = colour?.[0] ?? "none";
  return pictured(element, colour ?? "no colour yet");
}

/**
 * These are a die's sides, in the order that puts opposite colours opposite, with the turn that
 * shows each.
 */
export const SIDES = {
  top: [-90, 0],
  south: [0, 0],
  east: [0, -90],
  bottom: [90, 0],
  north: [0, 180],
  west: [0, 90],
};

/** @param {number[]} angles Tilt and spin, in degrees. */
export const turned = ([tilt, spin]) => `rotateX(${tilt}deg) rotateY(${spin}deg)`;

/**
 * Draw a whole cube in 3D.
 * @param {string[]} faces In the order of `SIDES`.
 */
export function die(faces) {
  const sides = Object.keys(SIDES).map((side, index) => {
    const element = tile(faces[index]);
    element.classList.add("solid", side);
    return element;
  });
  const element = make("span", "die", ...sides);
  element.setAttribute("aria-hidden", "true");
  return element;
}
