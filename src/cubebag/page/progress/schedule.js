/**
 * Remember which puzzles the person who is playing has tried in this browser, and when each comes
 * back. A missed one returns after a few others, and once solved, again the next day.
 */
import { me, people } from "../people/device.js";
import { recall, remember } from "../settings/storage.js";

/** @typedef {{id: string, ply: number} | {seed: number}} Source */
/** @typedef {{source: Source, due: number | null, wait: number, missed: boolean}} Tried */

const MOST_KEPT = 1000;
const OTHERS_BETWEEN = 3;
const SOON = 10 * 60_000;
const TOMORROW = 20 * 3_600_000;

/** @param {Source} source */
const keyOf = (source) => ("seed" in source ? `${source.seed}` : `${source.id} ${source.ply}`);

export class Schedule {
  #name;
  /** @type {Map<string, Tried>} */
  #tried = new Map();

  /** @param {string} game */
  constructor(game) {
    const nobodys = `puzzles.${game}`;
    const person = me();
    this.#name = person ? `${nobodys}.${person.id}` : nobodys;
    // What was tried by nobody in particular goes to the device's first person.
    if (person === people[0] && recall(nobodys) && !recall(this.#name)) {
      remember(this.#name, recall(nobodys));
      remember(nobodys, null);
    }
    this.#catchUp();
  }

  /** Another tab may have tried some puzzles too. */
  #catchUp() {
    const kept = [recall(this.#name)].flat().filter((one) => one?.source instanceof Object);
    for (const one of kept) this.#tried.set(keyOf(one.source), one);
  }

  /** @param {Source} source */
  has(source) {
    return this.#tried.has(keyOf(source));
  }

  /** Give a puzzle that was missed, if its time has come. */
  get due() {
    const ready = (/** @type {Tried} */ { due, wait, missed }) =>
      due !== null && (due < Date.now() || (missed && wait <= 0));
    return [...this.#tried.values()].find(ready)?.source;
  }

  /** @type {(source: Source, right: boolean) => void} */
  note(source, right) {
    this.#catchUp();
    for (const one of this.#tried.values()) one.wait -= 1;
    const solved = this.#tried.get(keyOf(source))?.missed ? Date.now() + TOMORROW : null;
    const due = right ? solved : Date.now() + SOON;
    this.#keep({ source, due, wait: OTHERS_BETWEEN, missed: !right });
  }

  /** @param {Source} source Its game has gone. */
  drop(source) {
    this.#catchUp();
    this.#keep({ source, due: null, wait: 0, missed: false });
  }

  /** @param {Tried} one */
  #keep(one) {
    this.#tried.delete(keyOf(one.source));
    this.#tried.set(keyOf(one.source), one);
    remember(this.#name, [...this.#tried.values()].slice(-MOST_KEPT));
  }
}
