/**
 * Watch Python's downloads, since Pyodide tells of neither their progress nor their failure. The
 * page hears how many are under way, and starts the worker again if they go quiet.
 */

const WASM = "application/wasm";
const TOTAL = Object.values(BUILD.sizes).reduce((sum, size) => sum + size);
let arrived = 0;
let underWay = 0;
let onProgramArrived = () => {};
/** This is kept once Python's program, which is the largest download, has all arrived. */
export const programArrived = new Promise((resolve) => {
  onProgramArrived = () => resolve(null);
});

/**
 * Tell the page why this worker failed, so that it can start another.
 * @param {unknown} error
 * @param {Cause} cause
 */
export function giveUp(error, cause = "fault") {
  postMessage({ failed: cause, detail: `${error}` });
}

const report = () => postMessage({ underWay, progress: arrived / TOTAL });

/** @type {<T>(download: Promise<T>) => Promise<T>} */
function watched(download) {
  underWay += 1;
  report();
  download.then(
    () => {
      underWay -= 1;
      report();
    },
    (error) => giveUp(error, "network"),
  );
  return download;
}

/** @type {(response: Response, isProgram: boolean) => Promise<void>} */
async function count(response, isProgram) {
  const counts = Object.keys(BUILD.sizes).some((name) => response.url.endsWith(name));
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    if (counts) arrived += part.value.length;
    report();
  }
  if (isProgram) onProgramArrived();
}

/** From now on, watch whatever this worker fetches. */
export function watchDownloads() {
  const plainFetch = fetch;
  self.fetch = async (...request) => {
    const response = await watched(plainFetch(...request));
    if (!response.ok) giveUp(`${request[0]}: ${response.status}`, "host");
    // A host may redirect, so the program is known by the address that was asked for.
    watched(count(response.clone(), `${request[0]}`.endsWith(".wasm")));
    // A browser compiles WebAssembly as it arrives only if its type is given, and some hosts give none.
    const lacksType =
      response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== WASM;
    return lacksType
      ? new Response(response.body, { headers: { "Content-Type": WASM } })
      : response;
  };
}

/** @param {string} name */
export async function download(name) {
  const response = await fetch(new URL(name, location.href));
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} name */
export const downloadScript = (name) => watched(import(new URL(name, location.href).href));
