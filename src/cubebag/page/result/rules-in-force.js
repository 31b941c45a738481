/** List the rules in force after a game, each with a cross that leaves it out of the next. */

import { button, make } from "../display/dom.js";
import { icon } from "../display/icons.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** @type {WeakMap<LiveTable, Set<number>>} A table's crosses outlast its dialogs. */
const crossed = new WeakMap();

/** @param {LiveTable} table Give the rules that have been crossed out. */
export const crossedOut = (table) =>
  (table.now.ending?.removable ?? []).filter((_, index) => crossed.get(table)?.has(index));

/** @type {(table: LiveTable, mayCross: boolean) => HTMLElement[]} */
export function rulesInForce(table, mayCross) {
  const gone = crossed.get(table) ?? new Set();
  crossed.set(table, gone);
  return (table.now.ending?.removable ?? []).map(({ text }, index) => {
    const draw = () => {
      row.classList.toggle("crossed", gone.has(index));
      cross.replaceChildren(icon(gone.has(index) ? "again" : "cross"));
      cross.setAttribute("aria-label", `${gone.has(index) ? "Put back" : "Remove"}: ${text}`);
    };
    const toggle = () => {
      if (!gone.delete(index)) gone.add(index);
      draw();
    };
    const cross = button([], toggle, "icon plain unprinted");
    const row = make("li", "", make("span", "", text), mayCross ? cross : "");
    draw();
    return row;
  });
}
