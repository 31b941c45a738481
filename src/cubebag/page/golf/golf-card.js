import { make, range, Widget } from "../display/dom.js";
import { badge } from "../display/faces.js";
import { handicapsOf, total, totalsOf } from "./totals.js";
import { scoreName } from "./words.js";

const NINE = 9;

/** This draws the scorecard, in nines. */
export class GolfCard extends Widget {
  /**
   * @param {CardView} view
   * @param {CardNames} names
   * @param {boolean} whole With the nines still to come, and any table of totals.
   */
  show(view, names, whole = false) {
    const round = Number(view.rules.holes);
    const holes = range(Math.max(round, view.lengths.length));
    const nines = range(Math.ceil((whole ? holes.length : view.lengths.length) / NINE));
    const tables = nines.map((nine) => {
      const shown = holes.slice(nine * NINE, (nine + 1) * NINE);
      const halved = shown[0] < round && (round > NINE || (whole && nines.length > 1));
      const half = round > NINE ? (nine % 2 ? "In" : "Out") : "Total";
      return table(view, names, shown, halved ? half : "", !whole || nines.length === 1);
    });
    this.classList.toggle("whole", whole);
    this.fill("nines", ...tables, whole ? totals(view, names, nines.length) : "");
  }
}
customElements.define("golf-card", GolfCard);

/**
 * @param {CardView} view
 * @param {CardNames} names
 */
export function wholeCard(view, names) {
  const card = new GolfCard();
  card.show(view, names, true);
  return card;
}

/**
 * @param {CardView} view
 * @param {CardNames} names
 * @param {number[]} holes Counted from 0.
 * @param {string} half The heading of their subtotal, if they have one.
 * @param {boolean} scored Whether to end each row with the whole round's score.
 */
function table(view, names, holes, half, scored) {
  const round = Number(view.rules.holes);
  /** @type {(values: number[], some: number[]) => string} */
  const sum = (values, some) =>
    `${total(some.map((hole) => (hole < round ? (values[hole] ?? 0) : 0))) || ""}`;
  const ruled = view.scores.map((_, seat) => totalsOf(view, seat).byHand);
  const withRulings = scored && ruled.some(Boolean);
  /** @type {(title: Phrase, values: number[], cell: (hole: number) => string | Node, score?: string, ruling?: number) => HTMLElement} */
  const row = (title, values, cell, score = sum(values, range(round)), ruling = 0) =>
    make(
      "tr",
      "",
      rowTitle(title),
      ...holes.map((hole) => make("td", "", hole < values.length ? cell(hole) : "")),
      half && make("td", "half", sum(values, holes)),
      withRulings ? make("td", "total host", ruling ? signed(ruling) : "") : "",
      scored ? make("td", "total", score) : "",
    );

  const numbers = holes.map((hole) => {
    const label = hole < round ? `${hole + 1}` : `P${hole + 1 - round}`;
    return make("th", hole === view.lengths.length - 1 && !view.over ? "now" : "", label);
  });
  const head = make("tr", "", make("th", "name", holes[0] < round ? "Hole" : "Play-off"));
  head.append(...numbers, half && make("th", "half", half));
  if (withRulings) head.append(make("th", "total host", "Host"));
  if (scored) head.append(make("th", "total", scoreTitle(view)));
  const course = [
    row(["Length"], view.lengths, (hole) => `${view.lengths[hole]}`),
    row(["Par"], view.pars, (hole) => `${view.pars[hole]}`),
  ];
  const players = view.card.map((scores, seat) => {
    const line = row(
      player(view, names, seat),
      scores,
      (hole) => mark(scores[hole], view.pars[hole]),
      `${view.scores[seat]}`,
      ruled[seat],
    );
    line.dataset.seat = `${seat}`;
    line.classList.toggle("to-move", seat === view.turn);
    return line;
  });
  return make(
    "table",
    "",
    make("caption", "unseen", `Scorecard from hole ${holes[0] + 1}`),
    make("thead", "", head),
    make("tbody", "course", ...course),
    make("tbody", "", ...players),
  );
}

/**
 * A card of one nine ends in its own totals, so it needs this table only to show some working.
 * @param {CardView} view
 * @param {CardNames} names
 * @param {number} nines
 */
function totals(view, names, nines) {
  const all = view.scores.map((_, seat) => totalsOf(view, seat));
  /** @type {Record<string, "gross" | "handicap" | "byHand">} */
  const parts = {};
  if (handicapsOf(view).length) Object.assign(parts, { Gross: "gross", Handicap: "handicap" });
  if (all.some(({ byHand }) => byHand)) Object.assign(parts, { Gross: "gross", Host: "byHand" });
  if (view.rules.match) parts.Shots = "gross";
  const working = Object.keys(parts);
  if (nines === 1 && !working.length) return "";
  const head = make("tr", "", make("th", "name", "Player"));
  head.append(...[...working, scoreTitle(view), "To par"].map((title) => make("th", "", title)));
  const rows = view.scores.map((score, seat) => {
    const { overPar } = all[seat];
    return make(
      "tr",
      "",
      rowTitle(player(view, names, seat)),
      ...working.map((title) => make("td", "", `${all[seat][parts[title]]}`)),
      make("td", "total", `${score}`),
      make("td", "", overPar ? signed(overPar) : "level"),
    );
  });
  const caption = make("caption", "unseen", "Totals");
  return make("table", "totals", caption, make("thead", "", head), make("tbody", "", ...rows));
}

/** @param {number} number */
const signed = (number) => `${number < 0 ? "−" : "+"}${Math.abs(number)}`;

/** @param {CardView} view */
const scoreTitle = (view) =>
  view.rules.match ? "Won" : handicapsOf(view).length ? "Net" : "Total";

/** @param {Phrase} title */
const rowTitle = (title) => Object.assign(make("th", "name", ...title), { scope: "row" });

/** @type {(view: CardView, names: CardNames, seat: number) => Phrase} */
function player(view, names, seat) {
  const name = make("span", "", names.credit(seat));
  name.dataset.where = names.whereabouts(seat);
  return [badge(view.players[seat].colour), name];
}

/**
 * Mark a score with circles for under par and squares for over, doubled for two or more.
 * @param {number} score
 * @param {number} par
 */
function mark(score, par) {
  const element = make("span", score < par ? "under" : score > par ? "over" : "level", `${score}`);
  element.classList.toggle("double", Math.abs(score - par) > 1);
  element.classList.toggle("wide", score > 9);
  element.title = scoreName(score, par);
  return element;
}
