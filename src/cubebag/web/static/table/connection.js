import { api, hasCode, openSocket } from "../common/api.js";

// All in milliseconds.
const TICK = 250;
const QUIET = 700;
/** How long a reply may take, on top of what this network has been seen to need. */
const PATIENCE = 800;
const PROBE_EVERY = 600;
const PROBE_PATIENCE = 2800;

const QUICK_TRIES = 7;
const GONE = 4404;
const LOST = "Connection lost. Reconnecting…";

/**
 * @typedef {object} Listener
 * @property {(message: any, lead: number) => void} message
 *   A snapshot counts if its revision is ahead of ours by at least `lead`.
 * @property {(trouble: string) => void} trouble Empty when all is well.
 * @property {() => void} gone
 */

/**
 * Keeps a socket to one table alive, through bad Wi-Fi, sleep and server restarts.
 *
 * A quiet socket is pinged, and one that does not answer is replaced. After a few tries we only
 * poll over HTTP until that gets through, because browsers delay a socket after many failures.
 */
export class Connection {
  #id;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Whether the socket has said anything yet. */
  #live = false;
  /** When we opened or pinged it; 0 once it has answered. */
  #askedAt = 0;
  #heardAt = 0;
  #probedAt = 0;
  /** Sockets opened since one last spoke. */
  #tries = 0;
  /** How long a socket takes to open on this network. */
  #lag = 0;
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
    addEventListener("online", () => this.#probe(), { signal });
    addEventListener("offline", () => this.#lose(LOST), { signal });
    document.addEventListener("visibilitychange", () => this.#tick(), { signal });
    this.#open();
  }

  stop() {
    this.#stopped.abort();
    clearInterval(this.#timer);
    this.#close();
  }

  #open() {
    this.#close();
    const socket = openSocket(this.#id);
    this.#socket = socket;
    this.#tries += 1;
    this.#askedAt = Date.now();
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code, reason }) => {
      if (code === GONE) this.#listener.gone();
      else this.#lose(code >= 4000 ? reason : LOST);
    };
  }

  /** @param {unknown} message */
  #hear(message) {
    const first = !this.#live;
    this.#heardAt = Date.now();
    if (first) this.#lag = this.#heardAt - this.#askedAt;
    this.#live = true;
    this.#tries = 0;
    this.#askedAt = 0;
    if (first) this.#listener.trouble("");
    // A new socket overrules whatever we believed: a power cut can take a server backwards.
    this.#listener.message(message, first ? -Infinity : 0);
  }

  #close() {
    this.#live = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {string} reason */
  #lose(reason) {
    this.#close();
    this.#listener.trouble(reason);
  }

  get #overdue() {
    return this.#askedAt > 0 && Date.now() - this.#askedAt > PATIENCE + this.#lag;
  }

  #tick() {
    const now = Date.now();
    if (this.#live) {
      if (this.#overdue) this.#open();
      else if (!this.#askedAt && now - this.#heardAt > QUIET) this.#ping();
    } else if (!this.#socket) {
      if (now - this.#probedAt > PROBE_EVERY) this.#probe();
    } else if (this.#overdue) {
      this.#listener.trouble(LOST);
      if (now - this.#probedAt > PROBE_EVERY) this.#probe();
      if (this.#tries < QUICK_TRIES) this.#open();
    }
  }

  #ping() {
    this.#askedAt = Date.now();
    this.#socket?.send('{"ping":true}');
  }

  async #probe() {
    const start = Date.now();
    this.#probedAt = start;
    try {
      const snapshot = await api("GET /tables/{id}", { id: this.#id }, PROBE_PATIENCE);
      if (this.#stopped.signal.aborted || this.#live) return;
      this.#listener.message(snapshot, 0);
      this.#lag = 3 * (Date.now() - start); // a socket takes a few round trips
      if (!this.#socket || this.#overdue) this.#open();
    } catch (error) {
      if (hasCode(error, "no_such_table") && !this.#stopped.signal.aborted) this.#listener.gone();
    }
  }
}
