import { dayInWords } from "../common/days.js";
import { make } from "../common/dom.js";
import { count } from "../common/words.js";
import { drawCard, titleOnly } from "../invent/lines.js";

/** @import { LiveTable } from "./live-table.js" */

/**
 * All that makes this table differ from a plain game, in short phrases.
 * @param {LiveTable} table
 */
export function terms(table) {
  const { in_force, view, hints, stack_known, round, tally, lesson, day, sums, seats, challenge } =
    table.now;
  if (lesson) return [];
  const wins = tally.map((won, seat) => `${table.name(seat)} ${won}`).join(", ");
  return [
    ...(view && !view.over && !table.mine.length ? ["You are watching"] : []),
    ...(stack_known ? [`This ${table.game.secret} was used before, so it may be known`] : []),
    ...(challenge ? [challenge.title] : []),
    ...(day ? [`${dayInWords(day)}’s deal, the same for everyone`] : []),
    ...in_force,
    ...(sums ? ["Do the sums yourself"] : []),
    ...(view?.own_cubes ? ["Own cubes"] : []),
    ...(hints ? [] : ["No hints"]),
    ...(round > 1 ? [`Game ${round}${seats[1] ? `. Wins: ${wins}` : ""}`] : []),
  ];
}

/**
 * An invented rule is a card, which is lit if the last move brought it on.
 * @type {(table: LiveTable, view: View, term: string) => HTMLElement}
 */
export function drawTerm({ now }, view, term) {
  const rule = now.rule_cards.findIndex(
    ({ title, sentence }) => term === (title ? `${title}: ${sentence}` : sentence),
  );
  if (rule < 0) return make("li", "", term);
  const card = make("li", "rule-card", ...drawCard(now.rule_cards[rule]));
  const lit = view.log.some(({ ply, ruling }) => ply === view.ply && ruling?.rule === rule);
  card.classList.toggle("lit", lit);
  card.dataset.rule = `${rule}`;
  return card;
}

/** @param {string[]} inForce */
export function soFar(inForce) {
  const all = inForce.map(titleOnly).join("; ");
  return all.length > DIGEST_LETTERS
    ? `${count(inForce.length, "house rule")} so far`
    : `House rules so far: ${all}`;
}

/** An upright phone has about two lines for the terms, above the full list. */
const DIGEST_LETTERS = 90;

/**
 * As many as fit, the players' own rules first, and the latest of those.
 * @param {string[]} all
 */
export function digest(all) {
  if (all.join(" · ").length <= DIGEST_LETTERS) return all.join(" · ");
  const own = all.filter((term) => /^“|(^|: )If /.test(term)).reverse();
  /** @type {string[]} */
  const shown = [];
  for (const term of [...new Set([...own, ...all])].map(titleOnly)) {
    if ([...shown, term].join(" · ").length <= DIGEST_LETTERS - 20) shown.push(term);
  }
  return [...shown, `${all.length - shown.length || "See"} more below ↓`].join(" · ");
}
