import { openDialog } from "../common/dialog.js";
import { make, Widget } from "../common/dom.js";
import { PlanNote } from "../common/plan-note.js";
import { ruleField, sameRule } from "../common/rule-fields.js";
import { attempt } from "../common/say.js";

/** @import { LiveTable } from "./live-table.js" */

/** @param {LiveTable} table */
export async function offerRules(table) {
  openDialog("Make a rule", new WinnersRule(table, await table.ask("GET /choices", {})));
}

class WinnersRule extends Widget {
  #table;
  #choices;
  #plan = new PlanNote();
  /** The name of the rule being changed. */
  #name;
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
    // Making one up is the most fun, and it is declared last.
    const names = Object.keys(choices.rules);
    this.#name = names[names.length - 1];
    this.fill("which", ...[this.#name, ...names.slice(0, -1)].map((name) => this.#chip(name)));
    this.get("start").before(this.#plan);
    this.#field = this.#newField();
    this.addEventListener("input", () => this.#check());
    const submit = attempt(
      () => {
        const rule = { name: this.#name, value: this.#field.read() };
        return table.ask("POST /rematch", { rule });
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
    const name = this.#name;
    return this.#choices.rules[name].shape === "sentences" ? [] : this.#rules[name];
  }

  /** @param {string} name */
  #chip(name) {
    const { shape, title } = this.#choices.rules[name];
    const radio = Object.assign(make("input", ""), { type: "radio", name: "rule" });
    radio.checked = name === this.#name;
    radio.addEventListener("input", () => {
      this.#name = name;
      this.#field = this.#newField();
    });
    return make("label", "chip", radio, shape === "sentences" ? "Make one up" : title);
  }

  #newField() {
    const rule = this.#choices.rules[this.#name];
    const field = ruleField({ ...rule, most: 1 });
    const names = this.#table.now.labels;
    field.write(rule.shape === "switch" ? !this.#unchanged : this.#unchanged, this.#rules, names);
    this.fill("field", field.element);
    return field;
  }

  #check() {
    const value = this.#field.read();
    const unchanged = sameRule(value, this.#unchanged);
    this.get("start", HTMLButtonElement).disabled = unchanged;
    this.fill("start", unchanged ? "Write or change a rule first" : "Play with this rule");
    this.#plan.check({
      game: this.#table.game.name,
      players: this.#table.now.seats.length,
      bots: this.#table.now.seats.filter((seat) => seat.bot).length,
      rules: { ...this.#rules, [this.#name]: value },
      cubes: this.#choices.cubes,
    });
  }
}
customElements.define("winners-rule", WinnersRule);
