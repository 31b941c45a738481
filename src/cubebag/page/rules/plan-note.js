import { Widget } from "../display/dom.js";
import { ApiError, api } from "../transport/api.js";

const SETTLE = 200;

/** This says how long a game with some rules will take, or what is wrong with them. */
export class PlanNote extends Widget {
  /** Aborting this closes the request, which stops a server's work on the estimate. */
  #question = new AbortController();
  /** The site cannot stop a question once it is asked, so the next one waits here for it. */
  #asking = Promise.resolve();
  #tell;
  /** This says whether the last plan could not be played. "change" is sent when that is found. */
  refused = false;
  /** @type {Plan | null} This is the answer for the latest plan, once it has come. */
  found = null;

  /** @param {(plan: Plan) => [warning: string, estimate: string]} tell */
  constructor(tell = (plan) => [plan.warnings.join(" "), plan.estimate]) {
    super();
    this.#tell = tell;
    this.setAttribute("role", "status");
  }

  /** @param {PlanRequest} plan */
  check(plan) {
    this.found = null;
    this.#question.abort();
    this.#question = new AbortController();
    const { signal } = this.#question;
    setTimeout(() => {
      const ask = () => this.#ask(plan, signal);
      this.#asking = this.#asking.then(ask, ask);
    }, SETTLE);
  }

  /**
   * @param {PlanRequest} plan
   * @param {AbortSignal} unwanted
   */
  async #ask(plan, unwanted) {
    if (unwanted.aborted) return;
    try {
      const found = await api("POST /plans", plan, unwanted);
      if (unwanted.aborted) return;
      this.show(...this.#tell(found));
      this.found = found;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (unwanted.aborted) return;
      this.show(error.message);
      this.refused = error.code === "bad_setup";
      this.dispatchEvent(new Event("change"));
    }
  }

  /** @param {string} warning */
  show(warning, estimate = "") {
    this.#question.abort();
    this.refused = false;
    this.fill("warning", ...(warning ? [warning] : []));
    this.fill("estimate", ...(estimate ? [estimate] : []));
  }

  disconnectedCallback() {
    this.#question.abort();
  }
}
customElements.define("plan-note", PlanNote);
