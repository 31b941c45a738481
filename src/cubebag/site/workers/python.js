/** Starting Python, with cubebag in it. */
/** @import { PyodideAPI } from "pyodide" */

/** @param {string} name */
export async function download(name) {
  const response = await fetch(new URL(name, location.href));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {(options?: object) => Promise<PyodideAPI>} */
export async function startPython(options) {
  const loader = new URL("pyodide/pyodide.mjs", location.href).href;
  const [python, archive] = await Promise.all([
    import(loader).then(({ loadPyodide }) => loadPyodide(options)),
    download("cubebag.zip"),
  ]);
  python.FS.writeFile("/cubebag.zip", archive);
  python.runPython("import sys; sys.path.insert(0, '/cubebag.zip')");
  return python;
}

/** The page starts this worker again. */
export function giveUp(/** @type {unknown} */ error) {
  postMessage({ failed: `${error}` });
}

/**
 * Notice Python's downloads, since Pyodide tells of neither their progress nor their failure.
 * @param {(share: number) => void} [onProgress]
 */
export function watchDownloads(onProgress) {
  const plainFetch = fetch;
  const total = Object.values(BUILD.sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  const count = async (/** @type {Response} */ response) => {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      arrived += part.value.length;
      onProgress?.(arrived / total);
    }
  };
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(() => Response.error());
    const counts = Object.keys(BUILD.sizes).some((name) => response.url.endsWith(name));
    if (!response.ok) giveUp(`${request[0]}: ${response.status}`);
    else if (counts && onProgress) count(response.clone()).catch(giveUp);
    return response;
  };
}
