/** Moving all of someone's games, in one file. */
import { ApiError, api } from "../common/api.js";
import { checkSize, download, stamp, textOf } from "../common/files.js";
import { count } from "../common/words.js";

const MOST_MEGABYTES = 200;
/** Each request has so many games, which keeps it within a server's limits. */
const BATCH = 20;
const BATCH_LETTERS = 500_000;
const PATIENCE = 120_000;

/** @returns {Promise<string>} What happened. */
export async function exportGames() {
  const all = await api("GET /export", {}, PATIENCE);
  const leftOut = all.left_out.length ? ` Left out: ${all.left_out.join(" ")}` : "";
  if (!all.games.length) return `There are no games to export.${leftOut}`;
  // Plain ASCII survives any editor.
  const escaped = (/** @type {string} */ letter) =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = JSON.stringify(all).replace(/[^ -~]/g, escaped);
  download(new Blob([text], { type: "application/json" }), `cubebag-games-${stamp()}.json`);
  return `Exported ${count(all.games.length, "game")}.${leftOut} Open the file on another device.`;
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
    if (Array.isArray(all.games) && Number.isInteger(all.cubebag_games)) return all;
  } catch {
    // It is refused below.
  }
  throw new ApiError("bad_record", "This file of games is damaged or cut short. Export it again.");
}

/**
 * @param {Export} all
 * @param {(text: string) => void} onProgress
 * @returns {Promise<string>} What happened.
 */
export async function importGames({ cubebag_games, games }, onProgress) {
  const total = { added: 0, updated: 0, known: 0 };
  const refused = [];
  for (let start = 0; start < games.length; ) {
    onProgress(`Importing: ${start} of ${games.length}…`);
    let batch = games.slice(start, start + BATCH);
    if (JSON.stringify(batch).length > BATCH_LETTERS) batch = batch.slice(0, 1);
    const done = await api("POST /import", { cubebag_games, games: batch }, PATIENCE);
    for (const key of /** @type {const} */ (["added", "updated", "known"])) total[key] += done[key];
    refused.push(...done.refused);
    start += batch.length;
  }
  return [
    `Added ${count(total.added, "game")}.`,
    total.updated && `Brought ${total.updated} up to date.`,
    total.known && `${total.known} ${total.known === 1 ? "was" : "were"} here already.`,
    refused.length && `Could not read ${refused.length}. ${refused[0]}`,
  ]
    .filter(Boolean)
    .join(" ");
}
