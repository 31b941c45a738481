import { ApiError, api } from "../transport/api.js";
import { make } from "./dom.js";

/** @param {HTMLInputElement} input */
export function chosenFile(input) {
  const [file] = input.files ?? [];
  input.value = ""; // Clearing the input lets the same file, once mended, be chosen again.
  return file;
}

/**
 * Have the service read a file.
 * @template {"POST /files/record" | "POST /files/cubes"} R
 * @param {File} file
 * @param {R} route
 * @param {number} mostMegabytes Checked here too, to save sending a huge file.
 */
export async function upload(file, route, mostMegabytes) {
  checkSize(file, mostMegabytes);
  return api(route, { file });
}

/** @type {(file: File, mostMegabytes: number) => void} */
export function checkSize(file, mostMegabytes) {
  if (file.size > mostMegabytes * 2 ** 20) {
    throw new ApiError("too_big", `${file.name} is too big: the limit is ${mostMegabytes} MB.`);
  }
}

/**
 * Unlike `Blob.text`, this heeds the mark that starts a UTF-16 file.
 * @type {(file: Blob) => Promise<string>}
 */
export const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new ApiError("unreadable", "That file could not be read."));
    reader.readAsText(file);
  });

export const stamp = () => new Date().toLocaleDateString("sv");

/** @param {Table} table */
export async function downloadRecord(table) {
  const record = await api("GET /tables/{id}/record", { id: table.id });
  const name = `cubebag-${table.game}-${stamp()}.json`;
  download(new Blob([JSON.stringify(record)], { type: "application/json" }), name);
}

/** @type {(file: unknown, name: string) => void} */
export function download(file, name) {
  const href = URL.createObjectURL(/** @type {Blob} */ (file));
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
