import { drawn } from "../display/faces.js";
import { toast } from "../display/feedback.js";
import { isolated, Names } from "../display/words.js";
import { clients, gameInfo } from "../games/catalogue.js";
import { me } from "../people/device.js";
import { api, hasCode, local } from "./api.js";
import { Connection } from "./connection.js";

const RETRY = 400;

/** @type {(snapshot: Snapshot) => Table} */
const withLog = ({ view, ...rest }) => ({ ...rest, view: view && { ...view, log: rest.log } });

/**
 * A live table has the latest that we know of a table. It sends "snapshot" when the table changes,
 * "change" for that and all else, "sharing" and "gone".
 */
export class LiveTable extends EventTarget {
  trouble = "";
  /** This says whether a move is on its way to the server. */
  sending = false;
  /** This says whether other devices cannot reach the server, and this one could let them. */
  canShare = false;
  /** @type {View[]} These earlier views were missed while away, and are acted out first. */
  missed = [];
  /** @type {Pick<Connection, "send" | "stop"> | null} */
  #connection = null;

  /**
   * @param {Snapshot} snapshot
   * @param {You} you
   */
  constructor(snapshot, { you, people, unseated }) {
    super();
    this.mine = you.seats;
    /** For each of those seats, this has the id of this device's person who sits there. */
    this.people = people;
    this.isHost = you.host;
    this.unseated = unseated;
    this.now = withLog(snapshot);
    this.game = gameInfo(snapshot.game);
  }

  /** Say whether whoever is playing has a seat. Any of ours that is nobody's may be theirs. */
  get hasMe() {
    return this.people.some((person) => !person || person === me()?.id);
  }

  /** Say whether any seat is for a person on another device, and this device plays too. */
  get isWithOthers() {
    const elsewhere = this.now.seats.some(({ bot }, seat) => !bot && !this.mine.includes(seat));
    return elsewhere && this.mine.length > 0 && !local;
  }

  get names() {
    return new Names(this.now, this.mine);
  }

  /** Say whether a seat of ours may move. None may while a new rule waits for consent. */
  get myTurn() {
    return !this.now.asking && this.mine.includes(this.now.view?.turn ?? -1);
  }

  /** @param {number} seat */
  name(seat) {
    return this.names.name(seat);
  }

  /** @param {number} seat Whom its card and its result belong to. */
  credit(seat) {
    return this.names.credit(seat);
  }

  /**
   * Say who had a seat at a move. The first move is 1.
   * @type {(seat: number, ply: number) => string}
   */
  nameAt(seat, ply) {
    const earlier = this.now.former.find((one) => one.seat === seat && ply <= one.until);
    return earlier ? isolated(earlier.name) : this.name(seat);
  }

  /**
   * Say whether a seat waits for someone on another device.
   * @param {number} seat
   */
  isAway(seat) {
    const { seats, own_bots, present } = this.now;
    const elsewhere = !seats[seat].bot || own_bots.includes(seat);
    return elsewhere && !this.mine.includes(seat) && !present.includes(seat);
  }

  /** @type {(seat: number) => string} */
  whereabouts(seat) {
    const { bot, open } = this.now.seats[seat];
    if (bot) return this.isAway(seat) ? "bot, away" : "bot";
    if (open) return "waiting for a player";
    if (this.mine.includes(seat)) return this.mine.length > 1 ? "at this screen" : "";
    return this.now.present.includes(seat) ? "connected" : "away";
  }

  /**
   * Word a note's first sentence for whoever is looking.
   * @param {Note} note
   */
  headline({ seat, name, says }) {
    return this.#subject(seat, name) + says;
  }

  /**
   * Word a whole note for whoever is looking.
   * @param {Note} note
   * @returns {Phrase}
   */
  tell(note) {
    return [this.headline(note), note.more.length ? " " : "", ...drawn(note.more)];
  }

  /**
   * Word a move, or what chance did, for whoever is looking.
   * @param {Line} line
   * @returns {Phrase}
   */
  say({ seat, name, parts, result, ends }) {
    const told = result && (ends || !clients[this.game.name].doingSums?.());
    return [this.#subject(seat, name), ...drawn(parts), told ? `: ${result}` : ""];
  }

  /**
   * Start a line about whoever had a seat then. It is "You" only if they still have it.
   * @type {(seat: number | null, name: string | null) => string}
   */
  #subject(seat, name) {
    if (name === null) return "";
    return `${seat !== null && name === this.now.labels[seat] ? this.name(seat) : isolated(name)} `;
  }

