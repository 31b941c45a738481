/** Keep what has been filled in to set up a game or a class, in its tab, until it is used. */

import { pathOf } from "../navigation/address.js";
import { recall, remember } from "../settings/storage.js";

/** @typedef {{kind: string, name?: string, person?: string, colour?: string, help?: Person["help"]}} SeatDraft */

/**
 * @typedef {object} Draft
 * @property {SeatDraft[]} seats
 * @property {Rules} rules
 * @property {string[] | null} cubes
 * @property {boolean} hints
 */

/**
 * @typedef {object} ChallengeDraft What stays when the organiser looks at the other game.
 * @property {string} title
 * @property {boolean} sums
 * @property {boolean} hold
 * @property {boolean} hints
 */

/** @template T */
class Kept {
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = `draft.${name}`;
  }

  /** @returns {T | null} */
  read() {
    return recall(this.#name, "sessionStorage");
  }

  /** @param {T | null} draft Null forgets it. */
  write(draft) {
    remember(this.#name, draft, "sessionStorage");
  }
}

/** @returns {Kept<Draft>} Each address has its own, so a link to some rules opens with those. */
export const draftHere = () => new Kept(pathOf());

/** @type {(after?: string) => Kept<ChallengeDraft>} A later round's is kept under the one before. */
export const challengeDraft = (after = "") => new Kept(`challenge${after}`);

/** @type {(challenge: string) => Kept<string>} This holds names not yet added to the class. */
export const namesDraft = (challenge) => new Kept(`names${challenge}`);
