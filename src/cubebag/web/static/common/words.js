/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number} ${noun}${Math.abs(number) === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {string} name A name, or "You". */
export const whose = (name) => (name === "You" ? "Your" : `${name}’s`);

/** @param {string[]} names */
export function whoWon(names) {
  if (names.length > 1) return `${listed(names)} share the win`;
  return names[0] === "You" ? "You win!" : `${names[0]} wins`;
}

/**
 * "You" for the only seat at this screen, and otherwise the player's name.
 * @param {Seat[]} seats
 * @param {number[]} mine
 * @param {number} seat
 */
export const seatName = (seats, mine, seat) =>
  mine.length === 1 && mine[0] === seat ? "You" : seats[seat].name;
