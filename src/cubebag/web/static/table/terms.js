/** @import { LiveTable } from "./live-table.js" */

/**
 * All that makes this table differ from a plain game, in short phrases.
 * @param {LiveTable} table
 */
export function terms(table) {
  const { in_force, view, hints, stack_known, round, tally } = table.now;
  const wins = tally.map((won, seat) => `${table.name(seat)} ${won}`).join(", ");
  return [
    ...(stack_known ? [`This ${table.game.secret} was used before, so it may be known`] : []),
    ...in_force,
    ...(view?.own_cubes ? ["Own cubes"] : []),
    ...(hints ? [] : ["No hints"]),
    ...(round > 1 ? [`Game ${round}. Wins: ${wins}`] : []),
  ];
}
