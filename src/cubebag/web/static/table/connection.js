import { api, hasCode, myToken } from "../shared/api.js";

const TICK = 500;
/** Milliseconds without a reply before we also ask over HTTP, and before we give a socket up. */
const DOUBT = 900;
const DEAD = 2500;
const PROBE_PATIENCE = 2800;
const OPENING_PATIENCE = 6000;
const GONE = 4404;

/**
 * @typedef {object} Listener
 * @property {(message: any, lead: number) => void} message
 *   A snapshot counts if its revision is ahead of ours by at least `lead`.
 * @property {(trouble: string) => void} trouble Empty when all is well.
 * @property {() => void} gone
 */

/** Keeps a socket to one table alive, through bad Wi-Fi, sleep and server restarts. */
export class Connection {
  #id;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** When we began waiting for a reply; 0 if we are not. */
  #waitingSince = 0;
  #lastHeard = 0;
  #timer;
  #stopped = new AbortController();

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    this.#timer = setInterval(() => this.#tick(), TICK);
    const { signal } = this.#stopped;
    addEventListener("online", () => this.#tick(), { signal });
    addEventListener("offline", () => this.#drop(), { signal });
    document.addEventListener("visibilitychange", () => this.#tick(), { signal });
    this.#open();
  }

  stop() {
    this.#stopped.abort();
    clearInterval(this.#timer);
    this.#close();
  }

  #open() {
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/api/tables/${this.#id}/live`,
    );
    let afresh = true;
    this.#socket = socket;
    this.#waitingSince = Date.now();
    socket.onopen = () => socket.send(JSON.stringify({ token: myToken() }));
    socket.onmessage = ({ data }) => {
      this.#waitingSince = 0;
      this.#lastHeard = Date.now();
      if (afresh) this.#listener.trouble("");
      // A new socket overrules whatever we believed: a power cut can take a server backwards.
      this.#listener.message(JSON.parse(data), afresh ? -Infinity : 0);
      afresh = false;
    };
    socket.onclose = ({ code, reason }) => {
      if (code === GONE) this.#listener.gone();
      else this.#drop(code >= 4000 ? reason : undefined);
    };
  }

  #close() {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #drop(reason = "Connection lost. Reconnecting…") {
    this.#close();
    this.#listener.trouble(reason);
  }

  #tick() {
    const socket = this.#socket;
    const now = Date.now();
    const waited = this.#waitingSince && now - this.#waitingSince;
    if (waited > (socket?.readyState === WebSocket.OPEN ? DEAD : OPENING_PATIENCE) && socket) {
      this.#drop();
    }
    if (!this.#socket || waited > DOUBT) {
      this.#probe();
    } else if (!this.#waitingSince && now - this.#lastHeard >= TICK) {
      this.#waitingSince = now;
      this.#socket.send('{"ping":true}');
    }
  }

  /** Browsers delay a socket after many failures, so a new one waits until HTTP gets through. */
  async #probe() {
    try {
      const snapshot = await api("GET", `/tables/${this.#id}`, undefined, PROBE_PATIENCE);
      if (this.#stopped.signal.aborted) return;
      this.#listener.message(snapshot, this.#socket ? 1 : 0);
      if (!this.#socket) this.#open();
    } catch (error) {
      if (hasCode(error, "no_such_table") && !this.#stopped.signal.aborted) this.#listener.gone();
    }
  }
}
