/** Word the comparison of two friends' games. */

import { isolated } from "../display/words.js";

/** @param {Comparison} versus */
export const friend = ({ name }) => (name ? isolated(name) : "Your friend");

/** @param {Comparison} versus It is empty until both have played. */
export function verdict(versus) {
  if (versus.beaten === null) return "";
  return [`${friend(versus)} wins this deal.`, "It’s a tie!", "You win this deal!"][
    versus.beaten + 1
  ];
}

/** @param {Comparison} versus It is empty until there is more to tell than the verdict does. */
export function tally(versus) {
  const [yours, theirs] = versus.tally;
  if (yours + theirs <= Math.abs(versus.beaten ?? 0)) return "";
  return `Deals won: You ${yours}, ${friend(versus)} ${theirs}.`;
}
