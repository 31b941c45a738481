import { ApiError, api, hasCode } from "../transport/api.js";

/**
 * The feed looks again after this many milliseconds. A big class looks less often, so its load
 * stays level.
 */
const QUICKEST = 1000;
const AN_ENTRANT = 20;

const ID_LENGTH = 16;

/** @param {string} name A challenge's id or code. */
export async function findChallenge(name) {
  const { id } =
    name.length === ID_LENGTH ? { id: name } : await api("GET /codes/{code}", { code: name });
  return api("GET /challenges/{id}", { id });
}

/**
 * A feed has the latest that we know of a challenge. It sends "change", "back" after an outage, and
 * "gone".
 */
export class Feed extends EventTarget {
  trouble = "";
  #timer = 0;
  #running = false;

  /** @param {Challenge} now */
  constructor(now) {
    super();
    this.now = now;
  }

  start() {
    this.#running = true;
    this.#wait();
  }

  stop() {
    this.#running = false;
    clearTimeout(this.#timer);
  }

  async look() {
    const troubled = Boolean(this.trouble);
    try {
      this.now = await api("GET /challenges/{id}", { id: this.now.id }, 5000);
      this.trouble = "";
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (hasCode(error, "no_such_challenge")) return this.#send("gone");
      this.trouble = hasCode(error, "offline") ? "Connection lost. Reconnecting…" : error.message;
    }
    if (troubled && !this.trouble) this.#send("back");
    this.#send("change");
  }

  #wait() {
    const { entries = [], organiser } = this.now;
    const pause = organiser ? QUICKEST : Math.max(QUICKEST, AN_ENTRANT * entries.length);
    this.#timer = setTimeout(async () => {
      if (!document.hidden) await this.look();
      if (this.#running) this.#wait();
    }, pause);
  }

  /** @param {string} type */
  #send(type) {
    if (this.#running) this.dispatchEvent(new Event(type));
  }
}
