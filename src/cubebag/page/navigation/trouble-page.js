import { Widget } from "../display/dom.js";
import { recall, remember } from "../settings/storage.js";
import { ApiError, hasCode, send } from "../transport/api.js";
import { onSite, pathOf } from "./address.js";
import { go } from "./router.js";

const RETRY_AFTER = 1000;

/** Note that a page has opened, so that later trouble may have its own reload. */
export const troubleIsOver = () => remember("reloaded", null, "sessionStorage");

export class TroublePage extends Widget {
  #timer = 0;

  /** @param {unknown} error */
  constructor(error) {
    super();
    document.title = "cubebag";
    if (error instanceof ApiError) {
      this.fill("detail", error.message);
      if (hasCode(error, "offline")) this.#timer = setTimeout(() => go(pathOf()), RETRY_AFTER);
      return;
    }
    reportError(error);
    const mayReload = !onSite && !recall("reloaded", "sessionStorage");
    this.fill("detail", mayReload ? "Trying again…" : "Try reloading the page.");
    if (mayReload) this.#reloadOnceTheServerAnswers();
  }

  /** A script may have been lost to an outage, and a browser fetches it again only on a reload. */
  #reloadOnceTheServerAnswers() {
    this.#timer = setTimeout(async () => {
      const answered = await send("GET /games", {}).catch(() => null);
      if (!this.isConnected) return;
      if (!answered) return this.#reloadOnceTheServerAnswers();
      remember("reloaded", true, "sessionStorage");
      // With storage blocked, nothing would stop a lasting fault from reloading for ever.
      if (recall("reloaded", "sessionStorage")) location.reload();
      else this.fill("detail", "Try reloading the page.");
    }, RETRY_AFTER);
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }
}
customElements.define("trouble-page", TroublePage);
