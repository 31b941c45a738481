import { HomePage } from "./home/home-page.js";
import { SetupPage } from "./setup/setup-page.js";
import { api } from "./shared/api.js";
import { loadGames } from "./shared/games.js";
import { startRouter } from "./shared/router.js";
import { TroublePage } from "./shared/trouble-page.js";
import { LiveTable } from "./table/live-table.js";
import { TablePage } from "./table/table-page.js";

startRouter(async (path) => {
  const [, section, name] = path.split("/");
  try {
    await loadGames();
    if (section === "new") return new SetupPage(name);
    if (section !== "t") return new HomePage();
    const [table, { you }] = await Promise.all(
      ["", "/you"].map((part) => api("GET", `/tables/${name}${part}`)),
    );
    return new TablePage(new LiveTable(table, you));
  } catch (error) {
    return new TroublePage(error);
  }
});
