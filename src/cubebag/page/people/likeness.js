/** Compare a name as it is typed, in the way that `alike` in `core/names.py` does. */

import { catalogue } from "../games/catalogue.js";

/** @param {string} name */
const asLatin = (name) =>
  [...name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "")]
    .map((letter) => catalogue.as_latin[letter] ?? letter)
    .join("")
    .trim()
    .replace(/\s+/g, " ");

/** @type {((name: string) => string)[]} One ignores case, and one takes a capital I for an l. */
const READINGS = [
  (name) => asLatin(name.toLowerCase()),
  (name) => asLatin(name).replaceAll("I", "l"),
];

/** @type {(one: string, other: string) => boolean} */
export const alike = (one, other) => READINGS.some((read) => read(one) === read(other));
