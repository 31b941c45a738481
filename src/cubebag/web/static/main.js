import { challengePage, deskPage } from "./challenge/pages.js";
import { api } from "./common/api.js";
import { loadGames } from "./common/games.js";
import { startRouter } from "./common/router.js";
import { TroublePage } from "./common/trouble-page.js";
import { HomePage } from "./home/home-page.js";
import { SetupPage } from "./setup/setup-page.js";
import { LiveTable } from "./table/live-table.js";
import { TablePage } from "./table/table-page.js";

startRouter(async (path) => {
  const [, section, name] = path.split("/");
  try {
    await loadGames();
    if (section === "new") return new SetupPage(name);
    if (section === "challenge") return new SetupPage(name, true);
    if (section === "c") return await challengePage(name);
    if (section === "desk") return await deskPage(name);
    if (section !== "t") return new HomePage();
    const [table, { you }] = await Promise.all([
      api("GET /tables/{id}", { id: name }),
      api("GET /tables/{id}/you", { id: name }),
    ]);
    return new TablePage(new LiveTable(table, you));
  } catch (error) {
    return new TroublePage(error);
  }
});
