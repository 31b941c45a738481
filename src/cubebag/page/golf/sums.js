/** A player may do the sums, because the table requires it or because they have chosen to. */

import { aid } from "../people/device.js";
import { hasCode } from "../transport/api.js";

let required = false;

/** @param {boolean} byTheTable */
export function requireSums(byTheTable) {
  required = byTheTable;
}

/** Say whether the player does the arithmetic, so that the page must not. */
export const doingSums = () => required || aid("golf-sums");

/**
 * @typedef {object} Sum
 * @property {string} question
 * @property {boolean} tried
 * @property {boolean} [tables] Whether the table asks it.
 * @property {(answer: number) => Promise<Marked | null>} mark Null if it is no longer asked.
 */

/** @type {(host: Host, sum: OpenSum) => Sum} */
export function tablesSum(host, { question, tried, ply }) {
  // Until a reply has come, an answer that is sent again is the same try.
  let replied = tried;
  return {
    question,
    tried,
    tables: true,
    async mark(answer) {
      try {
        const marked = await host.answerSum(answer, ply, replied);
        replied = true;
        return marked;
      } catch (error) {
        if (hasCode(error, "no_sum")) return null;
        throw error;
      }
    },
  };
}

/**
 * Give a sum for the page to mark, or null if the table cannot be reached or the shot was taken
 * back.
 * @type {(host: Host, ply: number) => Promise<Sum | null>}
 */
export async function ownSum(host, ply) {
  const sum = await host.ownSum(ply).catch(() => null);
  let tries = 0;
  return (
    sum && {
      question: sum.question,
      tried: false,
      async mark(answer) {
        tries += 1;
        const working = tries > 1 ? sum.working : null;
        return { right: answer === sum.answer, working, past: sum.past, jump: sum.jump };
      },
    }
  );
}
