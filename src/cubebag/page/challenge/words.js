/** Put a challenge into words. */

import { count } from "../display/words.js";
import { clients, gameInfo } from "../games/catalogue.js";

/** @param {Challenge} challenge */
export const termsOf = ({ game, in_force, sums, hints }) =>
  [gameInfo(game).title, ...in_force, sums && "Do the sums yourself", !hints && "No hints"]
    .filter(Boolean)
    .join(" · ");

/** @param {Challenge} challenge */
export function stateOf({ entries, closed, locked }) {
  const door = closed ? "Closed" : locked ? "No new entries" : "";
  if (!entries) return door;
  const finished = entries.filter((entry) => entry.finished).length;
  const playing = closed ? "did not finish" : "playing";
  const facts = [
    door,
    entries.length ? `${finished} finished` : "Nobody has entered yet",
    finished < entries.length && `${entries.length - finished} ${playing}`,
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @type {(challenge: Challenge, entry: ShownRow) => string} */
export function resultOf({ game, closed }, { finished, score, moves }) {
  if (finished) return clients[game].resultAlone(score, moves);
  if (closed) return "did not finish";
  return moves ? clients[game].progressAlone(score, moves) : "ready";
}

/** @param {ShownRow} entry What stands beside a result. */
export const asideOf = ({ hints, taken_back }) =>
  [hints && count(hints, "hint"), taken_back && count(taken_back, "take-back")]
    .filter(Boolean)
    .join(" · ");
