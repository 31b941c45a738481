/** The ladder's ten rungs are characters. The service names them, and this draws them. */

import { button, make, makeSvg } from "../display/dom.js";
import { catalogue } from "./catalogue.js";

/** @typedef {"calm" | "pleased" | "vexed" | "impressed"} Mood */

/** Each has a colour, the rounding of its head, and something on top. */
const LOOKS = /** @type {const} */ ([
  ["#9be07a", 13, "M16 9q-1-6-7-6 0 6 7 6 1-5 6-5 0 5-6 5"],
  ["#ff9ec4", 13, "M16 9V6M16 1.5a2.3 2.3 0 1 0 .01 0"],
  ["#6fd0f0", 4, "M11 9L8 3M21 9l3-6M8 1.5a1.5 1.5 0 1 0 .01 0M24 1.5a1.5 1.5 0 1 0 .01 0"],
  ["#ffc48a", 10, "M8 4a4 4 0 1 0 .01 0M24 4a4 4 0 1 0 .01 0"],
  ["#ffe45c", 6, "M18 1l-6 5h4l-2 4 7-6h-4z"],
  ["#b9a6ff", 11, "M16 7L9 3v7zM16 7l7-4v7z"],
  ["#a8b8c4", 3, "M10 9V3h12v6zM6 9h20"],
  ["#ff8f70", 8, "M7 11L6 3l6 5 4-7 4 7 6-5-1 8z"],
  ["#5fe0c6", 9, "M16 .5l1.6 3.2 3.4.5-2.5 2.4.6 3.4-3.1-1.6-3.1 1.6.6-3.4L11 4.2l3.4-.5z"],
  ["#f2c230", 5, "M7 10V2l5 4 4-5 4 5 5-4v8z"],
]);
const PLAIN_BOT = /** @type {const} */ (["#c9d2d8", 5, "M16 9V3M13 3h6"]);

/** @type {Record<Mood, string>} */
const FEATURES = {
  calm: "M11.5 17v1.5M20.5 17v1.5M12.5 24q3.5 2.5 7 0",
  pleased: "M9.5 18.5q2-3 4 0M18.5 18.5q2-3 4 0M11 23q5 5.5 10 0z",
  vexed: "M9.5 16l4 2M22.5 16l-4 2M12.5 25.5q3.5-3 7 0",
  impressed: "M11.5 16v2.5M20.5 16v2.5M16 22.5a2 2 0 1 0 .01 0",
};

/**
 * Give a bot's place on the ladder, from 0, or -1 if it is no character.
 * @type {(game: GameInfo, level: string | null) => number}
 */
export const placeOnLadder = (game, level) => Object.keys(game.ladder).indexOf(level ?? "");

/** @type {(place: number, mood?: Mood) => HTMLElement} */
export function characterFace(place, mood = "calm") {
  const [fill, rx, top] = LOOKS[place] ?? PLAIN_BOT;
  const picture = makeSvg("svg", { viewBox: "0 0 32 32", class: "character" });
  picture.append(
    makeSvg("path", { d: top, fill, stroke: fill }),
    makeSvg("rect", { x: 4, y: 9, width: 24, height: 21.5, rx, fill }),
    makeSvg("path", { d: FEATURES[mood], class: "features" }),
  );
  const frame = make("span", "portrait", picture);
  frame.setAttribute("aria-hidden", "true");
  return frame;
}

/**
 * Make a button for each character, weakest first.
 * @type {(game: GameInfo, pick: (level: string) => () => unknown) => HTMLElement[]}
 */
export const characterButtons = (game, pick) =>
  Object.entries(game.ladder).map(([level, about], place) => {
    const choice = button([characterFace(place), catalogue.characters[place]], pick(level));
    choice.title = about;
    choice.dataset.level = level;
    return choice;
  });
