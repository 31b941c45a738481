import { onSite } from "./address.js";
import { ApiError, api } from "./api.js";
import { confirmed } from "./dialog.js";
import { signIn } from "./key.js";
import { pace, preference } from "./preferences.js";
import { go } from "./router.js";

/** @type {Catalogue} */
export let catalogue;

/** @type {Record<string, GameClient>} */
export const clients = {};

/** Fetch the server's list of games, and the client in each one's folder. */
export async function loadGames() {
  if (catalogue) return;
  const [found] = await Promise.all([api("GET /games", {}), onSite || signIn()]);
  for (const { name } of found.games) clients[name] = await import(`../${name}/index.js`);
  catalogue = found;
}

/** @param {string} name */
export function gameInfo(name) {
  const info = catalogue.games.find((game) => game.name === name);
  if (!info) throw new ApiError("no_such_game", "There is no such game.");
  return info;
}

/** @param {Calls["POST /tables"]["request"]} request */
export async function startTable(request) {
  await openTable(api("POST /tables", { ...request, pace: pace().bots }));
}

/** @param {GameInfo} game */
export function startBotGame(game) {
  const players = [{ name: `${preference("name") || "Player 1"}` }, { bot: catalogue.usual_bot }];
  return startTable({ game: game.name, players });
}

/** @param {Promise<Created>} created */
export const openTable = async (created) => go(`/t/${(await created).id}`);

/** @param {string} id */
export async function deleteTable(id) {
  if (await confirmed("Delete this game?", "It goes for everyone, and for good.", "Delete")) {
    await api("DELETE /tables/{id}", { id });
    await go("/");
  }
}
