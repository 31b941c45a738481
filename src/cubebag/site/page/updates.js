/** Installing the site for use offline, and letting a new version in when no game is on. */
import { pathOf, root } from "../../web/static/common/address.js";

const LOOK_EVERY = 1000;

const isIdle = () =>
  pathOf() === "/" && !document.hidden && !document.querySelector("dialog[open], [aria-busy]");

/** Plain http has no service workers, and a browser may refuse them. The site then needs a network. */
export async function install() {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register(`${root}offline.js`).catch(() => null);
  if (!registration) return;
  let current = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (current) location.reload(); // this version's files have gone
    current = workers.controller;
  });
  setInterval(() => {
    if (current && isIdle()) registration.waiting?.postMessage("take over");
  }, LOOK_EVERY);
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  await workers.ready;
  document.documentElement.dataset.offline = "ready";
}
