import { make, pictured, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { download } from "../display/files.js";
import { sumsInWords, unbroken } from "../display/words.js";
import { gameInfo } from "../games/catalogue.js";
import { linkTo } from "../navigation/address.js";
import { api } from "../transport/api.js";
import { roundOf, scoreOf } from "./words.js";

class TermChild extends Widget {}
customElements.define("term-child", TermChild);

/** @param {KindMissed} kind */
const kindInWords = ({ kind, example, missed, asked }) =>
  `${kind}, such as ${unbroken(example)} (missed ${missed} of ${asked})`;

/** This page has each child by each round. It is for the organiser alone. */
export class TermPage extends Widget {
  /**
   * @param {Challenge} latest
   * @param {TermReport} term
   */
  constructor({ id, closed }, { title, rounds, pupils, still_missed }) {
    super();
    document.title = `${title} · cubebag`;
    this.fill("title", `${title}: the term`);
    this.get("desk", HTMLAnchorElement).href = linkTo(`/desk/${id}`);
    const plotted = rounds.some(({ sums }) => sums)
      ? "sums right first time"
      : "place in the class";
    this.fill("key", `Each plot has a bar for each round. A taller bar is better, for ${plotted}.`);
    this.fill("rounds", ...rounds.map(roundLink));
    this.get("class").hidden = still_missed.length === 0;
    this.fill("kinds", ...still_missed.map((kind) => make("li", "", kindInWords(kind))));
    const open = closed ? null : id;
    this.fill("children", ...pupils.map((pupil) => make("li", "", childRow(pupil, rounds, open))));
    this.get("nobody").hidden = pupils.length > 0;
    this.onClick("print", () => print());
    const save = async () =>
      download(await api("GET /challenges/{id}/results.xlsx", { id }), `${title}.xlsx`);
    this.onClick("spreadsheet", attempt(save));
  }
}
customElements.define("term-page", TermPage);

/** @param {RoundInfo} round */
function roundLink(round) {
  const link = make("a", "button quiet", `${roundOf(round)} · ${gameInfo(round.game).title}`);
  return Object.assign(link, { href: linkTo(`/desk/${round.id}`) });
}

/**
 * `open` is the id of the round that is still being played, if there is one.
 * @type {(pupil: TermRow, rounds: RoundInfo[], open: string | null) => HTMLElement}
 */
function childRow({ name, cells, still_missed }, rounds, open) {
  const row = new TermChild();
  row.fill("name", name);
  const percents = cells.map(
    (cell) => cell && cell.height !== null && Math.round(100 * cell.height),
  );
  const known = (/** @type {unknown} */ percent) => typeof percent === "number";
  const bars = percents.map((percent) => {
    const bar = make("i", known(percent) ? "" : "none");
    bar.style.height = `${percent || 0}%`;
    return bar;
  });
  row.fill("plot", ...bars);
  row.get("plot").hidden = !percents.some(known);
  const told = percents.map((percent) => (known(percent) ? `${percent}%` : "none"));
  pictured(row.get("plot"), `From the first round to the last: ${told.join(", ")}`);
  const boxes = cells.map((cell, index) => {
    const { number, game, id } = rounds[index];
    const closed = id !== open;
    const absent = closed ? "did not play" : "not begun";
    const score = cell ? scoreOf({ game, closed }, cell) : absent;
    const sums = cell?.sums ? sumsInWords(cell.sums) : "";
    const lines = [make("small", "muted", `Round ${number}`), make("span", "", score)];
    return make("li", "", ...lines, make("span", "", sums));
  });
  row.fill("cells", ...boxes);
  const kinds = still_missed.map(kindInWords).join("; ");
  row.get("missed").textContent = kinds && `Still misses: ${kinds}`;
  return row;
}
