import { ApiError, api } from "./api.js";
import { Widget } from "./dom.js";

const SETTLE = 200;

/** Says how long a game with some rules will take, or what is wrong with them. */
export class PlanNote extends Widget {
  #timer = 0;
  #tell;
  /** Whether the last plan could not be played. "change" is sent when that is found. */
  refused = false;

  /** @param {(plan: Plan) => [warning: string, estimate: string]} tell */
  constructor(tell = (plan) => [plan.warnings.join(" "), plan.estimate]) {
    super();
    this.#tell = tell;
    this.setAttribute("role", "status");
  }

  /** @param {PlanRequest} plan */
  check(plan) {
    clearTimeout(this.#timer);
    const timer = setTimeout(async () => {
      try {
        const found = await api("POST /plans", plan);
        if (timer === this.#timer) this.show(...this.#tell(found));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (timer !== this.#timer) return;
        this.show(error.message);
        this.refused = error.code === "bad_setup";
        this.dispatchEvent(new Event("change"));
      }
    }, SETTLE);
    this.#timer = timer;
  }

  /** @param {string} warning */
  show(warning, estimate = "") {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.refused = false;
    this.fill("warning", ...(warning ? [warning] : []));
    this.fill("estimate", ...(estimate ? [estimate] : []));
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }
}
customElements.define("plan-note", PlanNote);
