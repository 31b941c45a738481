/** Draw people's pictures. */

import { button, clone, keyed, make } from "../display/dom.js";
import { people, personCalled } from "./device.js";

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
 * Fill a row with a button for each of some people.
 * @param {HTMLElement} row
 * @param {Person[]} shown
 * @param {(person: Person) => unknown} pick
 * @param {Person | null} [pressed]
 */
export function showPeople(row, shown, pick, pressed) {
  const keys = shown.map(({ id, name, picture }) => `${id} ${name} ${picture}`);
  const create = (/** @type {number} */ index) => {
    const person = shown[index];
    const label = [portrait(person.picture), make("span", "name", nameOf(person))];
    return button(label, () => pick(person), "person");
  };
  for (const [index, face] of keyed(row, keys, create).entries()) {
    if (pressed !== undefined) face.setAttribute("aria-pressed", `${shown[index] === pressed}`);
  }
  row.hidden = shown.length === 0;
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
  const show = () => showPeople(row, people[1] ? people : [], pick, personCalled(input.value));
  input.addEventListener("input", show);
  show();
}
