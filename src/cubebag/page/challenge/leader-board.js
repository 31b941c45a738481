import { keyed, make, Widget } from "../display/dom.js";
import { isStill } from "../display/motion.js";
import { linkTo } from "../navigation/address.js";
import { asideOf, resultOf } from "./words.js";

/** A projector has room for this many rows, and then needs another column. */
const ROWS = 18;
const MOST_COLUMNS = 3;

/** This lists the entrants, best first. Names pop in, and slide to their new places. */
export class LeaderBoard extends Widget {
  #drawn = "";

  /** @param {Challenge} challenge */
  show(challenge) {
    const { entries = [], closed, yours, organiser } = challenge;
    const list = this.get("list");
    if (this.#drawn === JSON.stringify([entries, closed])) return;
    const moving = Boolean(this.#drawn) && !isStill();
    this.#drawn = JSON.stringify([entries, closed]);
    const before = new Map([...list.children].map((row) => [row, placeOf(row)]));
    const columns = Math.min(Math.ceil(entries.length / ROWS), MOST_COLUMNS) || 1;
    this.style.setProperty("--rows", `${Math.ceil(entries.length / columns) || 1}`);
    this.style.setProperty("--columns", `${columns}`);

    const rows = keyed(
      list,
      entries.map(({ name }) => name),
      () => make("li", ""),
    );
    for (const [index, entry] of entries.entries()) {
      const name = make(closed ? "a" : "span", "name", entry.name);
      // While it is open, a table would give the deal away, so not even the organiser gets a link.
      if (name instanceof HTMLAnchorElement) name.href = linkTo(`/t/${entry.table}`);
      const told = [entry.rank, name.tagName, resultOf(challenge, entry), asideOf(entry)];
      const row = rows[index];
      if (row.dataset.told === `${told}`) continue;
      row.dataset.told = `${told}`;
      row.dataset.rank = `${entry.rank ?? ""}`;
      row.classList.toggle("yours", !organiser && yours.some((one) => one.name === entry.name));
      row.replaceChildren(
        make("b", "rank", `${entry.rank ?? ""}`),
        name,
        make("b", "result", `${told[2]}`),
        make("small", "", `${told[3]}`),
      );
    }
    const after = moving ? rows.map(placeOf) : [];
    for (const [index, [x, y]] of after.entries()) {
      const from = before.get(rows[index]);
      const timing = { duration: 600, easing: "ease-in-out" };
      if (!from) rows[index].animate({ scale: [0.3, 1.1, 1], opacity: [0, 1, 1] }, timing);
      else if (from[0] !== x || from[1] !== y) {
        rows[index].animate({ translate: [`${from[0] - x}px ${from[1] - y}px`, "0 0"] }, timing);
      }
    }
  }
}
customElements.define("leader-board", LeaderBoard);

/** @param {Element} row */
const placeOf = (row) => (row instanceof HTMLElement ? [row.offsetLeft, row.offsetTop] : [0, 0]);
