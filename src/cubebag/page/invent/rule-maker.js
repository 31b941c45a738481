import { button, make, Widget } from "../display/dom.js";
import { announce, toast } from "../display/feedback.js";
import { icon } from "../display/icons.js";
import { sound } from "../display/sound.js";
import { aloudButton, speakNow } from "../display/speech.js";
import { PlanNote } from "../rules/plan-note.js";
import { cardOf, clauseInWords, draftOf, lineOf, needsValue } from "./lines.js";
import { pictureOf, pictureOfWord } from "./pictures.js";

/** @import { Clause, Draft } from "./lines.js" */

/** The rule maker is a sentence that grows from chips. It sends "input" when it changes. */
export class RuleMaker extends Widget {
  #words;
  #plan;
  #trial = new PlanNote(({ trials, unfair }) => {
    const found = trials.at(-1) ?? "";
    return unfair ? [found, ""] : ["", found];
  });
  /** @type {Draft} */
  #draft = { clauses: [], effect: null };
  /** @type {number | "effect" | null} The chip being chosen. Past the last clause is a new one. */
  #open = 0;
  /** This says whether a tap on a number makes a range with the one before. */
  #ranging = false;

  /**
   * @param {Words} words
   * @param {PlanRequest} plan The game that the rule would be added to.
   */
  constructor(words, plan) {
    super();
    this.#words = words;
    this.#plan = plan;
    this.get("sentence").after(this.#trial);
    this.get("surprise").prepend(icon("wand"));
    this.get("shelf").append(aloudButton(() => this.#inWords, toast));
    this.#trial.addEventListener("change", () => this.#tell());
    const ready = Object.entries(words.shelf).filter(([, line]) => !this.#inForce.includes(line));
    for (const [title, line] of ready) {
      const picture = pictureOfWord(draftOf(words, line)?.effect?.name ?? "");
      const chip = button([picture, title], () => this.#load(line));
      chip.dataset.line = line;
      this.get("surprise").before(chip);
    }
    this.onClick("surprise", () => {
      const fresh = words.surprises.filter((line) => ![...this.#inForce, this.line].includes(line));
      this.#load(fresh[Math.floor(Math.random() * fresh.length)]);
    });
    this.#draw();
  }

  /** Give the rule's line, which is empty unless the rule is whole and can be played. */
  get line() {
    return this.#trial.refused ? "" : lineOf(this.#draft);
  }

  /** Give as much of the sentence as has been made. */
  get #inWords() {
    const { clauses, effect } = this.#draft;
    if (!clauses.length && !effect) return "Tap a picture to start your rule.";
    return `If ${clauses.map(clauseInWords).join(" and ")}, ${effect?.says ?? "then what?"}`;
  }

  #tell() {
    this.dispatchEvent(new Event("input", { bubbles: true }));
  }

  get #inForce() {
    return /** @type {string[]} */ (this.#plan.rules?.invented ?? []);
  }

  /** @param {string} line */
  #load(line) {
    this.#draft = draftOf(this.#words, line) ?? this.#draft;
    this.#changed(null, false);
  }

  /** @param {number | "effect" | null} [open] By default, whatever the rule lacks. */
  #changed(open = undefined, moveFocus = true) {
    const { clauses, effect } = this.#draft;
    const lacking = clauses.length ? clauses.findIndex(needsValue) : 0;
    this.#open = open === undefined ? (lacking >= 0 ? lacking : effect ? null : "effect") : open;
    if (typeof this.#open !== "number") this.#ranging = false;
    sound("pick");
    this.#draw();
    if (moveFocus) {
      const chips = [...this.get("sentence").querySelectorAll("button")];
      (this.get("choices").querySelector("button") ?? chips.at(-1))?.focus({ preventScroll: true });
    }
    for (const part of ["choices", "sentence"]) this.get(part).scrollIntoView({ block: "nearest" });
    const line = lineOf(this.#draft);
    const rules = { ...this.#plan.rules, invented: [...this.#inForce, line] };
    this.#trial.show("", line && "Playing some trial games…");
    if (line) this.#trial.check({ ...this.#plan, rules });
    if (line) announce(cardOf(this.#words, line).sentence);
    speakNow(this.#inWords);
    this.#tell();
  }

  #draw() {
    const { clauses, effect } = this.#draft;
    const open = this.#open;
    /** @type {(slot: number | "effect", label: Phrase | null, empty?: string) => HTMLElement} */
    const chip = (slot, label, empty = "") => {
      const element = button(
        label ?? [icon("plus"), empty],
        () => this.#changed(slot),
        label ? "" : "quiet empty",
      );
      element.setAttribute("aria-expanded", `${slot === open}`);
      return element;
    };
    const joined = (/** @type {string} */ word, /** @type {HTMLElement} */ element) =>
      make("span", "clause", make("b", "", word), element);
    const parts = clauses.map((clause, slot) =>
      joined(slot ? "and" : "If", chip(slot, this.#label(clause))),
    );
    const more = clauses.length < this.#words.most_conditions;
    if (!clauses.length || open === clauses.length) {
      parts.push(joined(parts.length ? "and" : "If", chip(clauses.length, null, "what happens?")));
    } else if (more) {
      parts.push(chip(clauses.length, null, "and"));
    }
    const does = effect && [pictureOfWord(effect.name), effect.says];
    this.fill("sentence", ...parts, joined("then", chip("effect", does, "what follows?")));
    this.get("note").textContent = effect?.note ?? "";

    const clause = typeof open === "number" ? clauses[open] : undefined;
    const choices = open === null ? [] : this.#choices(open, clause);
    this.fill("choices", ...choices);
    this.get("choices").classList.toggle("values", Boolean(clause?.word.takes.length));
    this.fill("tools", ...(clause ? this.#tools(clause) : []));
    for (const ready of this.get("shelf").querySelectorAll("[data-line]")) {
      ready.setAttribute(
        "aria-pressed",
        `${ready.getAttribute("data-line") === lineOf(this.#draft)}`,
      );
    }
  }

  /** @param {Clause} clause */
  #label(clause) {
    return [pictureOf(clause.word, clause.values[0]), clauseInWords(clause)];
  }

  /**
   * Only words that fit the rest of the rule are offered.
   * @param {number | "effect"} open
   * @param {Clause} [chosen]
   */
  #choices(open, chosen) {
    const draft = this.#draft;
    if (open === "effect") {
      const late = draft.clauses.some(({ word }) => word.late);
      const choose = (/** @type {Effect} */ effect) => () => {
        draft.effect = effect;
        this.#changed();
      };
      const fitting = this.#words.effects.filter(({ early }) => !(early && late));
      return fitting.map((effect) =>
        button([pictureOfWord(effect.name), effect.says], choose(effect)),
      );
    }
    if (chosen?.word.takes.length) return this.#values(chosen);
    const used = draft.clauses.map(({ word }) => word);
    return this.#words.conditions
      .filter((word) => !used.includes(word) && !(word.late && draft.effect?.early))
      .map((word) => {
        const clause = { word, negated: false, values: [] };
        return button(this.#label(clause), () => {
          draft.clauses[open] = clause;
          this.#changed();
        });
      });
  }

  /** @param {Clause} clause */
  #values(clause) {
    const { word, values } = clause;
    const seated = (/** @type {string} */ colour) =>
      this.#plan.colours?.some((one) => !one || one === colour);
    const [low, high = low] = values.map((value) => word.takes.indexOf(value));
    return word.takes.flatMap((value, place) => {
      if (word.name === "player" && !seated(value)) return [];
      const picture = word.picture && pictureOf(word, value);
      const words = /\d/.test(value) && picture ? make("span", "unseen", value) : value;
      const chip = button([picture, words], () => {
        const second = this.#ranging && values.length === 1 && values[0] !== value;
        clause.values = second ? [values[0], value].sort((a, b) => Number(a) - Number(b)) : [value];
        this.#changed(this.#ranging && !second ? this.#open : undefined);
      });
      chip.setAttribute("aria-pressed", `${low <= place && place <= high}`);
      return chip;
    });
  }

  /** @param {Clause} clause */
  #tools(clause) {
    const { clauses } = this.#draft;
    const opposite = button([pictureOfWord("reverse"), "The opposite"], () => {
      clause.negated = !clause.negated;
      this.#changed();
    });
    const range = button([icon("range"), this.#ranging ? "Tap both ends" : "A range"], () => {
      this.#ranging = !this.#ranging;
      clause.values = clause.values.slice(0, 1);
      this.#changed(this.#open);
    });
    range.setAttribute("aria-pressed", `${this.#ranging}`);
    const remove = button([icon("cross"), "Remove"], () => {
      clauses.splice(clauses.indexOf(clause), 1);
      this.#changed();
    });
    const tools = [opposite, ...(/\d/.test(clause.word.takes[0] ?? "") ? [range] : []), remove];
    for (const tool of tools) tool.classList.toggle("quiet", tool.ariaPressed !== "true");
    return tools;
  }
}
customElements.define("rule-maker", RuleMaker);
