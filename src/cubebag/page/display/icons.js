/** Draw small line pictures, so that a button can be understood without its words. */

import { makeSvg } from "./dom.js";

const ICONS = {
  again: "M19 10a7.5 7.5 0 1 0-.5 6M20 4.5V10h-5.5",
  cross: "M6 6l12 12M18 6L6 18",
  look: "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  next: "M4 12h15M13 5l7 7-7 7",
  range: "M3 7v10M21 7v10M3 12h18",
  phone: "M7 3h10v18H7zM11 17.5h2",
  plus: "M12 5v14M5 12h14",
  share: "M12 15V3M8 7l4-4 4 4M6 11H5v10h14V11h-1",
  smile: "M12 3a9 9 0 1 0 .01 0M9 9.5v.5M15 9.5v.5M8 14q4 4 8 0",
  speaker: "M4 9v6h4l5 4V5L8 9zM16.5 9q2 3 0 6M19.5 6q4 6 0 12",
  wand: "M4 20L14 10M17 3v3M17 10v3M12.5 4.5l1.5 1.5M19 8h3M20 3.5l-1.5 1.5",
};

/** @param {string} path Its lines, on a square of side 24. */
export function linePicture(path) {
  const picture = makeSvg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" });
  picture.append(makeSvg("path", { d: path }));
  return picture;
}

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export const icon = (name) => linePicture(ICONS[name]);
