/**
 * Write a set of house rules as a link, and remember the last few that this browser played with.
 */

import { openDialog } from "../display/dialog.js";
import { Widget } from "../display/dom.js";
import { copy } from "../display/feedback.js";
import { isAtTheMachine, linkTo } from "../navigation/address.js";
import { recall, remember } from "../settings/storage.js";
import { sameRule } from "./rule-fields.js";

const SETS_KEPT = 4;

/** @type {(game: GameInfo, rules: Rules) => string} The rules that differ, as a link's query. */
function queryOf(game, rules) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(rules)) {
    if (sameRule(value, game.defaults[name])) continue;
    for (const part of [value].flat()) query.append(name, `${part}`);
  }
  return `${query}`;
}

/**
 * @param {GameInfo} game
 * @param {string} text A link's query.
 * @returns {{rules: Rules, unread: string[]}} `unread` names whatever is no rule, or has a bad value.
 */
export function rulesIn(game, text) {
  const query = new URLSearchParams(text);
  const rules = { ...game.defaults };
  const unread = [...new Set(query.keys())].filter((name) => {
    const rule = Object.hasOwn(game.rules, name) && game.rules[name];
    const value = rule ? valueFrom(rule, query.getAll(name)) : null;
    if (value !== null) rules[name] = value;
    return value === null;
  });
  return { rules, unread };
}

/** @type {(rule: Declaration, texts: string[]) => RuleValue | null} */
function valueFrom({ shape, values }, texts) {
  const numbers = texts.flatMap((text) => text.split(",")).map(Number);
  if (shape === "switch") return /^(true|false)$/.test(`${texts}`) ? texts[0] === "true" : null;
  if (shape === "number") return values?.find((value) => `${value}` === `${texts}`) ?? null;
  if (shape === "sentences" || shape === "lines") return texts;
  return numbers.every((number) => Number.isInteger(number) && number >= 0) ? numbers : null;
}

/**
 * @param {GameInfo} game
 * @returns {{query: string, title: string}[]} Latest first.
 */
export const lastSets = (game) =>
  [recall(`rules.${game.name}`)]
    .flat()
    .filter((set) => typeof set?.query === "string" && typeof set.title === "string");

/** @type {(game: GameInfo, rules: Rules, terms: Term[]) => void} */
export function rememberSet(game, rules, terms) {
  const query = queryOf(game, rules);
  const isPreset = game.presets.some((preset) => queryOf(game, preset.rules) === query);
  if (isPreset) return;
  const title = terms.map(({ brief }) => brief).join(" · ");
  const others = lastSets(game).filter((set) => set.query !== query);
  remember(`rules.${game.name}`, [{ query, title }, ...others].slice(0, SETS_KEPT));
}

class RulesLink extends Widget {}
customElements.define("rules-link", RulesLink);

/** @type {(game: GameInfo, rules: Rules, ownCubes: boolean) => void} */
export function showLink(game, rules, ownCubes) {
  const card = new RulesLink();
  const link = card.get("link", HTMLInputElement);
  link.value = location.origin + linkTo(`/new/${game.name}?${queryOf(game, rules)}`);
  card.get("local").hidden = !isAtTheMachine();
  card.get("no-cubes").hidden = !ownCubes;
  card.onClick("copy", () => copy(link));
  openDialog("A link to these rules", card);
}
