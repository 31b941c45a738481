/** This worker runs the service. It passes text to `site/server.py`, and objects to the page. */
import { download, programArrived } from "./downloads.js";
import { install, runWorker } from "./python.js";
import { startWithGames } from "./snapshot.js";
import { NAME, Storage } from "./storage.js";

const storage = new Storage();
const tabs = new BroadcastChannel(NAME);
/** @type {Map<number, (done: Uint8Array) => void>} */
const thoughts = new Map();
// Jobs are not numbered from 0, or an answer for an earlier worker could pass for one of ours.
let jobs = Date.now();

/** @typedef {{toJs(): Uint8Array}} Bytes */
const browser = {
  post: (/** @type {string} */ text) => postMessage(text),
  news: () => storage.news(),
  async write(/** @type {Bytes} */ image) {
    const outcome = await storage.write(image.toJs()).catch(() => "failed");
    if (outcome === "written") tabs.postMessage(null);
    return outcome;
  },
  think: (/** @type {Bytes} */ job) =>
    new Promise((resolve) => {
      thoughts.set(++jobs, resolve);
      postMessage({ think: jobs, job: job.toJs() });
    }),
};

async function start() {
  const [python, compiled] = await Promise.all([
    startWithGames(),
    programArrived.then(() => download("compiled.zip")),
    storage.open(),
  ]);
  install(python, compiled, "/compiled");
  const server = python.pyimport("cubebag.site.server").Server(browser);
  tabs.onmessage = () => server.hear('{"refresh": true}');
  self.onmessage = ({ data }) => {
    if (!data.think) return server.hear(data.text, data.file);
    thoughts.get(data.think)?.(data.done);
    thoughts.delete(data.think);
  };
  postMessage({ ready: true, refused: storage.refused });
}

runWorker(start);
