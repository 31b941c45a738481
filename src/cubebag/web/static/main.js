import { here, onSite } from "./common/address.js";
import { ApiError, api } from "./common/api.js";
import { loadGames } from "./common/games.js";
import { startRouter } from "./common/router.js";
import { TroublePage } from "./common/trouble-page.js";
import { HomePage } from "./home/home-page.js";
import { SetupPage } from "./setup/setup-page.js";
import { LiveTable } from "./table/live-table.js";
import { TablePage } from "./table/table-page.js";

/** @typedef {Record<string, (name: string) => HTMLElement | Promise<HTMLElement>>} Pages */

/** @type {Pages} By the first part of the path. */
const PAGES = {
  new: (game) => new SetupPage(game),
  async t(id) {
    const [table, { you }] = await Promise.all([
      api("GET /tables/{id}", { id }),
      api("GET /tables/{id}/you", { id }),
    ]);
    return new TablePage(new LiveTable(table, you));
  },
};

/** @type {Pages} */
const SERVED_PAGES = {
  challenge: (game) => new SetupPage(game, true),
  c: async (name) => (await import("./challenge/pages.js")).challengePage(name),
  desk: async (id) => (await import("./challenge/pages.js")).deskPage(id),
};

startRouter(async () => {
  const [section, name] = here();
  try {
    await loadGames();
    if (onSite && Object.hasOwn(SERVED_PAGES, section)) {
      throw new ApiError("no_server", "Challenges need cubebag running on a computer.");
    }
    const pages = { ...PAGES, ...SERVED_PAGES };
    return Object.hasOwn(pages, section) ? await pages[section](name) : new HomePage();
  } catch (error) {
    return new TroublePage(error);
  }
});
