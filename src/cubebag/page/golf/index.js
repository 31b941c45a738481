import { GolfBoard } from "./golf-board.js";
import { wholeCard } from "./golf-card.js";

export { doingSums } from "./sums.js";
export {
  aboutScore,
  moment,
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
