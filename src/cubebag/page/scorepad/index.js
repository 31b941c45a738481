export { wholeCard as card } from "../golf/golf-card.js";
export { aboutScore, rank, result, resultAlone, score } from "../golf/words.js";
export { ScorePad as Area } from "./score-pad.js";
