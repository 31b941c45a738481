import { make } from "../display/dom.js";
import { dayInWords } from "../games/days.js";
import { drawCard } from "../invent/lines.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/**
 * List all that makes this table differ from a plain game, in short phrases.
 * @param {LiveTable} table
 * @returns {Term[]}
 */
export function terms(table) {
  const { view, hints, stack_known, round, tally, lesson, day, sums, seats, challenge } = table.now;
  if (lesson) return [];
  const wins = tally.map((won, seat) => `${table.name(seat)} ${won}`).join(", ");
  const before = [
    view && !view.over && !table.mine.length && "You are watching",
    stack_known && `This ${table.game.secret} was used before, so it may be known`,
    challenge?.title,
    day && `${dayInWords(day)}’s deal, the same for everyone`,
  ];
  const after = [
    sums && "Do the sums yourself",
    view?.own_cubes && "Own cubes",
    !hints && "No hints",
    round > 1 && `Game ${round}${seats[1] ? `. Wins: ${wins}` : ""}`,
  ];
  return [...before.flatMap(plainTerm), ...table.now.terms, ...after.flatMap(plainTerm)];
}

/** @type {(text: string | false | null | undefined) => Term[]} */
const plainTerm = (text) => (text ? [{ text, brief: text, own: false, card: null }] : []);

/**
 * An invented rule is a card, which is lit if the last move brought it on.
 * @type {(table: LiveTable, view: View, term: Term) => HTMLElement}
 */
export function drawTerm({ now }, view, { text, card: rule }) {
  const card =
    rule === null
      ? make("li", "", text)
      : make("li", "rule-card", ...drawCard(now.rule_cards[rule]));
  card.dataset.says = text;
  if (rule === null) return card;
  const lit = view.log.some(({ ply, ruling }) => ply === view.ply && ruling?.rule === rule);
  card.classList.toggle("lit", lit);
  card.dataset.rule = `${rule}`;
  return card;
}

/** An upright phone has about two lines for the terms, above the full list. */
const DIGEST_LETTERS = 90;

/**
 * Give as many terms as fit. The players' own rules come first, starting with the latest.
 * @param {Term[]} all
 */
export function digest(all) {
  const whole = all.map(({ text }) => text).join(" · ");
  if (whole.length <= DIGEST_LETTERS) return whole;
  const own = all.filter((term) => term.own).reverse();
  /** @type {string[]} */
  const shown = [];
  for (const { brief } of new Set([...own, ...all])) {
    if ([...shown, brief].join(" · ").length <= DIGEST_LETTERS - 20) shown.push(brief);
  }
  return [...shown, `${all.length - shown.length || "See"} more below ↓`].join(" · ");
}
