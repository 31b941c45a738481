/** Start Python, with cubebag in it. */
/** @import { PyodideAPI } from "pyodide" */
import { download, downloadScript, giveUp, programArrived, watchDownloads } from "./downloads.js";

/** The smallest WebAssembly program is just its mark and its version. */
const EMPTY_PROGRAM = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** @param {() => Promise<void>} start A worker's own start, which is run if Python can be. */
export function runWorker(start) {
  try {
    new WebAssembly.Module(EMPTY_PROGRAM);
  } catch (error) {
    return giveUp(error, "no_webassembly");
  }
  // Pyodide avoids a crash on iOS 18 only if it knows an iPad, which in a worker looks like a Mac.
  if (name === "iOS") {
    const iPad = { platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } };
    Object.defineProperties(navigator, iPad);
  }
  // If its program is damaged or too big for the device, Pyodide would wait for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const program = instantiateStreaming(...given);
    program.catch((error) => giveUp(error, error instanceof TypeError ? "network" : "fault"));
    return program;
  };
  watchDownloads();
  start().catch(giveUp);
}

/** @type {(options?: object) => Promise<PyodideAPI>} */
export async function startPython(options) {
  // Left to itself, Pyodide would ask for this script by a name that ends in .mjs.
  const runtime = downloadScript("pyodide/pyodide.asm.js");
  const createPyodideModule = async (/** @type {object} */ settings) =>
    (await runtime).default(settings);
  const [python, archive] = await Promise.all([
    downloadScript("pyodide/pyodide.js").then(({ loadPyodide }) =>
      loadPyodide({ ...options, createPyodideModule }),
    ),
    // This waits its turn on the line, so that it arrives while Python is busy starting.
    programArrived.then(() => download("cubebag.zip")),
  ]);
  python.FS.writeFile("/cubebag.zip", archive);
  python.runPython("import sys; sys.path.insert(0, '/cubebag.zip')");
  return python;
}

/**
 * Install packages that have compiled parts, which Python cannot import from an archive. They go in
 * a new folder, since Python remembers what its old folders held and is slow to look again.
 * @type {(python: PyodideAPI, archive: Uint8Array, folder: string) => void}
 */
export function install(python, archive, folder) {
  python.unpackArchive(archive, "zip", { extractDir: folder });
  python.runPython(`import sys; sys.path.append("${folder}")`);
}
