import { me } from "../people/device.js";

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number} ${noun}${Math.abs(number) === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** Longer names are cut short round the board, so that the status keeps to one line. */
const LONGEST_NAME = 18;

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATES = /[\u2068\u2069]/g;

/**
 * Keep a right-to-left name from changing places with the numbers and names beside it.
 * @param {string} name
 */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** Two names that agree for this many letters could be cut so that they read alike. */
const SHORTEST_CUT = 2;

/** @typedef {Pick<Snapshot, "labels" | "credits" | "from_file">} Named */

/** This decides how this screen speaks of a table's players. */
export class Names {
  #table;
  #mine;

  /**
   * @param {Named} table
   * @param {number[]} mine The seats that this screen plays.
   */
  constructor(table, mine) {
    this.#table = table;
    this.#mine = mine;
  }

  /**
   * The only seat at this screen is "You". But a saved game may be anybody's, so there it needs
   * the name of whoever is playing.
   * @param {number} seat
   */
  isYou(seat) {
    const { labels, from_file } = this.#table;
    const known = !from_file || labels[seat] === me()?.name;
    return known && this.#mine.length === 1 && this.#mine[0] === seat;
  }

  /** @param {number} seat */
  name(seat) {
    return this.isYou(seat) ? "You" : isolated(this.#table.labels[seat]);
  }

  /** Say whether two names begin alike, so that no name here may be cut. */
  get beginAlike() {
    const starts = this.#table.labels.map((name) => name.slice(0, SHORTEST_CUT).toLowerCase());
    return new Set(starts).size < starts.length;
  }

  /** @param {number} seat Give their name, cut down to fit round the board. */
  short(seat) {
    const letters = [...this.name(seat).replace(ISOLATES, "")];
    if (letters.length <= LONGEST_NAME || this.beginAlike) return this.name(seat);
    return isolated(`${letters.slice(0, LONGEST_NAME - 2).join("")}…`);
  }

  /** @param {number} seat */
  whose(seat) {
    return this.isYou(seat) ? "Your" : `${this.short(seat)}’s`;
  }

  /** @param {number} seat If it changed hands, this names everyone who has played in it. */
  credit(seat) {
    return this.#isShared(seat) ? this.#table.credits[seat] : this.name(seat);
  }

  /**
   * @param {number[]} winners
   * @param {boolean} briefly Whether to cut long names down.
   */
  whoWon(winners, briefly = false) {
    const names = winners.map((seat) =>
      briefly && !this.#isShared(seat) ? this.short(seat) : this.credit(seat),
    );
    const you = this.isYou(winners[0]) && !this.#isShared(winners[0]);
    if (this.#table.labels.length === 1) return you ? "Finished!" : `${names[0]} has finished`;
    if (names.length > 1) return `${listed(names)} share the win`;
    return you ? "You win!" : `${names[0]} wins`;
  }

  /** @param {number} seat */
  #isShared(seat) {
    return this.#table.credits[seat] !== this.#table.labels[seat];
  }
}

/**
 * Turn the digits of any script, such as full-width or Arabic ones, into 0 to 9.
 * @param {string} text
 */
export const plainDigits = (text) =>
  text.replace(/\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's digits in a row, from zero.
    const code = digit.codePointAt(0) ?? 0;
    let value = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - value - 1))) value += 1;
    return `${value % 10}`;
  });

/** @param {SumsScore} sums */
export const sumsInWords = ({ right, asked }) => `${right} of ${count(asked, "sum")}`;

/** @param {string} sum It is kept on one line. */
export const unbroken = (sum) => sum.replaceAll(" ", "\u00a0");
