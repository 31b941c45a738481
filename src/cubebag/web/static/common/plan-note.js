import { ApiError, api } from "./api.js";
import { Widget } from "./dom.js";

const SETTLE = 200;

/** Says how long a game with some rules will take, or what is wrong with them. */
export class PlanNote extends Widget {
  #timer = 0;

  constructor() {
    super();
    this.setAttribute("role", "status");
  }

  /** @param {Calls["POST /plans"]["request"]} plan */
  check(plan) {
    clearTimeout(this.#timer);
    const timer = setTimeout(async () => {
      try {
        const { estimate, warnings } = await api("POST /plans", plan);
        if (timer === this.#timer) this.show(warnings.join(" "), estimate);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (timer === this.#timer) this.show(error.message);
      }
    }, SETTLE);
    this.#timer = timer;
  }

  /** @param {string} warning */
  show(warning, estimate = "") {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.fill("warning", ...(warning ? [warning] : []));
    this.fill("estimate", ...(estimate ? [estimate] : []));
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }
}
customElements.define("plan-note", PlanNote);
