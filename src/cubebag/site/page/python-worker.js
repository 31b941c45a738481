import { root } from "../../web/static/common/address.js";

const RETRY = 3000;

/** A worker that runs Python. It holds messages until that is ready, and restarts if it fails. */
export class PythonWorker {
  /** @type {Worker | null} Only while it is ready. */
  #worker = null;
  /** @type {Map<unknown, object>} What a worker that has just started must be sent. */
  #open = new Map();

  /**
   * @param {string} script
   * @param {(data: any) => void} hear
   */
  constructor(script, hear, name = "") {
    const start = () => {
      const worker = new Worker(new URL(`${BUILD.folder}/${script}`, root), {
        type: "module",
        name,
      });
      const fail = (/** @type {unknown} */ why) => {
        console.warn(`${script} stopped`, why);
        const crashed = this.#worker !== null;
        worker.onmessage = worker.onerror = this.#worker = null;
        worker.terminate();
        hear({ failed: true, crashed });
        setTimeout(start, RETRY);
      };
      worker.onerror = fail;
      worker.onmessage = ({ data }) => {
        if (data.failed) return fail(data.failed);
        if (data.ready) {
          this.#worker = worker;
          for (const message of this.#open.values()) worker.postMessage(message);
        }
        hear(data);
      };
    };
    start();
  }

  /**
   * @param {object} message
   * @param {unknown} [key] With one, the message stands until it is closed.
   */
  send(message, key) {
    if (key !== undefined) this.#open.set(key, message);
    this.#worker?.postMessage(message);
  }

  /** @param {unknown} key */
  close(key) {
    this.#open.delete(key);
  }
}
