import { make, range, Widget } from "../common/dom.js";
import { badge } from "../common/faces.js";
import { scoreName } from "./words.js";

const NINE = 9;

/** The scorecard, in nines. */
export class GolfCard extends Widget {
  /**
   * @param {GolfView} view
   * @param {Host} host
   * @param {boolean} whole Otherwise, only the nine being played and the one before.
   */
  show(view, host, whole = false) {
    const holes = Math.max(Number(view.rules.holes), view.lengths.length);
    const current = Math.floor((view.lengths.length - 1) / NINE);
    const nines = range(whole ? Math.ceil(holes / NINE) : current + 1).slice(whole ? 0 : -2);
    const tables = nines.map((nine) => {
      const shown = range(Math.min(NINE, holes - nine * NINE)).map((step) => nine * NINE + step);
      const half = holes > NINE ? (nine % 2 ? "In" : "Out") : "";
      return table(view, host, shown, half);
    });
    this.fill("nines", ...tables);
  }
}
customElements.define("golf-card", GolfCard);

/**
 * @param {GolfView} view
 * @param {Host} host
 * @param {number[]} holes Counted from 0.
 * @param {string} half The heading of their subtotal; empty in a round of one nine.
 */
function table(view, host, holes, half) {
  const round = Number(view.rules.holes);
  /** @type {(values: number[], some: number[]) => string} */
  const sum = (values, some) =>
    `${some.reduce((total, hole) => total + (hole < round ? (values[hole] ?? 0) : 0), 0) || ""}`;
  /** @type {(title: Phrase, values: number[], cell: (hole: number) => string | Node, total?: string) => HTMLElement} */
  const row = (title, values, cell, total = sum(values, range(round))) =>
    make(
      "tr",
      "",
      Object.assign(make("th", "name", ...title), { scope: "row" }),
      ...holes.map((hole) => make("td", "", hole < values.length ? cell(hole) : "")),
      half && make("td", "half", sum(values, holes)),
      make("td", "total", total),
    );

  const numbers = holes.map((hole) => {
    const label = hole < round ? `${hole + 1}` : `P${hole + 1 - round}`;
    return make("th", hole === view.lengths.length - 1 && !view.over ? "now" : "", label);
  });
  const totalName = view.rules.match ? "Won" : `${view.rules.handicaps}` ? "Net" : "Total";
  const head = make("tr", "", make("th", "name", "Hole"), ...numbers);
  head.append(half && make("th", "half", half), make("th", "total", totalName));
  const course = [
    row(["Length"], view.lengths, (hole) => `${view.lengths[hole]}`),
    row(["Par"], view.pars, (hole) => `${view.pars[hole]}`),
  ];
  const players = view.card.map((scores, seat) => {
    const name = make("span", "", host.name(seat));
    name.dataset.where = host.whereabouts(seat);
    const title = [badge(view.players[seat].colour), name];
    const line = row(
      title,
      scores,
      (hole) => mark(scores[hole], view.pars[hole]),
      `${view.scores[seat]}`,
    );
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
 * Circles for under par and squares for over, doubled for two or more.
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
