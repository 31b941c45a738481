import { clone, make } from "../common/dom.js";
import { tile } from "../common/faces.js";
import { GolfBoard } from "./golf-board.js";
import { wholeCard } from "./golf-card.js";

export {
  aboutScore,
  doingSums,
  moveName,
  progressAlone,
  questions,
  rank,
  result,
  resultAlone,
  score,
  spoilerFree,
  status,
} from "./words.js";

/** @param {Host} host */
export const board = (host) => new GolfBoard(host);

export const card = wholeCard;

export function art() {
  const cubes = make("div", "cubes", tile("b9"), tile("o6"), tile("p3"));
  return make("div", "golf-art", clone("golf-scenery"), clone("golf-art"), cubes);
}
