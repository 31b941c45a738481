import { ApiError, api } from "./api.js";
import { make } from "./dom.js";

/**
 * Have the server read the file chosen in an input.
 * @template {"POST /files/record" | "POST /files/cubes"} R
 * @param {HTMLInputElement} input
 * @param {R} route
 * @param {number} mostMegabytes Checked here too, to save sending a huge file.
 */
export async function upload(input, route, mostMegabytes) {
  const [file] = input.files ?? [];
  input.value = ""; // so that the same file, once mended, can be chosen again
  if (file.size > mostMegabytes * 2 ** 20) {
    throw new ApiError("too_big", `${file.name} is too big: the limit is ${mostMegabytes} MB.`);
  }
  return api(route, { file });
}

/** @param {Table} table */
export async function downloadRecord(table) {
  const record = await api("GET /tables/{id}/record", { id: table.id });
  const name = `cubebag-${table.game}-${new Date().toLocaleDateString("sv")}.json`;
  download(new Blob([JSON.stringify(record)], { type: "application/json" }), name);
}

/** @type {(file: unknown, name: string) => void} */
export function download(file, name) {
  const href = URL.createObjectURL(/** @type {Blob} */ (file));
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
