/** Tell the moves that use a power from those that play a cube. The server lists both. */

import { pictureOfWord } from "../invent/pictures.js";

/** @type {(view: View, move: string | null | undefined) => ViewJson["powers"][0] | undefined} */
export const powerOf = (view, move) => view.powers.find((power) => power.move === move);

/** @param {View} view Give its legal moves that play a cube. */
export const playsOf = (view) => view.legal.filter((move) => !powerOf(view, move));

/** @param {View} view Say whether its latest move was the use of a power. */
export const usedPower = ({ ply, rulings }) =>
  rulings.some((one) => one.ply === ply && one.what === "used");

/** @returns {Phrase} This stands where a list of moves would draw a cube. */
export const powerName = () => [pictureOfWord("may"), " Power"];

/** @param {View} view Give the last line of the log for each rule that its latest move brought on. */
export function rulesMet(view) {
  const lines = view.log.filter(({ ply, ruling }) => ply === view.ply && ruling?.rule != null);
  return [...new Map(lines.map((line) => [line.ruling?.rule ?? 0, line]))];
}

/** @param {View} view */
export const endedByHand = (view) => view.rulings.some(({ what }) => what === "end");

export const ENDED_BY_HAND = "The host ended the game, so the scores as they stood decide it.";
