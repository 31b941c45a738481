import { root } from "../../page/navigation/address.js";
import { ApiError } from "../../page/transport/api.js";
import { PythonWorker } from "./python-worker.js";

const TIMEOUT = 20_000;

/**
 * This is the service, in this browser. It sends "progress", "ready", "failed", "refused" and
 * "table".
 * @implements {LocalService}
 */
export class WorkerService extends EventTarget {
  #numbers = 0;
  /** @type {Map<number, (reply: {answer?: unknown, problem?: Problem}) => void>} */
  #calls = new Map();
  /** @type {Map<number, Listener>} */
  #listeners = new Map();
  /** @type {PythonWorker | null} */
  #thinker = null;
  /** @type {PythonWorker | null} */
  #started = null;

  constructor() {
    super();
    // On a first visit Python waits for the page's first call, so that the page draws first.
    if (navigator.serviceWorker?.controller) this.#send({ refresh: true });
    // A tab that has slept may have missed what another did.
    document.addEventListener("visibilitychange", () => this.#send({ refresh: true }));
  }

  get #server() {
    this.#started ??= new PythonWorker("serve.js", (data) =>
      typeof data === "string" ? this.#answered(JSON.parse(data)) : this.#hear(data),
    );
    return this.#started;
  }

  /** @type {LocalService["call"]} */
  async call(route, request) {
    if (route === "GET /games") return this.#games();
    const { file, ...rest } = /** @type {{file?: Blob}} */ (request);
    const bytes = file && new Uint8Array(await file.arrayBuffer());
    const call = ++this.#numbers;
    /** @type {{answer?: unknown, problem?: Problem}} */
    const { answer, problem } = await new Promise((resolve) => {
      this.#calls.set(call, resolve);
      this.#send({ call, route, request: rest }, call, bytes);
    });
    if (problem) throw new ApiError(problem.code, problem.detail);
    return answer;
  }

  /** The build wrote this answer down, so that the home page need not wait for Python. */
  async #games() {
    try {
      const signal = AbortSignal.timeout(TIMEOUT);
      return await (await fetch(`${root}${BUILD.folder}/games.json`, { signal })).json();
    } catch {
      this.#tell("failed", "network");
      throw new ApiError("offline", "cubebag could not be loaded.");
    }
  }

  /** @type {LocalService["connect"]} */
  connect(id, listener) {
    const watch = ++this.#numbers;
    this.#listeners.set(watch, listener);
    this.#send({ watch, table: id }, watch);
    this.#tell("table");
    return {
      send: async (move) => {
        const snapshot = await this.call("POST /tables/{id}/moves", { id, ...move });
        listener.message(/** @type {Snapshot} */ (snapshot), 1);
      },
      stop: () => {
        this.#listeners.delete(watch);
        this.#server.close(watch);
        this.#send({ unwatch: watch });
      },
    };
  }

  /** The second worker starts when first needed, or when this is called ahead of that. */
  wakeThinker() {
    this.#thinker ??= new PythonWorker("think.js", (data) => {
      if (data.failed) this.#tell("failed", data.failed);
      if (data.ready) this.#tell("ready");
      if (!data.think) return;
      this.#thinker?.close(data.think);
      this.#server.send(data);
    });
    return this.#thinker;
  }

  /** @type {(message: object, key?: number, file?: Uint8Array) => void} */
  #send(message, key, file) {
    this.#server.send({ text: JSON.stringify(message), file }, key);
  }

  /** @param {any} data From the worker's own script. */
  #hear(data) {
    if (data.think) this.wakeThinker().send(data, data.think);
    // What it had begun may have been stored, so that must not be sent again.
    const problem = { code: "server_fault", detail: "cubebag had to start again. Try once more." };
    for (const call of data.crashed ? [...this.#calls.keys()] : [])
      this.#answered({ call, problem });
    for (const news of ["progress", "failed", "ready", "refused"]) {
      if (data[news]) this.#tell(news, data[news]);
    }
  }

  /** @param {any} reply From Python. */
  #answered(reply) {
    if (reply.call) {
      this.#calls.get(reply.call)?.(reply);
      this.#calls.delete(reply.call);
      this.#server.close(reply.call);
    } else if (reply.watch) {
      const listener = this.#listeners.get(reply.watch);
      if (reply.message) listener?.message(reply.message, 0);
      else listener?.gone();
    } else {
      for (const listener of this.#listeners.values()) listener.trouble(reply.trouble);
    }
  }

  /** @type {(type: string, detail?: unknown) => void} */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
