/** Put Golf into words. */

import { count } from "../display/words.js";
import { gameInfo } from "../games/catalogue.js";
import { ENDED_BY_HAND, endedByHand, powerName, powerOf } from "../play/powers.js";
import { colourOf, cubeInWords, cubePicture, sortedHand } from "./cubes.js";
import { parseMove } from "./moves.js";
import { doingSums } from "./sums.js";
import { handicapsOf, totalsOf } from "./totals.js";

/** @typedef {GameClient<GolfView>} Client */

/** @type {(score: number, par: number) => string} */
export const scoreName = (score, par) => gameInfo("golf").score_names[score - par] ?? `${score}`;

/** @type {(view: GolfView, move: string, cards: RuleCard[]) => RuleCard | undefined} */
export const banOn = (view, move, cards) =>
  cards[view.bans.find((ban) => ban.move === move)?.rule ?? -1];

/**
 * Say what a move would do, in a few words for its button.
 * @type {(view: GolfView, move: string, cards: RuleCard[]) => string}
 */
export function outlook(view, move, cards) {
  const ban = banOn(view, move, cards);
  if (ban) return `banned: ${ban.title || `if ${ban.when}`}`;
  if (doingSums()) return "";
  const { cube, rolled } = parseMove(move);
  const plain = view.leaves[cube].map((ball) => ({ ball, cost: 1, says: "", rules: [] }));
  /** @type {{ball: number, cost: number, says: string, rules: string[]}[]} */
  const faces = view.previews[move] ?? (rolled ? plain : [plain[colourOf(view, view.turn ?? 0)]]);
  const holed = faces.filter(({ ball }) => !ball);
  const scores = new Set(
    holed.map(({ cost }) => scoreName(view.so_far + cost, view.pars.at(-1) ?? 3)),
  );
  const goesIn = scores.size === 1 ? `for ${[...scores]}` : "go in";
  if (!rolled) {
    const [{ ball, says }] = faces;
    return [ball ? `leaves ${ball}` : `in, ${goesIn}`, says].filter(Boolean).join(": ");
  }
  const odds = holed.length ? `${holed.length} in 6 ${goesIn}` : "can’t go in";
  const ruled = [...new Set(faces.flatMap(({ rules }) => rules))].map((rule) => {
    const met = faces.filter(({ rules }) => rules.includes(rule)).length;
    return `${rule} on ${met === faces.length ? "every face" : count(met, "face")}`;
  });
  return [odds, ...ruled].join("; ");
}

/**
 * @param {CardView} view
 * @param {number} hole
 */
export function holeName(view, hole) {
  const extra = hole - Number(view.rules.holes);
  return extra > 0 ? `Play-off ${extra}` : `Hole ${hole}`;
}

/** @type {Client["status"]} */
export function status(view, host) {
  const seat = view.turn ?? 0;
  const need = doingSums() ? "" : `${host.isYou(seat) ? "you need" : "needs"} ${view.distance} · `;
  const soFar = view.so_far === view.shots ? "" : ` (${view.so_far} on the card)`;
  return [`${host.whose(seat)} go: ${need}shot ${view.shots + 1}${soFar}`];
}

/** @type {Client["result"]} */
export function result(view) {
  if (endedByHand(view)) return ENDED_BY_HAND;
  const holes = count(Number(view.rules.holes), "hole");
  const extra = view.lengths.length - Number(view.rules.holes);
  if (extra) return `Level after ${holes}, then best in a play-off of ${count(extra, "hole")}.`;
  if (view.rules.match) return `The most holes won, out of ${view.rules.holes}.`;
  const net = `${view.rules.handicaps}` ? ", after handicaps" : "";
  return `The fewest shots over ${holes}${net}.`;
}

/** @type {Client["score"]} */
export const score = (view, seat) => count(view.scores[seat], view.rules.match ? "hole" : "shot");

/** @type {NonNullable<Client["aboutScore"]>} */
export function aboutScore(view, seat) {
  const { gross, handicap, byHand, overPar } = totalsOf(view, seat);
  const par = overPar ? `${Math.abs(overPar)} ${overPar < 0 ? "under" : "over"} par` : "level par";
  if (view.rules.match) return `${count(gross, "shot")} · ${par}`;
  const less = handicapsOf(view).length ? ` − ${handicap} handicap` : "";
  const ruled = byHand ? ` ${byHand < 0 ? "−" : "+"} ${Math.abs(byHand)} by hand` : "";
  return less || ruled ? `${gross} gross${less}${ruled} · ${par}` : par;
}

/** @type {Client["resultAlone"]} */
export const resultAlone = (shots) => count(shots, "shot");

/** @type {Client["progressAlone"]} */
export const progressAlone = (_, moves) => `${moves} played so far`;

/** @type {Client["rank"]} */
export const rank = (view, seat) => view.scores[seat] * (view.rules.match ? -1 : 1);

/** @type {Client["moveName"]} */
export const moveName = (view, move) =>
  powerOf(view, move)
    ? powerName()
    : [cubePicture(parseMove(move).cube, colourOf(view, view.turn ?? 0))];

/** @type {NonNullable<Client["spoilerFree"]>} */
export function spoilerFree(view, move) {
  if (!doingSums()) return null;
  if (powerOf(view, move)) return "Use this card. The sum is yours to do.";
  const { cube, rolled } = parseMove(move);
  const action = rolled ? "Roll this one" : `Place your ${cube[colourOf(view, view.turn ?? 0)]}`;
  return `${action}. The sum is yours to do.`;
}

/** @type {(view: GolfView, host: Host, seat: number) => string[]} */
const hand = (view, host, seat) => [
  `${host.whose(seat)} hand:`,
  ...sortedHand(view, seat).map((cube) => `${cubeInWords(cube, colourOf(view, seat))}.`),
];

/** @type {Client["questions"]} */
export const questions = {
  Scores: (view, host) =>
    view.card.map((row, seat) => {
      const holes = row.length ? ` By hole: ${row.join(", ")}.` : "";
      const about = view.over ? ` (${aboutScore(view, seat)})` : "";
      return `${host.name(seat)}: ${score(view, seat)}${about}.${holes}`;
    }),
  "This hole": (view, host) => [
    `${holeName(view, view.hole.hole)}: length ${view.hole.length}, par ${view.pars.at(-1)}.`,
    `Shots so far: ${view.line.map((shot) => shot.value).join(", ") || "none"}.`,
    ...(view.over ? [] : [`${status(view, host)}.`]),
  ],
  "My hand": (view, host) => host.mine.flatMap((seat) => hand(view, host, seat)),
  "Other hands": (view, host) =>
    view.hands.flatMap((_, seat) => (host.mine.includes(seat) ? [] : hand(view, host, seat))),
};

/** @type {Client["moment"]} A hole under par is a moment, and so is one well over. */
export function moment(_, after) {
  const shot = after.recent.findLast((event) => event.type === "shot");
  if (!shot || shot.score === null) return null;
  const over = shot.score - after.pars[shot.hole - 1];
  return over < 0 || over > 1 ? { seat: shot.seat, good: over < 0 } : null;
}
