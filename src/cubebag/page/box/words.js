/** Put Box into words. */

import { faceInWords, tile, tiles } from "../display/faces.js";
import { count, listed } from "../display/words.js";
import { nameOf } from "../invent/lines.js";
import { ENDED_BY_HAND, endedByHand, playsOf, powerName, powerOf } from "../play/powers.js";
import { banOn, canTake, columnOf, facesAt, sizeOf, topOf } from "./places.js";

/** @typedef {GameClient<BoxView>} Client */

/** @param {BoxView} view */
export const cubesLeft = (view) => sizeOf(view) ** 3 - view.taken.length;

/** @type {Client["status"]} */
export function status(view, host) {
  const seat = view.turn ?? 0;
  const go = `${host.whose(seat)} go`;
  const need = tile(view.needs[seat] ?? "blank");
  return view.stuck[seat]
    ? [`${go}: no `, need, view.should_block ? " is left, so block" : " is left"]
    : [`${go}: find `, need];
}

/** @type {Client["result"]} */
export function result(view) {
  if (endedByHand(view)) return ENDED_BY_HAND;
  const [winner] = view.winners;
  if (view.needs[winner] === null) {
    const { faces } = view.hunts[winner];
    const colours = view.rules.colours === 1 ? "" : ` in ${view.rules.colours} colours`;
    return `First to collect ${faces[0][1]} to ${faces[faces.length - 1][1]}${colours}, after ${count(view.ply, "move")}.`;
  }
  return "The stack ran out, so the most cubes kept wins.";
}

/** @type {Client["score"]} */
export const score = (view, seat) => count(view.scores[seat], "cube");

/** @type {Client["resultAlone"]} */
export const resultAlone = (kept, moves) => `${kept} kept in ${count(moves, "take")}`;

/** @type {Client["progressAlone"]} */
export const progressAlone = (kept) => `${kept} kept so far`;

/** @type {Client["rank"]} */
export const rank = (view, seat) => -view.scores[seat];

/** @type {Client["moveName"]} */
export const moveName = (view, move) =>
  powerOf(view, move) ? powerName() : [`${move} `, tiles(facesAt(view, topOf(view, move)))];

/**
 * Say why the server does not list this cube among the legal moves.
 * @param {BoxView} view
 * @param {string} place
 */
export function whyNot(view, place) {
  if (topOf(view, columnOf(place)) !== place) return "A cube is on top of it";
  if (banOn(view, place) !== undefined) return "Banned";
  return facesAt(view, place).length === 1 ? "Only one face shows" : "Only two faces show";
}

/**
 * Say what invented rules would make of taking a cube.
 * @type {(view: BoxView, place: string, cards: RuleCard[]) => string}
 */
export function foreseen(view, place, cards) {
  const ban = banOn(view, place);
  if (ban !== undefined) return `Banned, by ${nameOf(cards[ban])}.`;
  const rules = (canTake(view, place) && view.foreseen[columnOf(place)]) || [];
  const effects = (/** @type {boolean} */ certain) => {
    const some = rules.filter(({ sure }) => sure === certain).map(({ rule }) => cards[rule]);
    const says = some.map(({ title, effect }) => `${effect}${title && ` (${title})`}`);
    return listed([...new Set(says)]);
  };
  const [sure, perhaps] = [true, false].map(effects);
  return [sure && `Then ${sure}.`, perhaps && `Perhaps ${perhaps}.`].filter(Boolean).join(" ");
}

/**
 * @param {BoxView} view
 * @param {string} place
 */
export function describeCube(view, place) {
  const faces = listed(facesAt(view, place).map(faceInWords));
  return `${columnOf(place)}, level ${place.slice(3)}, shows ${faces}.`;
}

/** @param {string} side */
const facing = (side) => (/** @type {BoxView} */ view) =>
  Object.keys(view.showing)
    .filter((place) => side in view.showing[place])
    .sort((a, b) => b[3].localeCompare(a[3]) || a.localeCompare(b))
    .map(
      (place) =>
        `${columnOf(place)}, level ${place[3]}: ${faceInWords(view.showing[place][side])}.`,
    );

/** @type {Client["questions"]} */
export const questions = {
  Scores: (view, host) => [
    ...view.needs.map((need, seat) => {
      const next = need
        ? `needs ${faceInWords(need)}${view.stuck[seat] ? ", but none is left" : ""}`
        : "finished";
      const owed = view.owed[seat] ? ` Goes to miss: ${view.owed[seat]}.` : "";
      return `${host.name(seat)}: ${score(view, seat)} kept, ${next}.${owed}`;
    }),
    ...(view.direction < 0 ? ["Play goes round backwards."] : []),
    `${count(cubesLeft(view), "cube")} left.`,
  ],
  "Cubes to take": (view) => playsOf(view).map((column) => describeCube(view, topOf(view, column))),
  "Needed faces showing": (view, host) =>
    view.needs.flatMap((need, seat) => {
      if (!need) return [];
      const places = Object.keys(view.showing).filter((place) =>
        facesAt(view, place).includes(need),
      );
      const where = places.map((place) => `${columnOf(place)} level ${place[3]}`);
      return `${host.whose(seat)} ${faceInWords(need)}: ${listed(where) || "none shows"}.`;
    }),
  "Top faces": facing("top"),
  "South faces": facing("south"),
  "East faces": facing("east"),
  "North faces": facing("north"),
  "West faces": facing("west"),
};

/** @type {Client["moment"]} A gamble that pays is a moment, and so is a block. */
export function moment(before, after) {
  const { seat, column, level, kept, need } = after.recent[after.recent.length - 1];
  const showed = facesAt(before, `${column}/${level}`);
  if (kept) return showed.includes(need) ? null : { seat, good: true };
  const against = before.needs.findIndex((face) => face && showed.includes(face));
  return against < 0 || against === seat ? null : { seat, good: true, against };
}
