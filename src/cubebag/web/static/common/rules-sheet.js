import { openDialog } from "./dialog.js";
import { clone, make, Widget } from "./dom.js";

class RulesSheet extends Widget {}
customElements.define("rules-sheet", RulesSheet);

/**
 * @param {GameInfo} game
 * @param {string[]} inForce The house rules of the table that asked.
 */
export function showRules(game, inForce = []) {
  const sheet = new RulesSheet();
  sheet.get("here").hidden = inForce.length === 0;
  sheet.fill("in-force", ...inForce.map((rule) => make("li", "", rule)));
  sheet.fill("game", clone(`${game.name}-rules`));
  const entries = Object.entries(game.rules).flatMap(([name, rule]) => {
    const limits = rule.shape === "number" ? ` From ${rule.low} to ${rule.high}` : "";
    const usual = limits && `; usually ${game.defaults[name] || "off"}.`;
    return [make("dt", "", rule.title), make("dd", "", rule.help + limits + usual)];
  });
  sheet.fill("house", ...entries);
  openDialog(`How to play ${game.title}`, sheet);
}
