/**
 * Give a sum to ask. It is the table's, where the table requires sums, or else one that the page
 * marks itself.
 */

import { hasCode } from "../transport/api.js";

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
        return { right: answer === sum.answer, working, past: sum.past };
      },
    }
  );
}
