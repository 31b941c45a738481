/** @param {number[]} numbers */
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** @param {CardView} view */
export const handicapsOf = (view) => /** @type {number[]} */ (view.rules.handicaps);

/**
 * Give a player's round so far, without any play-off. `overPar` is of the net score.
 * @param {CardView} view
 * @param {number} seat
 */
export function totalsOf(view, seat) {
  const scores = view.card[seat].slice(0, Number(view.rules.holes));
  const gross = total(scores);
  const handicap = handicapsOf(view)[seat] ?? 0;
  const net = view.rules.match ? gross : view.scores[seat];
  const byHand = net - gross + handicap;
  return { gross, handicap, byHand, net, overPar: net - total(view.pars.slice(0, scores.length)) };
}
