import { openDialog } from "../display/dialog.js";
import { button, make, Widget } from "../display/dom.js";
import { icon } from "../display/icons.js";
import { cardOf, drawCard } from "./lines.js";
import { RuleMaker } from "./rule-maker.js";

/**
 * This lists the invented rules of a game that is being set up. It sends "input" when they change.
 */
export class InventedList extends Widget {
  element = this;
  #rule;
  /** @type {string[]} */
  #lines = [];

  /**
   * @param {RuleDeclaration} rule
   * @param {() => PlanRequest} plan
   */
  constructor(rule, plan) {
    super();
    this.#rule = rule;
    this.onClick("invent", () => {
      const maker = new RuleMaker(rule.words, plan());
      const done = () => {
        dialog.close();
        this.#change([...this.#lines, maker.line]);
      };
      const add = Object.assign(button("Add this rule", done, "primary"), { disabled: true });
      maker.addEventListener("input", () => {
        add.disabled = !maker.line;
      });
      const dialog = openDialog("Invent a rule", maker, make("div", "last-step", add));
    });
  }

  read() {
    return this.#lines;
  }

  /** @param {string[]} lines */
  write(lines) {
    if (`${lines}` === `${this.#lines}`) return;
    this.#lines = lines;
    const rows = lines.map((line, place) => {
      const card = cardOf(this.#rule.words, line);
      const without = () => this.#change(lines.filter((_, n) => n !== place));
      const remove = button([icon("cross")], without, "icon quiet");
      remove.setAttribute("aria-label", `Remove: ${card.sentence}`);
      return make("li", "rule-card", ...drawCard(card), remove);
    });
    this.fill("lines", ...rows);
    this.get("invent").hidden = lines.length >= this.#rule.most;
  }

  /** @param {string[]} lines */
  #change(lines) {
    this.write(lines);
    this.get("invent").focus();
    this.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
customElements.define("invented-list", InventedList);
