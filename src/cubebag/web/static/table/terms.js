/** @import { LiveTable } from "./live-table.js" */

/**
 * All that makes this table differ from a plain game, in short phrases.
 * @param {LiveTable} table
 */
export function terms(table) {
  const { in_force, view, hints, stack_known, round, tally, lesson } = table.now;
  if (lesson) return [];
  const wins = tally.map((won, seat) => `${table.name(seat)} ${won}`).join(", ");
  return [
    ...(view && !view.over && !table.mine.length ? ["You are watching"] : []),
    ...(stack_known ? [`This ${table.game.secret} was used before, so it may be known`] : []),
    ...in_force,
    ...(view?.own_cubes ? ["Own cubes"] : []),
    ...(hints ? [] : ["No hints"]),
    ...(round > 1 ? [`Game ${round}. Wins: ${wins}`] : []),
  ];
}

/** An upright phone has about two lines for the terms, above the full list. */
const DIGEST_LETTERS = 90;

/**
 * As many as fit, the spoken rules first, since only the players can enforce those.
 * @param {string[]} all
 */
export function digest(all) {
  if (all.join(" · ").length <= DIGEST_LETTERS) return all.join(" · ");
  const spoken = all.filter((term) => term.startsWith("“")).reverse();
  /** @type {string[]} */
  const shown = [];
  for (const term of new Set([...spoken, ...all])) {
    if ([...shown, term].join(" · ").length <= DIGEST_LETTERS - 20) shown.push(term);
  }
  return [...shown, `${all.length - shown.length} more below ↓`].join(" · ");
}
