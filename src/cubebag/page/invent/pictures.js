/** Draw a picture for each word of an invented rule, so that its chip needs no reading. */

import { make } from "../display/dom.js";
import { badge, tile } from "../display/faces.js";
import { linePicture } from "../display/icons.js";

const CUBE = "M4 8h11v11H4z";
const FLAG = "M17 20V4l5 2.5L17 9";
const DIE = "M12 3l9 5-5 12-12-6zM11 9v.1M13 14v.1";

/** These are the lines of each word's picture, by the word's name. */
const LINES = {
  kept: `${CUBE}M13 6l3 3 6-7`,
  discarded: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  sure: "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  gamble: "M3 3h18v18H3zM9 9.5a3 3 0 1 1 4.5 2.5q-1.5 1-1.5 2M12 17.5v.1",
  block: "M12 2l8 3v7q0 7-8 10-8-3-8-10V5z",
  odd: "M3 3h18v18H3zM7.5 7.5v.1M12 12v.1M16.5 16.5v.1",
  even: "M3 3h18v18H3zM8 8v.1M16 8v.1M8 16v.1M16 16v.1",
  level: "M3 21h18v-6H3zM6 15V9h12v6M9 9V3h6v6",
  leading: "M4 19V6l5 5 3-7 3 7 5-5v13z",
  behind: "M2 19h17q3 0 3-4v-4M19 8l3 3 1-4M16 19a7 7 0 1 0-12-1M10 15a2 2 0 1 0-2-2",
  rolled: DIE,
  placed: "M7 12h10v9H7zM12 2v7M8.5 5.5L12 9l3.5-3.5",
  from: `M4 17a2 2 0 1 0 .01 0M8 19h6${FLAG}`,
  shot: "M19 2L9 19l-6-1v3h7M17 17a2 2 0 1 0 .01 0",
  hole: "M11 18V3l8 3.5-8 3.5M11 15a8 3 0 1 0 .01 0",
  again: "M19 10a7.5 7.5 0 1 0-.5 6M20 4.5V10h-5.5",
  miss: "M3 12h8l-8 9h8M14 3h7l-7 8h7",
  skip: "M2 17Q12-1 21 15M22 9l-1 6-6-1M12 17a2 2 0 1 0 .01 0",
  reverse: "M3 8h17M16 4l4 4-4 4M21 17H4M8 13l-4 4 4 4",
  gain: "M7 22V2M17 22V2M7 6h10M7 12h10M7 18h10",
  lose: "M17 4q-12-2-11 4t7 4 6 5-14 3M17 4l4-2M17 4l4 1",
  steal: "M2 9q10-5 20 0v5q-5 5-10 0-5 5-10 0zM6.5 11.5h2M15.5 11.5h2",
  banned: "M12 3a9 9 0 1 0 .01 0M5.7 5.7l12.6 12.6",
  penalty: "M2 13h8M6 9v8M14 8l4-3v15",
  free: "M4 11h16v10H4zM3 7h18v4H3zM12 7v14M12 7Q6 0 7 7M12 7q6-7 5 0",
  double: "M2 20Q7 2 12 20 17 2 22 20",
  gimme: "M12 3a2.5 2.5 0 1 0 .01 0M12 10v5M9.5 13l2.5 2.5 2.5-2.5M4 17v4h16v-4",
  tee: "M5 4a2.5 2.5 0 1 0 .01 0M2 11h6l-3 3v7M22 14H11M15 10l-4 4 4 4",
  back: "M8 3L3 8l5 5M3 8h11a6 6 0 0 1 0 12H9",
  beside: "M2 8h9v9H2zM13 8h9v9h-9z",
  score: "M5 5v14M10 5v14M15 5v14M20 5v14M2 16l20-8",
  extra: `${CUBE}M19 2v6M16 5h6`,
  same: "M2 7h7v10H2zM15 7h7v10h-7zM11 10h2M11 14h2",
  swap: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  pass: "M3 12h13M11 7l5 5-5 5M20 5v14",
  say: "M3 4h18v12H11l-5 5v-5H3zM8 10h8",
  multiply: "M5 5l14 14M19 5L5 19",
  subtract: `M13 12H2M6 8l-4 4 4 4${FLAG}`,
  mulligan: "M5 10a7.5 7.5 0 1 1 .5 6M4 4.5V10h5.5M12.5 10.5a1.5 1.5 0 1 0 .01 0",
  // These are the parts that go with any word.
  last: "M12 3a9 9 0 1 0 .01 0M12 7v5H8",
  may: "M12 2l3 6.5 7 1-5 5 1 7-6-3.5-6 3.5 1-7-5-5 7-1z",
  limit: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
  who: "M12 3a4 4 0 1 0 .01 0M4 21q0-7 8-7t8 7",
  next: "M7 4a3.5 3.5 0 1 0 .01 0M1 20q0-6 6-6t6 6M15 10h7M19 7l3 3-3 3",
  leader: "M4 19V6l5 5 3-7 3 7 5-5v13z",
  trailer: "M3 4h6v6h6v6h6v5H3z",
  rivals: "M7 5a3 3 0 1 0 .01 0M17 5a3 3 0 1 0 .01 0M1 20q0-6 5.5-6t5.5 6q0-6 5.5-6t5.5 6",
  anyone: "M6 3l13 10-6 1 3 6-3 1-3-6-4 4z",
  // These are what only the host can do.
  up: "M12 5v14M5 12h14",
  down: "M5 12h14",
  end: "M5 22V3h15v10H5M10 3v10M15 3v10M5 8h15",
  host: "M10 3l8 8-4 4-8-8zM10 11l-7 7M12 21h10",
};

/**
 * Draw the real thing that a condition is about, or else its own small picture.
 * @param {Condition} word
 * @param {string} [value]
 */
export function pictureOf(word, value = word.takes[Math.min(7, word.takes.length - 1)] ?? "") {
  /** @type {Record<string, () => HTMLElement>} */
  const things = {
    blank: () => tile("blank"),
    face: () => badge(value),
    digit: () => tile(`b${value}`),
    spot: () => make("i", value ? "rule-spot" : "rule-spot past", value),
  };
  const picture = things[word.picture]?.() ?? pictureOfWord(word.name);
  picture.setAttribute("aria-hidden", "true"); // Its words stand beside it.
  return picture;
}

/** @param {string} name A word that has no picture yet gets a question mark. */
export function pictureOfWord(name) {
  const picture = linePicture(LINES[/** @type {keyof typeof LINES} */ (name)] ?? LINES.gamble);
  picture.classList.add("word-picture");
  return picture;
}
