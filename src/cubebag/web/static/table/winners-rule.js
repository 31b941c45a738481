import { openDialog } from "../shared/dialog.js";
import { Widget } from "../shared/dom.js";
import { PlanNote } from "../shared/plan-note.js";
import { ruleField, sameRule } from "../shared/rule-fields.js";
import { attempt } from "../shared/say.js";

/** @import { LiveTable } from "./live-table.js" */
/** @typedef {{rules: Record<string, RuleDeclaration>, cubes: string[] | null}} Choices */

/** @param {LiveTable} table */
export async function offerRules(table) {
  openDialog("Make a rule", new WinnersRule(table, await table.ask("GET", "/choices")));
}

class WinnersRule extends Widget {
  #table;
  #choices;
  #plan = new PlanNote();
  #which = this.get("which", HTMLSelectElement);
  #field;

  /**
   * @param {LiveTable} table
   * @param {Choices} choices
   */
  constructor(table, choices) {
    super();
    this.#table = table;
    this.#choices = choices;
    const { in_force } = table.now;
    this.fill("so-far", `Rules so far: ${in_force.join("; ") || "none"}`);
    for (const [name, rule] of Object.entries(choices.rules)) {
      this.#which.append(new Option(rule.title, name));
    }
    this.get("start").before(this.#plan);
    this.#field = this.#newField();
    this.#which.addEventListener("input", () => {
      this.#field = this.#newField();
    });
    this.addEventListener("input", () => this.#check());
    const submit = attempt(
      () => {
        const rule = { name: this.#which.value, value: this.#field.read() };
        return table.ask("POST", "/rematch", { rule });
      },
      (problem) => this.#plan.show(problem),
    );
    this.onSubmit("form", submit);
    this.#check();
  }

  get #rules() {
    return this.#table.now.view?.rules ?? {};
  }

  /** The value that would change nothing. Spoken rules are added, one at a time. */
  get #unchanged() {
    const name = this.#which.value;
    return this.#choices.rules[name].shape === "sentences" ? [] : this.#rules[name];
  }

  #newField() {
    const rule = this.#choices.rules[this.#which.value];
    const field = ruleField({ ...rule, most: 1 });
    const names = this.#table.now.seats.map((seat) => seat.name);
    field.write(rule.shape === "switch" ? !this.#unchanged : this.#unchanged, this.#rules, names);
    this.fill("field", field.element);
    return field;
  }

  #check() {
    const value = this.#field.read();
    this.get("start", HTMLButtonElement).disabled = sameRule(value, this.#unchanged);
    this.#plan.check({
      game: this.#table.game.name,
      players: this.#table.now.seats.length,
      bots: this.#table.now.seats.filter((seat) => seat.bot).length,
      rules: { ...this.#rules, [this.#which.value]: value },
      cubes: this.#choices.cubes,
    });
  }
}
customElements.define("winners-rule", WinnersRule);
