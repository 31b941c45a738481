/** Draw whoever sits in a seat. */

import { make } from "../display/dom.js";
import { badge } from "../display/faces.js";
import { characterFace, placeOnLadder } from "../games/characters.js";
import { personWith } from "../people/device.js";
import { portrait } from "../people/portraits.js";

/** @import { Mood } from "../games/characters.js" */
/** @import { LiveTable } from "../transport/live-table.js" */

/**
 * A bot or one of this device's people has a face. Anyone else is shown by their colour.
 * @type {(table: LiveTable, seat: number, mood?: Mood) => HTMLElement}
 */
export function faceAt(table, seat, mood) {
  const { bot, colour } = table.now.seats[seat];
  if (bot) return characterFace(placeOnLadder(table.game, bot), mood);
  const person = personWith(table.people[table.mine.indexOf(seat)]);
  return person ? portrait(person.picture) : make("span", "portrait", badge(colour));
}
