import { Widget } from "../display/dom.js";
import { ApiError, hasCode } from "../transport/api.js";
import { pathOf } from "./address.js";
import { go } from "./router.js";

export class TroublePage extends Widget {
  #timer = 0;

  /** @param {unknown} error */
  constructor(error) {
    super();
    if (!(error instanceof ApiError)) reportError(error);
    document.title = "cubebag";
    this.fill("detail", error instanceof ApiError ? error.message : "Try reloading the page.");
    if (hasCode(error, "offline")) this.#timer = setTimeout(() => go(pathOf()), 1000);
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }
}
customElements.define("trouble-page", TroublePage);
