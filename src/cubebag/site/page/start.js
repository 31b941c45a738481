/** The site adds its own service to the page, with word of how loading goes, and updates. */

import { Widget } from "../../page/display/dom.js";
import { toast } from "../../page/display/feedback.js";
import { download } from "../../page/display/files.js";
import { linkTo, root } from "../../page/navigation/address.js";
import { useLocalService } from "../../page/transport/api.js";
import { watchOverGames } from "./safekeeping.js";
import { install } from "./updates.js";
import { WorkerService } from "./worker-service.js";

/** Installing waits this long, so that a first game has the network and the processor to itself. */
const HEAD_START = 2000;
/** This part of the bar is for downloading. Starting takes the rest. */
const DOWNLOAD = 0.9;

/** @type {Record<Cause, string>} */
const CAUSES = {
  network: "Loading has stopped. Check your connection; it will try again.",
  host: "This site’s host did not give one of cubebag’s files. It will try again.",
  no_webassembly:
    "cubebag needs WebAssembly, which is switched off here. Allow it for this site (on an " +
    "iPhone, leave the site out of Lockdown Mode), or use another browser.",
  fault:
    "cubebag could not start: a file is damaged, or this device is short of memory. " +
    "Close other tabs; it will try again.",
};

class SiteStatus extends Widget {}
customElements.define("site-status", SiteStatus);

const service = new WorkerService();
useLocalService(service);

const status = new SiteStatus();
status.setAttribute("role", "region");
status.setAttribute("aria-label", "Loading and storage");
document.getElementById("page")?.before(status);
status.onClick("noted", () => status.get("refused").remove());

/** @type {(type: string, action: (event: any) => unknown, once?: boolean) => void} */
const on = (type, action, once) => service.addEventListener(type, action, { once });
on("progress", ({ detail }) => {
  status.get("progress", HTMLProgressElement).value = DOWNLOAD * detail;
  if (status.get("says").textContent === CAUSES.network) status.fill("says", "Trying again…");
});
on("failed", (/** @type {CustomEvent<Cause>} */ { detail: cause }) => {
  status.fill("says", CAUSES[cause]);
  status.get("loading").hidden = false;
  status.get("progress").hidden = cause === "no_webassembly";
  dispatchEvent(new Event("loading-failed")); // watchdog.js listens for this event.
});
on("ready", () => {
  status.get("loading").hidden = true;
});
on("refused", () => {
  status.get("refused").hidden = false;
  document.documentElement.dataset.storage = "refused";
});
on("ready", () => setTimeout(install, HEAD_START), true);
on("table", () => setTimeout(() => service.wakeThinker(), HEAD_START), true);
watchOverGames(service);

// A host that was asked for index.html may have nothing at the folder's own address.
if (linkTo("/") !== root.pathname) {
  document.querySelector("[rel=manifest]")?.setAttribute("href", "index.webmanifest");
  for (const { content } of document.querySelectorAll("template")) {
    for (const link of content.querySelectorAll('a[href="./"]'))
      link.setAttribute("href", linkTo("/"));
  }
}

// A browser's own download goes past the service worker, and so would fail offline.
document.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (!(link instanceof HTMLAnchorElement && link.href.startsWith(root.href))) return;
  event.preventDefault();
  const answer = await fetch(link.href).catch(() => null);
  if (answer?.ok) download(await answer.blob(), link.download);
  else toast("That file could not be fetched. Check your connection.");
});
