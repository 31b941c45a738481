/**
 * Replace each .py in some folders with a .pyc, which must be made by Pyodide's own Python.
 * The arguments are the level of optimisation, and then the folders.
 */
import { loadPyodide } from "pyodide";

const [optimise, ...folders] = process.argv.slice(2);

const python = await loadPyodide();
for (const [place, folder] of folders.entries()) python.mountNodeFS(`/in/${place}`, folder);
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for path in list(Path("/in").rglob("*.py")):
    name, mode = "/".join(path.parts[3:]), PycInvalidationMode.UNCHECKED_HASH
    compile(path, f"{path}c", name, doraise=True, optimize=${+optimise}, invalidation_mode=mode)
    path.unlink()
`);
