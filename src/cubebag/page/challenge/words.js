/** Put a challenge into words. */

import { count, sumsInWords } from "../display/words.js";
import { clients, gameInfo } from "../games/catalogue.js";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @param {{number: number, began: number}} round */
export const roundOf = ({ number, began }) => `Round ${number} · ${DAY.format(began * 1000)}`;

/** @param {Challenge} challenge */
export function termsOf(challenge) {
  const { game, in_force, sums, hints } = challenge;
  const rules = [...in_force, sums && "Do the sums yourself", !hints && "No hints"];
  return [roundOf(challenge), gameInfo(game).title, ...rules].filter(Boolean).join(" · ");
}

/** @param {Challenge} challenge */
export function stateOf({ entries, closed, locked, held, ranked_by }) {
  const door = closed ? "Closed" : locked ? "No new entries" : "";
  if (!entries) return door;
  if (held) return `Waiting for Go · ${entries.length} ready`;
  const finished = entries.filter((entry) => entry.finished).length;
  const playing = closed ? "did not finish" : "playing";
  const facts = [
    door,
    entries.length ? `${finished} finished` : "Nobody has entered yet",
    finished < entries.length && `${entries.length - finished} ${playing}`,
    ranked_by === "sums" && "Ranked by sums",
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @type {(challenge: Challenge, entry: ShownRow) => string} Word what an entrant is ranked by. */
export const resultOf = (challenge, entry) =>
  entry.sums && entry.moves ? sumsInWords(entry.sums) : scoreOf(challenge, entry);

/** @type {(round: {game: string, closed: boolean}, entry: TermCell | ShownRow) => string} */
export function scoreOf({ game, closed }, { finished, score, moves }) {
  if (finished) return clients[game].resultAlone(score, moves);
  if (closed) return "did not finish";
  return moves ? clients[game].progressAlone(score, moves) : "ready";
}

/** @param {ShownRow} entry What stands beside a result. */
export const asideOf = ({ hints, taken_back }) =>
  [hints && count(hints, "hint"), taken_back && count(taken_back, "take-back")]
    .filter(Boolean)
    .join(" · ");
