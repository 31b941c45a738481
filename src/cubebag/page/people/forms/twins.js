/** Someone who has played on two devices may arrive as a second person. */

import { confirmed } from "../../display/dialog.js";
import { make } from "../../display/dom.js";
import { count, isolated, listed } from "../../display/words.js";
import { api } from "../../transport/api.js";
import { choose, isCalled, loadPeople, me, people } from "../device.js";
import { nameOf, portrait } from "../portraits.js";

/** @param {Person} person */
const described = (person) =>
  make(
    "p",
    "row",
    portrait(person.picture),
    make("b", "name", nameOf(person)),
    count(person.games, "game"),
  );

/** @type {(person: Person, twin: Person) => Promise<boolean>} */
async function haveMet(person, twin) {
  const { pairings } = await api("GET /household", {});
  const both = (/** @type {{name: string, picture: string | null}[]} */ two) =>
    `${two.map(({ name, picture }) => `${picture} ${name}`).sort()}`;
  return pairings.some(({ sides }) => both(sides) === both([person, twin]));
}

/**
 * @param {Person} person The one whose name and picture stay.
 * @param {Person} twin
 * @returns {Promise<boolean>} Whether they were merged.
 */
export async function offerMerge(person, twin) {
  const name = person.name || twin.name;
  const outcome = `They would be one person${name ? `, ${name},` : ""} with one rung, streak and record. That cannot be undone.`;
  const met = (await haveMet(person, twin)) ? "These two have played against each other." : "";
  const detail = make(
    "div",
    "stack",
    described(person),
    described(twin),
    make("p", "warning", met),
    make("p", "", outcome),
  );
  if (!(await confirmed("Are they the same person?", detail, "Merge them", "Keep apart")))
    return false;
  const playing = me()?.id;
  await api("POST /people/{id}/merge", { id: person.id, twin: twin.id });
  if (playing === twin.id) choose(person.id);
  await loadPeople();
  return true;
}

/**
 * Ask about each person who has just arrived and looks like one who was here.
 * @param {Person[]} before
 */
export async function askAboutTwins(before) {
  const wasHere = (/** @type {Person} */ { id }) => before.some((one) => one.id === id);
  const [earlier, arrived] = [people.filter(wasHere), people.filter((one) => !wasHere(one))];
  for (const newcomer of arrived) {
    const onlyGuess = newcomer === arrived[0] && earlier.length === 1;
    const twin = earlier.find(
      (one) => isCalled(one, newcomer.name) || (onlyGuess && !(one.name && newcomer.name)),
    );
    if (twin && people.some(({ id }) => id === twin.id)) await offerMerge(newcomer, twin);
  }
}

/**
 * Use a link from another device, or from `cubebag recover`.
 * @param {string} code
 * @returns {Promise<string>} What happened.
 */
export async function claimPerson(code) {
  const before = people;
  const { id } = await api("POST /people/claim", { code });
  if (id) choose(id);
  await loadPeople();
  await askAboutTwins(before);
  const arrived = people.filter((one) => one.id === id || !before.some((was) => was.id === one.id));
  const names = arrived.map(({ name }) => name).filter(Boolean);
  if (!names.length) return "Your games are here now.";
  return `${listed(names.map(isolated))} ${names[1] ? "are" : "is"} on this device now.`;
}
