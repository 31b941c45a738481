import { openDialog } from "../display/dialog.js";
import { make, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { drawCard } from "../invent/lines.js";
import { RuleMaker } from "../invent/rule-maker.js";
import { soFar } from "../play/terms.js";
import { PlanNote } from "../rules/plan-note.js";
import { ruleField, sameRule } from "../rules/rule-fields.js";

/** @import { LiveTable } from "../transport/live-table.js" */
/**
 * @typedef {object} Way One way to make a rule.
 * @property {HTMLElement} element
 * @property {() => NewRule | null} read Null until there is a change.
 * @property {() => Rules} [planned] The changed rules, if their game should be estimated.
 */

/** @param {LiveTable} table */
export async function offerRules(table) {
  openDialog("Make a rule", new WinnersRule(table, await table.ask("GET /choices", {})));
}

class WinnersRule extends Widget {
  #table;
  #choices;
  #plan = new PlanNote();
  /** @type {Way | null} */
  #way = null;

  /**
   * @param {LiveTable} table
   * @param {Choices} choices
   */
  constructor(table, choices) {
    super();
    this.#table = table;
    this.#choices = choices;
    const { terms, rule_cards } = table.now;
    this.get("so-far").textContent = terms.length ? soFar(terms) : "";
    const { invented, spoken, ...dials } = /** @type {Record<string, RuleDeclaration>} */ (
      choices.rules
    );
    const chips = [
      rule_cards.length < invented.most && this.#chip("Invent one", () => this.#invent(invented)),
      spoken && this.#chip("In my words", () => this.#change("spoken")),
      rule_cards.length > 0 && this.#chip("Remove one", () => this.#remove()),
    ].filter((chip) => chip instanceof HTMLElement);
    this.get("which").prepend(...chips);
    const turn = (/** @type {string} */ name) =>
      this.#chip(dials[name].title, () => this.#change(name));
    this.fill("dials", ...Object.keys(dials).map(turn));
    this.onClick("more", () => {
      this.get("more").hidden = true;
      this.get("dials").hidden = false;
      this.get("dials").querySelector("input")?.click();
      this.get("dials").querySelector("input")?.focus();
    });
    this.get("start").before(this.#plan);
    this.addEventListener("input", () => this.#check());
    const submit = attempt(
      () => table.ask("POST /rematch", { rule: this.#way?.read() }),
      (problem) => this.#plan.show(problem),
    );
    this.onSubmit("form", submit);
  }

  connectedCallback() {
    this.querySelector("input")?.click();
  }

  get #rules() {
    return this.#table.now.view?.rules ?? {};
  }

  /** @returns {PlanRequest} */
  #planFor(rules = this.#rules) {
    const { seats, game } = this.#table.now;
    const bots = seats.filter((seat) => seat.bot).length;
    const colours = seats.map((seat) => seat.colour ?? "");
    return { game, players: seats.length, bots, colours, rules, cubes: this.#choices.cubes };
  }

  /** @type {(title: string, begin: () => Way) => HTMLElement} */
  #chip(title, begin) {
    const radio = Object.assign(make("input", ""), { type: "radio", name: "rule" });
    /** @type {Way | undefined} */
    let way;
    radio.addEventListener("input", () => {
      // Each way is kept once it is begun, so that a look at another loses nothing.
      way ??= begin();
      this.#way = way;
      this.fill("field", way.element);
    });
    return make("label", "chip", radio, title);
  }

  /** @type {(rule: RuleDeclaration) => Way} */
  #invent({ words }) {
    const element = new RuleMaker(words, this.#planFor());
    return {
      element,
      read: () => (element.line ? { name: "invented", value: element.line } : null),
    };
  }

  /** @returns {Way} */
  #remove() {
    const lines = /** @type {string[]} */ (this.#rules.invented);
    const radios = lines.map(() =>
      Object.assign(make("input", ""), { type: "radio", name: "gone" }),
    );
    const cards = this.#table.now.rule_cards.map((card, place) =>
      make("label", "chip rule-card", radios[place], ...drawCard(card)),
    );
    const read = () => {
      const value = lines[radios.findIndex((radio) => radio.checked)];
      return value ? { name: "invented", value, remove: true } : null;
    };
    return { element: make("div", "stack", ...cards), read };
  }

  /** @type {(name: string) => Way} */
  #change(name) {
    const rule = this.#choices.rules[name];
    const field = ruleField({ ...rule, most: 1 });
    // Sentences are added to, so they start empty.
    const unchanged = rule.shape === "sentences" ? [] : this.#rules[name];
    field.write(
      rule.shape === "switch" ? !unchanged : unchanged,
      this.#rules,
      this.#table.now.labels,
    );
    return {
      element: make("div", "panel", field.element),
      read: () => (sameRule(field.read(), unchanged) ? null : { name, value: field.read() }),
      planned: () => ({ ...this.#rules, [name]: field.read() }),
    };
  }

  #check() {
    const rule = this.#way?.read();
    this.get("start", HTMLButtonElement).disabled = !rule;
    const ready = rule?.remove ? "Play without it" : "Play with this rule";
    this.fill("start", rule ? ready : "Make or change a rule first");
    const planned = this.#way?.planned?.();
    if (planned) this.#plan.check(this.#planFor(planned));
    else this.#plan.show("");
  }
}
customElements.define("winners-rule", WinnersRule);
