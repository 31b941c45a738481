/** A sum to ask: the table's, where it requires them, or else one that the page marks itself. */

import { hasCode } from "../common/api.js";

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

/** @type {(shot: Shot, invented: boolean) => Sum} */
export function ownSum({ before, value, after, flight }, invented) {
  const { travel = value, lands = after } = flight ?? {};
  const hit = travel === value ? value : `(2 × ${value})`;
  const working = `${travel > before ? `${hit} − ${before}` : `${before} − ${hit}`} = ${lands}`;
  const what = invented ? "How far from the flag does it land?" : "What is left?";
  let tries = 0;
  return {
    question: `You needed ${before} and hit ${value}${hit === value ? "" : ", doubled"}. ${what}`,
    tried: false,
    async mark(answer) {
      tries += 1;
      return {
        right: answer === lands,
        working: tries > 1 ? working : null,
        past: travel > before,
      };
    },
  };
}
