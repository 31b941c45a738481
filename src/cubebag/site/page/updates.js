/** Install the site for use offline, and let a new version in when no game is on. */
import { pathOf, root } from "../../page/navigation/address.js";

const LOOK_EVERY = 1000;

const isIdle = () =>
  pathOf() === "/" && !document.hidden && !document.querySelector("dialog[open], [aria-busy]");

/** @param {boolean} ready */
function sayReady(ready) {
  if (ready) document.documentElement.dataset.offline = "ready";
  else delete document.documentElement.dataset.offline;
}

/** Plain http has no service workers, and a browser may refuse them. The site then needs a network. */
export async function install() {
  const workers = navigator.serviceWorker;
  const register = () => workers?.register(`${root}offline.js`).catch(() => null);
  let registration = await register();
  if (!registration) return;
  let current = workers.controller;
  workers.addEventListener("controllerchange", () => {
    // This version's files have gone, so the page must load the new ones.
    if (current) location.reload();
    current = workers.controller;
    current?.postMessage("check");
  });
  workers.onmessage = ({ data }) => sayReady(data.whole);
  setInterval(() => {
    if (current && isIdle()) registration?.waiting?.postMessage("take over");
  }, LOOK_EVERY);

  // Another app on this origin may have cleared the files, or removed the service worker.
  const check = async () => {
    if (!(await workers.getRegistration(root))) {
      sayReady(false);
      registration = await register();
    }
    registration?.active?.postMessage("check");
  };
  document.addEventListener("visibilitychange", () => registration?.update().catch(() => {}));
  for (const type of ["visibilitychange", "focus", "online"]) addEventListener(type, check);
  await workers.ready;
  check();
}
