/** A character at the table now and then says what it thinks of a move. */

import { make } from "../display/dom.js";
import { pause } from "../display/motion.js";
import { characterFace, placeOnLadder } from "../games/characters.js";

/** @import { LiveTable } from "../transport/live-table.js" */

const MOVES_BETWEEN = 10;
const MOST_IN_A_GAME = 6;
const SHOWN_MILLISECONDS = 2200;

/** Each character has a line for when it is pleased, vexed and impressed. */
const LINES = [
  ["I did it!", "Oh, bother.", "Wow!"],
  ["Hee hee!", "Oops-a-daisy.", "Ooh, clever!"],
  ["Beep! Got it.", "Bzzt. Oh no.", "Beep beep! Nice."],
  ["Lovely.", "Oh well.", "Well done, you!"],
  ["Zap!", "Fizzlesticks!", "Sparkling!"],
  ["Just as I hoped.", "Hmm. Rats.", "Beautifully done."],
  ["Splendid.", "Most vexing.", "I take my hat off."],
  ["Ha! Watch this.", "Grr. Next time.", "Not bad at all!"],
  ["The stars align.", "A cloudy moment.", "Stellar!"],
  ["Naturally.", "I did not plan that.", "A worthy rival."],
];
const MOODS = /** @type {const} */ (["pleased", "vexed", "impressed"]);

export class Reactions {
  element = make("div", "rival");
  #table;
  #lastPly = -MOVES_BETWEEN;
  #made = 0;
  #speaking = false;

  /** @param {LiveTable} table */
  constructor(table) {
    this.#table = table;
    this.element.setAttribute("aria-hidden", "true");
  }

  /** @param {number | null} seat This seat is preferred, if a character has it. */
  #character(seat) {
    const places = this.#table.now.seats.map(({ bot }) => placeOnLadder(this.#table.game, bot));
    const at = places[seat ?? -1] >= 0 ? Number(seat) : places.findIndex((place) => place >= 0);
    return at < 0 ? null : { seat: at, place: places[at] };
  }

  /** @param {View} view */
  show(view) {
    const character = this.#character(view.turn);
    if (this.#speaking || this.element.dataset.place === `${character?.place}`) return;
    this.element.dataset.place = `${character?.place}`;
    this.element.replaceChildren(character ? characterFace(character.place) : "");
  }

  /** @type {(view: View, moment: Moment) => Promise<void>} */
  async react(view, { seat, good, against }) {
    const character = this.#character(against ?? seat);
    const tooSoon = view.ply - this.#lastPly < MOVES_BETWEEN || this.#made >= MOST_IN_A_GAME;
    if (!character || tooSoon || this.#speaking) return;
    const own = character.seat === seat;
    if (!own && !good) return; // Nobody is teased.
    const mood = own && good ? 0 : own || character.seat === against ? 1 : 2;
    this.#lastPly = view.ply;
    this.#made += 1;
    this.#speaking = true;
    const bubble = make("b", "", LINES[character.place][mood]);
    this.element.replaceChildren(characterFace(character.place, MOODS[mood]), bubble);
    await pause(SHOWN_MILLISECONDS);
    this.#speaking = false;
    this.element.replaceChildren(characterFace(character.place));
    this.element.dataset.place = `${character.place}`;
  }
}
