/** This worker thinks for bots, hints and reviews. It alone loads NumPy. */
import { download, giveUp } from "./downloads.js";
import { runWorker, startPython } from "./python.js";

async function start() {
  const python = await startPython();
  const { think } = python.pyimport("cubebag.site.thinker");
  let hasExtras = false;
  const extras = download("extras.zip").then((archive) => {
    python.unpackArchive(archive, "zip", { extractDir: python.runPython(SITE_PACKAGES) });
    python.runPython("import importlib; importlib.invalidate_caches(); import numpy.random");
    hasExtras = true;
  });
  extras.catch(giveUp);
  /** @type {(job: Uint8Array) => Promise<Uint8Array>} */
  const work = async (job) => {
    const done = think(job, hasExtras);
    if (!done) return extras.then(() => work(job));
    const bytes = done.toJs();
    done.destroy();
    return bytes;
  };
  self.onmessage = ({ data }) =>
    work(data.job).then((done) => postMessage({ think: data.think, done }), giveUp);
  postMessage({ ready: true });
}

const SITE_PACKAGES = "import site; site.getsitepackages()[0]";

runWorker(start);
