import { openDialog } from "../display/dialog.js";
import { make, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { RuleMaker } from "../invent/rule-maker.js";
import { PlanNote } from "../rules/plan-note.js";
import { ruleField, sameRule } from "../rules/rule-fields.js";
import { crossedOut } from "./rules-in-force.js";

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
    const { invented, spoken, ...dials } = /** @type {Record<string, RuleDeclaration>} */ (
      choices.rules
    );
    const room = /** @type {string[]} */ (this.#rules.invented).length < invented.most;
    const chips = [
      room && this.#chip("Invent one", () => this.#invent(invented)),
      spoken && this.#chip("In my words", () => this.#change("spoken")),
    ].filter((chip) => chip instanceof HTMLElement);
    this.get("which").prepend(...chips);
    const suits = (/** @type {string} */ name) => !dials[name].needs_rivals || table.now.seats[1];
    const turn = (/** @type {string} */ name) =>
      this.#chip(dials[name].title, () => this.#change(name));
    this.fill("dials", ...Object.keys(dials).filter(suits).map(turn));
    this.get("which").addEventListener("input", () => this.#showDials(false));
    this.onClick("more", () => {
      this.#showDials(true);
      this.get("dials").querySelector("input")?.click();
      this.get("dials").querySelector("input")?.focus();
    });
    this.get("start").before(this.#plan);
    this.addEventListener("input", () => this.#check());
    const submit = attempt(
      () => table.ask("POST /rematch", { rule: this.#way?.read(), without: crossedOut(table) }),
      (problem) => this.#plan.show(problem),
    );
    this.onSubmit("form", submit);
  }

  connectedCallback() {
    this.querySelector("input")?.click();
  }

  /** @param {boolean} open The house rules' chips take the place of the button that opens them. */
  #showDials(open) {
    this.get("more").hidden = open;
    this.get("dials").hidden = !open;
  }

  /** Give the rules that the next game starts from, less any that have been crossed out. */
  get #rules() {
    const { game, now } = this.#table;
    const rules = { ...game.defaults, ...now.rules };
    for (const { name, value } of crossedOut(this.#table)) {
      const lines = typeof value === "string" && /** @type {string[]} */ (rules[name]);
      rules[name] = lines ? lines.filter((line) => line !== value) : game.defaults[name];
    }
    return rules;
  }

  /** @returns {PlanRequest} */
  #planFor(rules = this.#rules) {
    const { seats, game, labels: names } = this.#table.now;
    const bots = seats.filter((seat) => seat.bot).length;
    const colours = seats.map((seat) => seat.colour ?? "");
    return { game, players: seats.length, bots, colours, names, rules, cubes: this.#choices.cubes };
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
    this.fill("start", rule ? "Play with this rule" : "Make or change a rule first");
    const planned = this.#way?.planned?.();
    if (planned) this.#plan.check(this.#planFor(planned));
    else this.#plan.show("");
  }
}
customElements.define("winners-rule", WinnersRule);
