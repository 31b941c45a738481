/** Take an invented rule's line apart for the rule maker. The server does all the judging. */

import { make } from "../display/dom.js";
import { isolated } from "../display/words.js";

/**
 * @typedef {{word: Condition, negated: boolean, ago: number, values: string[]}} Clause
 *   `values` has a colour, a number, or the two ends of a range. `ago` counts each "last".
 * @typedef {object} Draft
 * @property {Clause[]} clauses
 * @property {Effect | null} effect
 * @property {boolean} may Whether it is a power.
 * @property {Target | null} on
 * @property {number} limit It is 0 if the line has none.
 * @property {string} said The players' own words.
 * @typedef {Pick<RuleCard, "title" | "sentence" | "sign">} Card
 */

const LINE = /^(?:if (.+?) then )?(may )?(\w+)(?: "(.*)")?(?: on (\w+))?(?: (once)| (\d+) times)?$/;

/** @returns {Draft} */
export const emptyDraft = () => ({
  clauses: [],
  effect: null,
  may: false,
  on: null,
  limit: 0,
  said: "",
});

/**
 * @param {Words} words
 * @param {string} line As the server writes it.
 * @returns {Draft | null} Null if it has a word that we do not know.
 */
export function draftOf(words, line) {
  const [, conditions, may, name, said = "", whom, once, times] = line.match(LINE) ?? [];
  const effect = words.effects.find((one) => one.name === name);
  const clauses = (conditions?.split(" and ") ?? []).map((text) => {
    const [, not, lasts = "", named, value] =
      text.match(/^(not )?((?:last ){0,2})(\S+) ?(\S*)$/) ?? [];
    const word = words.conditions.find((one) => one.name === named);
    const ago = lasts.split(" ").length - 1;
    return word && { word, negated: Boolean(not), ago, values: value ? value.split("-") : [] };
  });
  const on = words.targets.find((one) => one.name === whom) ?? null;
  if (!effect || (whom && !on) || !clauses.every((clause) => clause !== undefined)) return null;
  return { clauses, effect, may: Boolean(may), on, limit: once ? 1 : Number(times ?? 0), said };
}

/** @param {Clause} clause */
export const needsValue = ({ word, values }) => word.takes.length > 0 && values.length === 0;

/**
 * @param {Draft} draft
 * @returns {string} Empty until it is whole.
 */
export function lineOf({ clauses, effect, may, on, limit, said }) {
  if (!effect || !(clauses.length || may) || clauses.some(needsValue)) return "";
  if (effect.takes_words && !said.trim()) return "";
  const typed = clauses.map(({ word, negated, ago, values }) =>
    `${negated ? "not " : ""}${"last ".repeat(ago)}${word.name} ${values.join("-")}`.trim(),
  );
  const parts = [
    typed.length && `if ${typed.join(" and ")} then`,
    may && "may",
    effect.name,
    effect.takes_words && `"${said}"`,
    on && `on ${on.name}`,
    limit && (limit === 1 ? "once" : `${limit} times`),
  ];
  return parts.filter(Boolean).join(" ");
}

/** @type {(wording: string, text: string) => string} The text goes in exactly as it is. */
const filled = (wording, text) => wording.replace("{}", () => text || "…");

/** @param {Clause} clause */
export function clauseInWords({ word, negated, ago, values }) {
  const wordings = word.remembered[ago - 1] ?? [word.says, word.says_not];
  return filled(wordings[Number(negated)], values.join(" to "));
}

/** @param {Pick<Draft, "effect" | "may" | "on" | "said">} draft */
export function effectInWords({ effect, may, on, said }) {
  const wording = (on && effect?.aimed) || effect;
  if (!wording) return "";
  return filled(may ? `I may ${wording.may}` : wording.says, on?.says ?? isolated(said));
}

/** @type {(words: Words, draft: Pick<Draft, "may" | "limit">) => string} */
export function limitInWords({ limits }, { may, limit }) {
  const [uses, wordings] = [limit || Number(may), limits[Number(may)]];
  // A form offers only the first few limits. A later one reads as the last of those does.
  return uses ? (wordings[uses - 1] ?? `${wordings.at(-1)}`.replace(/\d+/, `${uses}`)) : "";
}

/** @type {(words: Words, draft: Draft) => string} As much of the sentence as has been made. */
export function sentenceOf(words, draft) {
  const when = draft.clauses.map(clauseInWords).join(" and ");
  const parts = [
    when && `If ${when}`,
    effectInWords(draft) || "then what?",
    limitInWords(words, draft),
  ];
  return parts.filter(Boolean).join(", ");
}

/** @type {(words: Words, line: string) => Card} */
export function cardOf(words, line) {
  const draft = draftOf(words, line);
  const title = Object.keys(words.shelf).find((name) => words.shelf[name] === line) ?? "";
  if (!draft?.effect) return { title, sentence: line, sign: "?" };
  return { title, sentence: sentenceOf(words, draft), sign: draft.effect.sign };
}

/** @param {RuleCard} card */
export const nameOf = ({ title, sentence }) =>
  title ? `the ${title} rule` : `the rule “${sentence}”`;

/** @param {string} sign */
export const signOf = (sign) => silent(make("b", "rule-sign", sign));

/**
 * @param {Card} card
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
