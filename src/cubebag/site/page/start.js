/** What the site adds to the page: its own service, word of how loading goes, and updates. */
import { useLocalService } from "../../web/static/common/api.js";
import { Widget } from "../../web/static/common/dom.js";
import { install } from "./updates.js";
import { WorkerService } from "./worker-service.js";

/** So that a first game has the network and the processor to itself. */
const HEAD_START = 2000;
/** The part of the bar that is for downloading. Starting takes the rest. */
const DOWNLOAD = 0.9;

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
});
on("failed", () => {
  status.fill("says", "Loading has stopped. Check your connection; it will try again.");
  status.get("loading").hidden = false;
});
on("ready", () => {
  status.get("loading").hidden = true;
});
on("refused", () => {
  status.get("refused").hidden = false;
});
on("ready", () => setTimeout(install, HEAD_START), true);
on(
  "table",
  () => {
    setTimeout(() => service.wakeThinker(), HEAD_START);
    navigator.storage?.persist?.().catch(() => {}); // or the browser may clear games left unused
  },
  true,
);
