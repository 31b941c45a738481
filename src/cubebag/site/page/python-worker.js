import { root } from "../../page/navigation/address.js";
import { isIOS } from "./device.js";

const RETRY = 3000;
/** A download that brings nothing for this long is begun again. */
const STALLED = 20_000;
const MOST_DOUBLINGS = 3;

/** This worker runs Python. It holds messages until Python is ready, and restarts if that fails. */
export class PythonWorker {
  /** @type {Worker | null} Only while it is ready. */
  #worker = null;
  /** @type {Map<unknown, object>} What a worker that has just started must be sent. */
  #open = new Map();

  #script;
  #hear;
  /**
   * Each failure doubles the waits, so that a slow line gets through and a broken host is spared.
   */
  #failures = 0;

  /**
   * @param {string} script
   * @param {(data: any) => void} hear
   */
  constructor(script, hear) {
    this.#script = script;
    this.#hear = hear;
    this.#start();
  }

  #start() {
    const url = new URL(`${BUILD.folder}/${this.#script}`, root);
    const worker = new Worker(url, { type: "module", name: isIOS ? "iOS" : "" });
    const longer = 2 ** Math.min(this.#failures, MOST_DOUBLINGS);
    /** @type {(cause: Cause, detail: unknown) => void} */
    const fail = (cause, detail) => {
      console.warn(`${this.#script} stopped`, detail);
      const crashed = this.#worker !== null;
      clearTimeout(stall);
      worker.onmessage = worker.onerror = this.#worker = null;
      worker.terminate();
      this.#failures += 1;
      this.#hear({ failed: cause, crashed });
      if (cause !== "no_webassembly") setTimeout(() => this.#start(), RETRY * longer);
    };
    const awaitBytes = () => setTimeout(fail, STALLED * longer, "network", "A download stalled");
    let stall = awaitBytes();
    // An error with no message means that the script itself did not arrive.
    worker.onerror = (error) => fail(error.message ? "fault" : "network", error);
    worker.onmessage = ({ data }) => {
      if (data.failed) return fail(data.failed, data.detail);
      if (data.underWay !== undefined) {
        clearTimeout(stall);
        if (data.underWay) stall = awaitBytes();
      }
      if (data.ready) {
        this.#worker = worker;
        for (const message of this.#open.values()) worker.postMessage(message);
      }
      this.#hear(data);
    };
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
