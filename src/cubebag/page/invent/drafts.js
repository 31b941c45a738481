/** Change a rule that is being made, and keep its parts fitting, by what each word declares. */

/** @import { Draft } from "./lines.js" */

/** @type {(word: Condition, draft: Draft) => boolean} Any word fits once it is remembered. */
export const fitsNow = (word, { effect, may }) =>
  may ? word.at_the_go : !(word.late && effect?.early);

/** @param {Effect} effect */
export const canBePower = (effect) => Boolean(effect.may || effect.aimed?.may);

/** @type {(words: Words, draft: Draft) => Effect[]} */
export function effectsFor(words, { clauses, may }) {
  if (may) return words.effects.filter(canBePower);
  const late = clauses.some(({ word, ago }) => word.late && !ago);
  return words.effects.filter(({ early }) => !(early && late));
}

/** @type {(words: Words, draft: Draft) => Target[]} */
export function targetsFor(words, { effect, may }) {
  return words.targets.filter(
    ({ several, chosen }) => !(several && effect?.on_one) && (may || !chosen),
  );
}

/**
 * Mend whatever no longer fits. Nothing is lost that can be kept: a condition that comes too late
 * for a power is asked about the last move instead.
 * @type {(words: Words, draft: Draft) => void}
 */
export function mend(words, draft) {
  const { effect } = draft;
  if (effect) {
    draft.may ||= !effect.says;
    if (!effect.takes_limit || (draft.may && draft.limit === 1)) draft.limit = 0;
    if (!effect.aimed || !targetsFor(words, draft).some((one) => one === draft.on)) draft.on = null;
    if (draft.may && !effect.may) draft.on ??= words.targets.find(({ chosen }) => chosen) ?? null;
  }
  for (const clause of draft.clauses) clause.ago ||= Number(!fitsNow(clause.word, draft));
}
