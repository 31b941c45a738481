import { me } from "./people.js";

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number} ${noun}${Math.abs(number) === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {string} level Such as "casual" or "rung-7". */
export const levelName = (level) => capital(level.replace("-", " "));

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

/** @param {string} name */
export function shortened(name) {
  const letters = [...name.replace(ISOLATES, "")];
  if (letters.length <= LONGEST_NAME) return name;
  return isolated(`${letters.slice(0, LONGEST_NAME - 2).join("")}…`);
}

/** @param {string} name A name, or "You". */
export const whose = (name) => (name === "You" ? "Your" : `${name}’s`);

/** @type {(names: string[], seats: number) => string} */
export function whoWon(names, seats) {
  if (seats === 1) return names[0] === "You" ? "Finished!" : `${names[0]} has finished`;
  if (names.length > 1) return `${listed(names)} share the win`;
  return names[0] === "You" ? "You win!" : `${names[0]} wins`;
}

/**
 * "You" for the only seat at this screen. A saved game may be anybody's, so there it is by name.
 * @param {Pick<Snapshot, "labels" | "from_file">} table
 * @param {number[]} mine
 * @param {number} seat
 */
export function seatName({ labels, from_file }, mine, seat) {
  const known = !from_file || labels[seat] === me()?.name;
  return known && mine.length === 1 && mine[0] === seat ? "You" : isolated(labels[seat]);
}

/**
 * As `seatName`, but naming everyone who has played in a seat that changed hands.
 * @param {Pick<Snapshot, "labels" | "credits" | "from_file">} table
 * @param {number[]} mine
 * @param {number} seat
 */
export const creditedName = (table, mine, seat) =>
  table.credits[seat] === table.labels[seat] ? seatName(table, mine, seat) : table.credits[seat];

/**
 * With the digits of any script, such as full-width or Arabic ones, as 0 to 9.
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
