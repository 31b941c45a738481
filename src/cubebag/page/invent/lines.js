/** Take an invented rule's line apart for the rule maker. The server does all the judging. */

import { make } from "../display/dom.js";

/**
 * @typedef {{word: Condition, negated: boolean, values: string[]}} Clause
 *   `values` has a colour, a number, or the two ends of a range.
 * @typedef {{clauses: Clause[], effect: Effect | null}} Draft
 */

/**
 * @param {Words} words
 * @param {string} line As the server writes it.
 * @returns {Draft | null} Null if it has a word that we do not know.
 */
export function draftOf(words, line) {
  const [, conditions = "", name] = line.match(/^if (.*) then (\S+)$/) ?? [];
  const effect = words.effects.find((one) => one.name === name);
  const clauses = conditions.split(" and ").map((text) => {
    const [, not, named, value] = text.match(/^(not )?(\S+) ?(\S*)$/) ?? [];
    const word = words.conditions.find((one) => one.name === named);
    return word && { word, negated: Boolean(not), values: value ? value.split("-") : [] };
  });
  return effect && clauses.every((clause) => clause !== undefined) ? { clauses, effect } : null;
}

/** @param {Clause} clause */
export const needsValue = ({ word, values }) => word.takes.length > 0 && values.length === 0;

/**
 * @param {Draft} draft
 * @returns {string} Empty until it is whole.
 */
export function lineOf({ clauses, effect }) {
  if (!effect || !clauses.length || clauses.some(needsValue)) return "";
  const typed = clauses.map(({ word, negated, values }) =>
    [negated && "not", word.name, values.join("-")].filter(Boolean).join(" "),
  );
  return `if ${typed.join(" and ")} then ${effect.name}`;
}

/** @param {Clause} clause */
export const clauseInWords = ({ word, negated, values }) =>
  (negated ? word.says_not : word.says).replace("{}", values.join(" to ") || "…");

/**
 * @param {Words} words
 * @param {string} line
 * @returns {RuleCard}
 */
export function cardOf(words, line) {
  const draft = draftOf(words, line);
  const title = Object.keys(words.shelf).find((name) => words.shelf[name] === line) ?? "";
  if (!draft?.effect) return { title, sentence: line, when: "", effect: "", sign: "?" };
  const [when, effect] = [draft.clauses.map(clauseInWords).join(" and "), draft.effect.says];
  return { title, sentence: `If ${when}, ${effect}`, when, effect, sign: draft.effect.sign };
}

/** @param {RuleCard} card */
export const nameOf = ({ title, sentence }) =>
  title ? `the ${title} rule` : `the rule “${sentence}”`;

/** @param {string} sign */
export const signOf = (sign) => silent(make("b", "rule-sign", sign));

/**
 * @param {RuleCard} card
 * @returns {Phrase}
 */
export const drawCard = ({ title, sentence, sign }) => [
  signOf(sign),
  make("span", "", title ? make("b", "", `${title}: `) : "", sentence),
];

/** @param {HTMLElement} element Its words stand beside it. */
function silent(element) {
  element.setAttribute("aria-hidden", "true");
  return element;
}
