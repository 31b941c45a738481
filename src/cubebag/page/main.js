// The page starts here, for the server and the site alike. Each address names a page, below.
// To follow a game, read `table/table-page.js`, then `play/play-area.js`, then a game's board in
// `box/` or `golf/`. `transport/` is the only way to the service. `display/` has shared parts.

import { loadGames } from "./games/catalogue.js";
import { homePage } from "./home/home-page.js";
import { here, onSite } from "./navigation/address.js";
import { startRouter } from "./navigation/router.js";
import { TroublePage } from "./navigation/trouble-page.js";
import { loadPeople, useAidsOf } from "./people/device.js";
import { ApiError } from "./transport/api.js";

/** @typedef {Record<string, (name: string) => Promise<HTMLElement>>} Pages */

/** @type {(page: Pages[string]) => Pages[string]} For a page that asks who is playing. */
const withPeople = (page) => (name) => loadPeople().then(() => page(name));

/** @type {Pages} By the first part of the path. */
const PAGES = {
  new: withPeople(async (game) => new (await import("./setup/setup-page.js")).SetupPage(game)),
  t: async (id) => (await import("./table/table-page.js")).tablePage(id),
  vs: withPeople(async (code) => (await import("./versus/versus-page.js")).versusPage(code)),
  record: withPeople(async () => (await import("./progress/record-page.js")).recordPage()),
  practice: withPeople(async (game) =>
    (await import("./progress/practice-page.js")).practicePage(game),
  ),
};

/** @type {Pages} */
const SERVED_PAGES = {
  challenge: async (game) => new (await import("./setup/setup-page.js")).SetupPage(game, true),
  c: withPeople(async (name) => (await import("./challenge/pages.js")).challengePage(name)),
  desk: async (id) => (await import("./challenge/pages.js")).deskPage(id),
  round: async (id) => (await import("./challenge/pages.js")).roundPage(id),
  term: async (id) => (await import("./challenge/pages.js")).termPage(id),
};

startRouter(async () => {
  const [section, name] = here();
  try {
    await loadGames();
    if (onSite && Object.hasOwn(SERVED_PAGES, section)) {
      throw new ApiError("no_server", "Challenges need cubebag running on a computer.");
    }
    const pages = { ...PAGES, ...SERVED_PAGES };
    useAidsOf(null);
    return await (Object.hasOwn(pages, section) ? pages[section](name) : homePage());
  } catch (error) {
    return new TroublePage(error);
  }
});
