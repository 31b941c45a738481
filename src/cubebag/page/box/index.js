import { BoxBoard } from "./box-board.js";

export {
  moment,
  moveName,
  progressAlone,
  questions,
  rank,
  result,
  resultAlone,
  score,
  status,
} from "./words.js";

/** @param {Host} host */
export const board = (host) => new BoxBoard(host);
