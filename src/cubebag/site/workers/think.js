/** This worker thinks for bots, hints and reviews. It alone loads NumPy. */
import { download, giveUp } from "./downloads.js";
import { install, runWorker, startPython } from "./python.js";

async function start() {
  const [python, compiled] = await Promise.all([startPython(), download("compiled.zip")]);
  install(python, compiled, "/compiled");
  const { think } = python.pyimport("cubebag.site.thinker");
  let hasExtras = false;
  const extras = download("extras.zip").then((archive) => {
    install(python, archive, "/extras");
    python.runPython("import numpy.random");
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

runWorker(start);
