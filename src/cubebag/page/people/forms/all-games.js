/** Move a device's people, results and games, in one file. */

import { confirmed } from "../../display/dialog.js";
import { checkSize, download, stamp, textOf } from "../../display/files.js";
import { count, isolated, listed } from "../../display/words.js";
import { ApiError, api } from "../../transport/api.js";
import { isCalled, loadPeople, people } from "../device.js";
import { askAboutTwins } from "./twins.js";

const MOST_MEGABYTES = 200;
/** Each request has this many games or results, which keeps it within a server's limits. */
const GAMES_AT_ONCE = 20;
const RESULTS_AT_ONCE = 500;
const BATCH_LETTERS = 500_000;
const MOST_LINEUPS = 2000;
const TRANSFER_TIMEOUT = 120_000;

/** @returns {Promise<string>} What happened. */
export async function exportGames() {
  const all = await api("GET /export", {}, TRANSFER_TIMEOUT);
  const leftOut = all.left_out.length ? ` Left out: ${all.left_out.join(" ")}` : "";
  if (!all.games.length && !all.results.length) return `There are no games to export.${leftOut}`;
  // Plain ASCII survives any editor.
  const escaped = (/** @type {string} */ letter) =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = JSON.stringify(all).replace(/[^ -~]/g, escaped);
  download(new Blob([text], { type: "application/json" }), `cubebag-games-${stamp()}.json`);
  const names = all.people.map(({ name }) => name).filter(Boolean);
  const whose = names.length ? `, for ${listed(names.map(isolated))}` : "";
  return `Exported ${count(all.games.length, "game")}${whose}.${leftOut} Open the file on another device.`;
}

/**
 * @param {File} file
 * @returns {Promise<Export | null>} Null if it is something else, such as one saved game.
 */
export async function readExport(file) {
  checkSize(file, MOST_MEGABYTES);
  const text = await textOf(file);
  if (!/"cubebag_games"\s*:/.test(text)) return null;
  try {
    const all = JSON.parse(text);
    if (
      [all.games, all.people ?? [], all.results ?? []].every(Array.isArray) &&
      Number.isInteger(all.cubebag_games)
    )
      return all;
  } catch {
    // A file that is not JSON is refused below.
  }
  throw new ApiError("bad_record", "This file of games is damaged or cut short. Export it again.");
}

/**
 * Split a file into parts, each small enough for one request. The people go with every part.
 * @param {Export} all
 */
function* partsOf({ people, games, results = [] }) {
  if (people) yield { games: [] };
  for (let start = 0; start < results.length; start += RESULTS_AT_ONCE) {
    yield { games: [], results: results.slice(start, start + RESULTS_AT_ONCE) };
  }
  for (let start = 0; start < games.length; ) {
    let batch = games.slice(start, start + GAMES_AT_ONCE);
    if (JSON.stringify(batch).length > BATCH_LETTERS) batch = batch.slice(0, 1);
    yield { games: batch };
    start += batch.length;
  }
}

/**
 * An old file has no people, so the service tells them apart by the names in each game's own seats.
 * @param {any[]} games
 */
function lineupsOf(games) {
  const namesIn = (/** @type {any} */ game) =>
    [game?.yours]
      .flat()
      .slice(0, 6)
      .map((seat) => game?.record?.players?.[seat]?.name ?? null);
  return games.slice(-MOST_LINEUPS).map(namesIn);
}

/** @param {Removed} removed */
const wantedBack = ({ name }) =>
  confirmed(
    `Bring ${name || "someone with no name"} back?`,
    "They were removed from this device, and this file has their games and results.",
    "Bring them back",
    "Leave them out",
  );

/**
 * @param {Export} all
 * @param {(text: string) => void} onProgress
 * @returns {Promise<string>} What happened.
 */
export async function importGames(all, onProgress) {
  await loadPeople();
  const before = people;
  const total = { added: 0, updated: 0, known: 0, kept_both: 0 };
  const refused = [];
  const asked = new Set();
  /** @type {string[]} */
  const restore = [];
  const who = all.people ? { people: all.people } : { lineups: lineupsOf(all.games) };
  let sent = 0;
  for (const part of partsOf(all)) {
    onProgress(`Importing: ${sent} of ${all.games.length}…`);
    const request = { cubebag_games: all.cubebag_games, ...who, restore, ...part };
    const done = await api("POST /import", request, TRANSFER_TIMEOUT);
    const restored = restore.length;
    for (const removed of done.removed.filter(({ origin }) => !asked.has(origin))) {
      asked.add(removed.origin);
      if (await wantedBack(removed)) restore.push(removed.origin);
    }
    if (restore.length > restored)
      done.added += (await api("POST /import", request, TRANSFER_TIMEOUT)).added;
    for (const key of /** @type {const} */ (["added", "updated", "known", "kept_both"])) {
      total[key] += done[key];
    }
    refused.push(...done.refused);
    sent += part.games.length;
  }
  await loadPeople();
  await askAboutTwins(before);
  const arrived = people.filter(
    ({ id, name }) =>
      name && !before.some((one) => one.name && (one.id === id || isCalled(one, name))),
  );
  return [
    `Added ${count(total.added, "game")}.`,
    total.updated && `Brought ${total.updated} up to date.`,
    total.known && `${total.known} ${total.known === 1 ? "was" : "were"} here already.`,
    total.kept_both &&
      `${count(total.kept_both, "game")} had gone one way here and another there, so both are kept.`,
    arrived.length && `New on this device: ${listed(arrived.map(({ name }) => isolated(name)))}.`,
    refused.length && `Could not read ${refused.length}. ${refused[0]}`,
  ]
    .filter(Boolean)
    .join(" ");
}
