import { openDialog } from "../display/dialog.js";
import { clone, make, Widget } from "../display/dom.js";
import { gameInfo } from "../games/catalogue.js";
import { showLink } from "./rule-sets.js";

class RulesSheet extends Widget {}
customElements.define("rules-sheet", RulesSheet);

/**
 * @param {GameInfo} game
 * @param {Table} [table] The one that asked.
 * @param {HTMLElement} [first] Something to offer above the rules.
 */
export function showRules(game, table, first) {
  const sheet = new RulesSheet();
  const inForce = table?.in_force ?? [];
  sheet.get("link").hidden = !table?.view;
  sheet.onClick("link", () =>
    showLink(game, table?.view?.rules ?? {}, Boolean(table?.view?.own_cubes)),
  );
  sheet.get("here").hidden = inForce.length === 0;
  sheet.fill("in-force", ...inForce.map((rule) => make("li", "", rule)));
  sheet.fill("game", clone(`${game.plays_as}-rules`));
  const entries = Object.entries(game.rules).flatMap(([name, rule]) => {
    const limits = rule.shape === "number" ? ` From ${rule.low} to ${rule.high}` : "";
    const usual = limits && `; usually ${game.defaults[name] || "off"}.`;
    return [make("dt", "", rule.title), make("dd", "", rule.help + limits + usual)];
  });
  sheet.fill("house", ...entries);
  openDialog(`How to play ${gameInfo(game.plays_as).title}`, first ?? "", sheet);
}
