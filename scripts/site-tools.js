/**
 * The steps of building the site that need Node.
 *   bytecode OPTIMISE FOLDER...  replaces each .py with a .pyc. It must be by Pyodide's own Python.
 *   icon PNG SIZE                draws the SVG on standard input.
 */
import { readFileSync, writeFileSync } from "node:fs";

const [step, ...given] = process.argv.slice(2);

if (step === "icon") {
  const { Resvg } = await import("@resvg/resvg-js");
  const options = { fitTo: { mode: "width", value: +given[1] }, font: { loadSystemFonts: false } };
  writeFileSync(given[0], new Resvg(readFileSync(0), options).render().asPng());
} else {
  const python = await (await import("pyodide")).loadPyodide();
  for (const [place, folder] of given.slice(1).entries())
    python.mountNodeFS(`/in/${place}`, folder);
  python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for path in list(Path("/in").rglob("*.py")):
    name, mode = "/".join(path.parts[3:]), PycInvalidationMode.UNCHECKED_HASH
    compile(path, f"{path}c", name, doraise=True, optimize=${+given[0]}, invalidation_mode=mode)
    path.unlink()
`);
}
