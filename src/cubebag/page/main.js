// The page starts here, for the server and the site alike. Each address names a page, below.
// To follow a game, read `table/table-page.js`, then `play/play-area.js`, then a game's board in
// `box/` or `golf/`. `transport/` is the only way to the service. `display/` has shared parts.

import { loadGames } from "./games/catalogue.js";
import { homePage } from "./home/home-page.js";
import { here } from "./navigation/address.js";
import { startRouter } from "./navigation/router.js";
import { TroublePage, troubleIsOver } from "./navigation/trouble-page.js";
import { loadPeople, useAidsOf } from "./people/device.js";
import { ApiError } from "./transport/api.js";

/** @typedef {(name: string) => Promise<HTMLElement>} Page */

/** @type {(page: Page) => Page} For a page that asks who is playing. */
const withPeople = (page) => (name) => loadPeople().then(() => page(name));

/** @type {Record<string, Page>} By the first part of the path. */
const PAGES = {
  new: withPeople(async (game) => new (await import("./setup/setup-page.js")).SetupPage(game)),
  t: async (id) => (await import("./table/table-page.js")).tablePage(id),
  vs: withPeople(async (code) => (await import("./versus/versus-page.js")).versusPage(code)),
  record: withPeople(async () => (await import("./progress/record-page.js")).recordPage()),
  practice: withPeople(async (game) =>
    (await import("./progress/practice-page.js")).practicePage(game),
  ),
  challenge: async (game) => (await challenges()).firstRoundPage(game),
  c: withPeople(async (name) => (await challenges()).challengePage(name)),
  desk: async (id) => (await challenges()).deskPage(id),
  round: async (id) => (await challenges()).roundPage(id),
  term: async (id) => (await challenges()).termPage(id),
};

/** The site is built without the templates of these pages. */
function challenges() {
  if (document.getElementById("challenge-page")) return import("./challenge/pages.js");
  throw new ApiError("no_server", "Challenges need cubebag running on a computer.");
}

startRouter(async () => {
  const [section, name] = here();
  try {
    await loadGames();
    useAidsOf(null);
    const page = await (Object.hasOwn(PAGES, section) ? PAGES[section](name) : homePage());
    troubleIsOver();
    return page;
  } catch (error) {
    return new TroublePage(error);
  }
});
