/** Animate a shot, and the chance that follows it. */

import { tile } from "../display/faces.js";
import { toast } from "../display/feedback.js";
import { celebrate, Flight } from "../display/motion.js";
import { sound } from "../display/sound.js";
import { capital } from "../display/words.js";
import { rulesMet, usedPower } from "../play/powers.js";
import { facePlayed } from "./cubes.js";
import { doingSums } from "./sums.js";
import { holeName } from "./words.js";

/** @import { GolfFairway } from "./golf-fairway.js" */

/**
 * @typedef {object} Stage
 * @property {GolfFairway} fairway
 * @property {Host} host
 * @property {AbortSignal} undone
 * @property {(shot: Shot) => DOMRect | undefined} lift Takes the cube out of the hand, if it shows.
 * @property {(shot: Shot) => Promise<boolean>} askSum Whether the answer was right.
 * @property {() => void} markCard
 */

/**
 * @param {Stage} stage
 * @param {GolfView} before
 * @param {GolfView} after
 */
export async function actMove(stage, before, after) {
  const { fairway, host } = stage;
  const lines = after.log.filter(({ ply, ruling }) => ply === after.ply && !ruling);
  const rules = rulesMet(after).map(([rule]) => rule);
  if (usedPower(after)) await actPower(stage, before, after, rules[0]);
  for (const [index, event] of after.recent.slice(after.recent.length - lines.length).entries()) {
    const { says, result } = lines[index];
    if (stage.undone.aborted) return;
    if (event.type === "shot") {
      await actShot(stage, before, event, result, rules);
    } else if (event.type === "refill") {
      toast(`${says}.`);
    } else if (event.type === "hole") {
      host.narrate(`${holeName(after, event.hole)}: rolling its length…`);
      await fairway.rollHole(after, host.ruleCards);
    } else {
      await fairway.shout(`${host.name(lines[index].seat ?? 0)} ${says}`, 600);
    }
  }
}

/** @type {(stage: Stage, before: GolfView, after: GolfView, rule: number) => Promise<void>} */
async function actPower({ fairway, host, markCard }, before, after, rule) {
  const seat = before.turn ?? 0;
  const score = after.card[seat][before.lengths.length - 1];
  const rest = score === undefined ? after.total : before.hole.length;
  host.narrate(`${host.name(seat)} used a power…`);
  await host.showRule(rule, () => fairway.carry(rest));
  if (score === undefined) return;
  markCard();
  sound("good");
  await fairway.shout(`In for ${score}`, 950);
}

/**
 * @param {Stage} stage
 * @param {GolfView} before
 * @param {Shot} shot
 * @param {string} result
 * @param {number[]} rules The invented ones that applied to it.
 */
async function actShot(stage, before, shot, result, rules) {
  const { fairway, host, undone, lift, askSum, markCard } = stage;
  const name = host.name(shot.seat);
  const from = lift(shot);
  host.narrate(`${name} ${shot.rolled ? "rolled a cube" : `placed the ${shot.value}`}…`);
  if (shot.rolled) await fairway.tumble(shot.cube, shot.value);
  else await place(fairway, facePlayed(before, shot), from);

  const toAsk = doingSums() && host.mine.includes(shot.seat) && !host.replaying;
  const right = toAsk && (await askSum(shot));
  if (right || undone.aborted) fairway.spotlight.replaceChildren();
  if (undone.aborted) return;
  await Promise.all([fairway.fly(shot), right && fairway.shout("✓ Right!", 800)]);
  fairway.spotlight.replaceChildren();
  for (const rule of rules) {
    const { moved, rest = 0 } = shot.flight ?? {};
    await host.showRule(
      rule,
      moved && rule === rules.at(-1) ? () => fairway.carry(rest) : undefined,
    );
  }
  fairway.show(before, host.ruleCards, [...before.line, shot]);
  if (shot.score === null) return;

  const underPar = !shot.after && shot.score < before.pars[shot.hole - 1];
  const cheer = underPar && !before.players[shot.seat].bot;
  markCard();
  host.narrate(`${name} scored ${shot.score}`);
  sound(shot.after ? "knock" : "drop");
  if (cheer) {
    sound("cheer");
    celebrate(fairway, 30);
  }
  await fairway.shout(capital(result) + (underPar ? "!" : ""), 950);
}

/**
 * @param {GolfFairway} fairway
 * @param {string} face
 * @param {DOMRect} [from]
 */
async function place(fairway, face, from) {
  const to = fairway.spotlight.getBoundingClientRect();
  const flight = new Flight(tile(face), from ?? new DOMRect(to.x, to.y, 20, 20), to.width);
  await flight.to(to, 300);
  flight.end();
  sound("land");
  fairway.spotlight.replaceChildren(tile(face));
}
