/** Know the people on this device, which of them is playing, and their aids. */

import { prefer, preference, preferences } from "../settings/preferences.js";
import { recall, remember } from "../settings/storage.js";
import { api, hasCode, send } from "../transport/api.js";
import { alike } from "./likeness.js";

/** @type {Person[]} */
export let people = [];
/** @type {string | null} */
let chosen = recall("person");
/** @type {string | null} At a shared screen, the person whose go it is. */
let mover = null;

/** @param {string | null | undefined} id */
export const personWith = (id) => people.find((person) => person.id === id) ?? null;

/** Give whoever is playing. A newcomer is nobody in particular. */
export const me = () => personWith(chosen) ?? people.at(0) ?? null;

/** @param {string | null} id */
export function choose(id) {
  chosen = id;
  remember("person", id);
}

/** Give the part of a request that says who is playing. */
export function asMe() {
  const person = me()?.id;
  return person ? { person } : {};
}

export async function loadPeople() {
  ({ people } = await api("GET /people", {}));
  if (preference("name") || (people[0] && aidNames().some(preference))) await handOn();
}

/** A name and aids that the browser kept for nobody in particular go to its first person. */
async function handOn() {
  const name = `${preference("name") || ""}`;
  const [first] = people;
  const aids = first ? aidNames().filter(preference) : [];
  try {
    if (first) {
      const named = name && !first.name && !personCalled(name) ? { name } : {};
      const on = Object.fromEntries(aids.map((aid) => [aid, true]));
      await api("PATCH /people/{id}", { id: first.id, aids: on, ...named });
    } else {
      await send("POST /people", { name });
    }
  } catch (error) {
    if (!hasCode(error, "bad_setup")) return; // It is tried again with the next page.
  }
  for (const kept of ["name", ...aids]) prefer(kept, false);
  await loadPeople();
}

/** @type {(person: Person | null, name: string) => boolean} */
export const isCalled = (person, name) => !!person?.name && alike(person.name, name);

/** @param {string} name */
export const personCalled = (name) => [me(), ...people].find((one) => isCalled(one, name)) ?? null;

/**
 * Give the id of the person with a name that has been typed. They are added if they are new.
 * @param {string} name
 * @param {Person | null} unnamed Someone who takes the name instead, if they have none.
 * @param {typeof api} ask With `send`, nobody is asked for the passphrase.
 */
export async function findOrAdd(name, unnamed, ask = api) {
  const known = personCalled(name);
  if (known) return known.id;
  const { id } = await (unnamed && !unnamed.name
    ? api("PATCH /people/{id}", { id: unnamed.id, name })
    : ask("POST /people", { name }));
  await loadPeople();
  return id;
}

/** Each game's own settings are its aids. */
const aidNames = () =>
  [...document.querySelectorAll("template")]
    .filter(({ id }) => id.endsWith("-settings"))
    .flatMap(({ content }) => [...content.querySelectorAll("input")].map(({ name }) => name));

/** @param {string | null} id Null goes back to whoever is playing. */
export function useAidsOf(id) {
  mover = id;
}

export const aided = () => personWith(mover) ?? me();

/** @param {string} name */
export const aid = (name) => Boolean(aided()?.aids[name] ?? preference(name));

/** @type {(person: Person | null, name: string, on: boolean) => Promise<void>} */
export async function setAid(person, name, on) {
  if (!person) return prefer(name, on);
  person.aids[name] = on;
  preferences.dispatchEvent(new CustomEvent("change", { detail: name }));
  await api("PATCH /people/{id}", { id: person.id, aids: { [name]: on } });
}
