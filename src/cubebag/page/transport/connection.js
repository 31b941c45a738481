import { ApiError, api, hasCode, openSocket } from "./api.js";

// All the times here are in milliseconds.
const TICK = 250;
const QUIET = 700;
/** A reply may take this long, on top of what this network has been seen to need. */
const REPLY_TIMEOUT = 800;
const PROBE_EVERY = 600;
const PROBE_TIMEOUT = 2800;

const MOVE_TIMEOUT = 4000;
/** Where sockets do not get through, one is tried after this many polls. */
const POLLS_A_TRY = 25;
const QUICK_TRIES = 7;
const GONE = 4404;
const LOST = "Connection lost. Reconnecting…";

/**
 * A connection keeps a socket to one table alive, through bad Wi-Fi, sleep and server restarts.
 *
 * A quiet socket is pinged, and one that does not answer is replaced. After a few tries we only
 * poll over HTTP until that gets through, because browsers delay a socket after many failures.
 * Where a proxy passes no sockets at all, the polling is the connection.
 */
export class Connection {
  #id;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** This says whether the socket has said anything yet. */
  #live = false;
  /** This is when we opened or pinged the socket. It is 0 once the socket has answered. */
  #askedAt = 0;
  #heardAt = 0;
  #probedAt = 0;
  /** This counts the sockets opened since one last spoke. */
  #tries = 0;
  /** A socket takes this long to open on this network. */
  #lag = 0;
  /** This counts the polls answered since a socket last spoke, or a poll last failed. */
  #polls = 0;
  /** @type {((refusal?: ApiError) => void) | null} Ends the wait for a move's answer. */
  #answered = null;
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
    document.addEventListener("visibilitychange", () => this.#sayIfLooking(), { signal });
    this.#open();
  }

  stop() {
    this.#stopped.abort();
    clearInterval(this.#timer);
    this.#close();
  }

  /**
   * Send a move, and wait for news of any kind. It is never played twice.
   * @param {{move: string, revision: number}} move
   */
  async send(move) {
    if (!this.#live) {
      const request = { id: this.#id, ...move };
      return this.#listener.message(await api("POST /tables/{id}/moves", request, MOVE_TIMEOUT), 1);
    }
    this.#socket?.send(JSON.stringify(move));
    const refusal = await new Promise((resolve) => {
      this.#answered = resolve;
    });
    if (refusal) throw refusal;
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

  /** @param {Message} message */
  #hear(message) {
    const first = !this.#live;
    this.#heardAt = Date.now();
    if (first) this.#lag = this.#heardAt - this.#askedAt;
    this.#live = true;
    this.#tries = this.#polls = this.#askedAt = 0;
    if (first) this.#listener.trouble("");
    // A new socket overrules whatever we believed, since a server may have been restored from a
    // backup.
    this.#listener.message(message, first ? -Infinity : 0);
    // A stale move's refusal follows the snapshot that overtook it, which has ended the wait.
    if ("revision" in message) this.#answered?.();
    else if ("refused" in message && message.refused.code !== "stale_revision") {
      this.#answered?.(new ApiError(message.refused.code, message.refused.detail));
    }
  }

  #close() {
    this.#live = false;
    this.#answered?.();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {string} reason */
  #lose(reason) {
    this.#close();
    if (!this.#polls) this.#listener.trouble(reason);
  }

  get #overdue() {
    return this.#askedAt > 0 && Date.now() - this.#askedAt > REPLY_TIMEOUT + this.#lag;
  }

  #tick() {
    const now = Date.now();
    if (this.#live) {
      if (this.#overdue) this.#open();
      else if (!this.#askedAt && now - this.#heardAt > QUIET) this.#ping();
    } else if (!this.#socket) {
      if (now - this.#probedAt > PROBE_EVERY) this.#probe();
    } else if (this.#overdue) {
      if (!this.#polls) this.#listener.trouble(LOST);
      if (now - this.#probedAt > PROBE_EVERY) this.#probe();
      if (this.#tries < QUICK_TRIES && this.#polls < 3) this.#open();
    }
  }

  /** The server alerts a person only while they are not looking. */
  #sayIfLooking() {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ looking: !document.hidden }));
    }
    this.#tick();
  }

  #ping() {
    this.#askedAt = Date.now();
    this.#socket?.send('{"ping":true}');
  }

  async #probe() {
    const start = Date.now();
    this.#probedAt = start;
    try {
      const request = { id: this.#id };
      const checksIn = this.#polls > 0 && !document.hidden;
      const [snapshot, you] = await Promise.all([
        api("GET /tables/{id}", request, PROBE_TIMEOUT),
        checksIn ? api("POST /tables/{id}/check-in", request, PROBE_TIMEOUT) : null,
      ]);
      if (this.#stopped.signal.aborted || this.#live) return;
      if (you) {
        this.#listener.message(you, 0);
        this.#listener.trouble("");
      }
      this.#listener.message(snapshot, 0);
      this.#lag = 3 * (Date.now() - start); // A socket takes a few round trips to open.
      this.#polls += 1;
      const worthATry = this.#polls < 3 || this.#polls % POLLS_A_TRY === 0;
      if (worthATry && (!this.#socket || this.#overdue)) this.#open();
    } catch (error) {
      if (this.#stopped.signal.aborted || this.#live) return;
      this.#polls = 0;
      if (hasCode(error, "no_such_table")) this.#listener.gone();
      else this.#listener.trouble(LOST);
    }
  }
}