  start() {
    this.checkSharing().catch(() => {});
    /** @type {Listener} */
    const listener = {
      message: (message, lead) => this.#hear(message, lead),
      trouble: (trouble) => {
        // A restart of the server turns sharing off.
        if (!trouble && this.trouble) this.checkSharing().catch(() => {});
        if (trouble === this.trouble) return;
        this.trouble = trouble;
        this.#send("change");
      },
      gone: () => {
        this.stop();
        this.#send("gone");
      },
    };
    const { id } = this.now;
    this.#connection = local?.connect(id, listener) ?? new Connection(id, listener);
  }

  async checkSharing() {
    if (!this.isHost || local) return;
    this.canShare = (await this.ask("GET /invite", {})).can_share;
    this.#send("sharing");
    this.#send("change");
  }

  stop() {
    this.#connection?.stop();
    this.#connection = null;
  }

  /**
   * Call one of this table's routes.
   * @template {keyof TableCalls} R
   * @param {R} route
   * @param {TableCalls[R]["request"]} request
   * @returns {Promise<TableCalls[R]["answer"]>}
   */
  ask(route, request) {
    const whole = route.replace(" ", " /tables/{id}").replace(/\/$/, "");
    return api(
      /** @type {never} */ (whole),
      /** @type {never} */ ({ ...request, id: this.now.id }),
    );
  }

  /** Give the revision to send with a request that makes sense only in the present position. */
  get seen() {
    return { revision: this.now.revision };
  }

  /**
   * Ask for a change at the present revision, and wait until the table shows it.
   * @template {"POST /by-hand" | "POST /take-back"} R
   * @param {R} route
   * @param {Omit<TableCalls[R]["request"], "revision">} request
   */
  async change(route, request) {
    const whole = /** @type {TableCalls[R]["request"]} */ ({ ...request, ...this.seen });
    await this.reaches((await this.ask(route, whole)).revision);
  }

  /** @param {number} revision Wait until the table is seen to have got so far. */
  async reaches(revision) {
    while (this.#connection && this.now.revision < revision) {
      await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
    }
  }

  /** @param {number} at */
  async viewAt(at) {
    return /** @type {View} */ (withLog(await this.ask("GET /", { at })).view);
  }

  /**
   * Send a move until the server answers. The revision makes sure that it is played once.
   * @param {string} move
   */
  async play(move) {
    if (this.sending) return;
    const { revision, view } = this.now;
    this.sending = true;
    try {
      await this.#sendUntilHeard(move, revision);
    } finally {
      if (this.now.revision === revision) this.sending = false;
      this.#send("change");
    }
    if (this.#connection && (await this.#moveAt((view?.ply ?? 0) + 1)) !== move) {
      toast("The game moved on in another tab or device first, so this move was not played.");
    }
  }

  /** @type {(move: string, revision: number) => Promise<void>} */
  async #sendUntilHeard(move, revision) {
    while (this.#connection && this.now.revision === revision) {
      try {
        await this.#connection.send({ move, revision });
      } catch (error) {
        if (hasCode(error, "stale_revision")) return this.reaches(revision + 1);
        if (!hasCode(error, "offline")) throw error;
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      }
    }
  }

  /** @param {number} at The move that was really made there, if one has been. The first is 1. */
  async #moveAt(at) {
    const ply = this.now.view?.ply ?? 0;
    if (ply < at) return null;
    return (ply === at ? this.now : await this.ask("GET /", { at })).last_move;
  }

  /**
   * @param {Message} message
   * @param {number} lead A slow HTTP answer must not undo what the socket said at the same revision.
   */
  #hear(message, lead) {
    if ("pong" in message || "refused" in message) return;
    if ("you" in message) {
      this.mine = message.you.seats;
      this.people = message.people;
      this.isHost = message.you.host;
      this.unseated = message.unseated;
    } else if (!("revision" in message)) {
      Object.assign(this.now, message);
    } else if (message.revision - this.now.revision >= lead) {
      if (message.revision !== this.now.revision) this.sending = false;
      this.now = withLog(message);
      this.#send("snapshot");
    }
    this.#send("change");
  }

  /** @param {string} type */
  #send(type) {
    this.dispatchEvent(new Event(type));
  }
}
