/** Someone who has played on two devices may arrive as a second person. */

import { api } from "../common/api.js";
import { confirmed } from "../common/dialog.js";
import { choose, isCalled, loadPeople, me, people } from "../common/people.js";
import { count } from "../common/words.js";

/** @param {Person} person */
const described = ({ name, games }) =>
  `${name || "Someone with no name"} (${count(games, "game")})`;

/**
 * @param {Person} person The one whose name and picture stay.
 * @param {Person} twin
 * @returns {Promise<boolean>} Whether they were merged.
 */
export async function offerMerge(person, twin) {
  const detail =
    `${described(person)} and ${described(twin).replace("Someone", "someone")} would have ` +
    "one rung, one streak and one record. That cannot be undone.";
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
  return id && me()?.name ? `${me()?.name} is on this device now.` : "Your games are here now.";
}
