/** This is the one place where the page reads and writes the text of a move in Golf. */

/** @param {string} move Such as "roll 013657". */
export function parseMove(move) {
  const [verb, cube] = move.split(" ");
  return { verb, cube, rolled: verb === "roll" };
}

/** @type {(verb: string, cube: string | null) => string} */
export const moveOf = (verb, cube) => `${verb} ${cube}`;
