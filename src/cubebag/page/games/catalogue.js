import { confirmed } from "../display/dialog.js";
import { onSite, pathOf } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { asMe, loadPeople, me } from "../people/device.js";
import { pace } from "../settings/preferences.js";
import { ApiError, api } from "../transport/api.js";
import { signIn } from "../transport/key.js";

/** @type {Catalogue} */
export let catalogue;

/** @type {Record<string, GameClient>} */
export const clients = {};

export async function loadGames() {
  catalogue ??= (await Promise.all([api("GET /games", {}), onSite || signIn()]))[0];
}

/** @param {string} name */
export async function loadClient(name) {
  clients[name] ??= await import(`../${name}/index.js`);
}

/** @param {string} name */
export function gameInfo(name) {
  const info = [...catalogue.games, ...catalogue.scorepads].find((game) => game.name === name);
  if (!info) throw new ApiError("no_such_game", "There is no such game.");
  return info;
}

/** @param {Calls["POST /tables"]["request"]} request */
export async function startTable(request) {
  await openTable(api("POST /tables", { ...request, pace: pace().bots }));
}

/**
 * @param {GameInfo} game
 * @param {number} [rung] Your own, unless given.
 */
export async function startBotGame(game, rung) {
  await loadPeople();
  rung ??= (await api("GET /rungs", asMe())).games[game.name].rung;
  const you = me() ? asMe() : { name: "Player 1" };
  await startTable({
    game: game.name,
    players: [you, { bot: Object.keys(game.ladder)[rung - 1] }],
  });
}

/** @param {Promise<Created>} created It does not replace a page that was opened meanwhile. */
export async function openTable(created) {
  const from = pathOf();
  const { id } = await created;
  if (pathOf() === from) await go(`/t/${id}`);
}

/** @param {string} id */
export async function deleteTable(id) {
  if (await confirmed("Delete this game?", "It goes for everyone, and for good.", "Delete")) {
    await api("DELETE /tables/{id}", { id });
    await go("/");
  }
}
