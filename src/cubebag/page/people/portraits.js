/** Draw people's pictures. */

import { button, clone, keyed, make } from "../display/dom.js";
import { isCalled, people } from "./device.js";

/** @param {string | null} picture Null draws an outline, for someone who is not on this device. */
export function portrait(picture) {
  const drawing = clone("portraits").querySelector(`[data-picture="${picture ?? "none"}"]`);
  const frame = make("span", "portrait", drawing ?? "");
  frame.setAttribute("aria-hidden", "true");
  return frame;
}

/** @param {{name: string}} person */
export const nameOf = ({ name }) => name || "No name yet";

/**
 * Fill a row with a button for each of this device's people.
 * @param {HTMLElement} row
 * @param {(person: Person) => boolean} isPressed
 * @param {(person: Person) => unknown} pick
 */
export function showPeople(row, isPressed, pick) {
  const keys = people.map(({ id, name, picture }) => `${id} ${name} ${picture}`);
  const create = (/** @type {number} */ index) => {
    const person = people[index];
    const label = [portrait(person.picture), make("span", "name", nameOf(person))];
    return button(label, () => pick(person), "person");
  };
  for (const [index, face] of keyed(row, keys, create).entries()) {
    face.setAttribute("aria-pressed", `${isPressed(people[index])}`);
  }
  row.hidden = people.length < 2;
}

/**
 * Let a tap on one of this device's people fill in their name.
 * @type {(row: HTMLElement, input: HTMLInputElement) => void}
 */
export function offerNames(row, input) {
  const pick = (/** @type {Person} */ { name }) => {
    input.value = name;
    show();
  };
  const show = () => showPeople(row, (person) => isCalled(person, input.value), pick);
  input.addEventListener("input", show);
  show();
}
