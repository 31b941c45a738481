/** Remember how much of each game this browser has seen, so that the rest can be replayed. */

import { recall, remember } from "../settings/storage.js";

/** @import { LiveTable } from "../transport/live-table.js" */
/** @typedef {{id: string, ply: number, heard: string}} Seen */

const TABLES_KEPT = 50;
/** The director acts out no more than this many moves in a row. */
const MOST_MOVES = 11;

/** @returns {Seen[]} */
function allSeen() {
  const kept = recall("seen");
  return Array.isArray(kept) ? kept.filter((one) => Number.isInteger(one?.ply)) : [];
}

/** @param {LiveTable} table */
export const seenAt = (table) => allSeen().find(({ id }) => id === table.now.id);

/** @type {(table: LiveTable, heard: string) => void} `heard` stands for the latest reaction. */
export function noteSeen(table, heard) {
  const now = { id: table.now.id, ply: table.now.view?.ply ?? 0, heard };
  const before = seenAt(table);
  if (before?.ply === now.ply && before.heard === heard) return;
  remember("seen", [now, ...allSeen().filter(({ id }) => id !== now.id)].slice(0, TABLES_KEPT));
}

/** @param {LiveTable} table Whoever made a move saw the game that far, on some device. */
export function lastSeenPly(table) {
  const { view } = table.now;
  if (!view) return 0;
  const own = view.log.findLast((line) => !line.ruling && table.mine.includes(line.seat ?? -1));
  // A finished game that this browser has never shown is opened at its end.
  return Math.max(seenAt(table)?.ply ?? (view.over ? view.ply : 0), own?.ply ?? 0);
}

/** @param {LiveTable} table Give the views from the last one seen, up to the present one. */
export function missedViews(table) {
  const ply = table.now.view?.ply ?? 0;
  const count = ply ? Math.min(Math.max(ply - lastSeenPly(table), 0), MOST_MOVES) : 0;
  const views = Array.from({ length: count }, (_, n) => table.viewAt(ply - count + n));
  return Promise.all(views).catch(() => []);
}
