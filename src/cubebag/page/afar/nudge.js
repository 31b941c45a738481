/** Remind someone of a game, by whatever messenger the two of them use. */

import { share } from "../display/share.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** @type {WeakMap<LiveTable, Promise<string>>} */
const links = new WeakMap();

/**
 * Give the table's link for other devices, which is empty if it has none. This is asked ahead of
 * time, since a phone opens its share sheet only straight after a tap.
 * @param {LiveTable} table
 */
export function linkForGuests(table) {
  const ask = async () => {
    const url = (await table.ask("GET /invite", {}).catch(() => null))?.links[0]?.url ?? "";
    if (!url) links.delete(table); // Sharing may be turned on later.
    return url;
  };
  const link = links.get(table) ?? ask();
  links.set(table, link);
  return link;
}

/** @param {LiveTable} table */
export async function nudge(table) {
  const { title } = table.game;
  const text = table.now.view?.over
    ? `Our game of ${title} has ended. Shall we play again?`
    : `It’s your go in our game of ${title}.`;
  const words = { title: "Nudge", advice: "Paste this into a message to them.", what: "Message" };
  await share(text, (await linkForGuests(table)) || location.href, words);
}
