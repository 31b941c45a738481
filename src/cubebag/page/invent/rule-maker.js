import { button, make, Widget } from "../display/dom.js";
import { announce, toast } from "../display/feedback.js";
import { icon } from "../display/icons.js";
import { sound } from "../display/sound.js";
import { aloudButton, speakNow } from "../display/speech.js";
import { PlanNote } from "../rules/plan-note.js";
import { canBePower, effectsFor, fitsNow, mend, targetsFor } from "./drafts.js";
import {
  clauseInWords,
  draftOf,
  effectInWords,
  emptyDraft,
  limitInWords,
  lineOf,
  needsValue,
  sentenceOf,
} from "./lines.js";
import { pictureOf, pictureOfWord } from "./pictures.js";

/** @import { Clause, Draft } from "./lines.js" */
/** @typedef {number | "effect" | "limit" | "who"} Slot A number is a clause, perhaps a new one. */

/** So many conditions are offered at first, which keeps the maker calm. The rest are under More. */
const AT_FIRST = 9;
const READY_WORDS = ["Moo!", "Hooray!", "Oh no!", "Do a dance!"];
/** A condition's small chip says what one more tap would make it, by how far back it looks now. */
const WHEN_NEXT = ["last time", "the time before", "this time"];

/** The rule maker is a sentence that grows from chips. It sends "input" when it changes. */
export class RuleMaker extends Widget {
  #words;
  #plan;
  #trial = new PlanNote(({ trials, unfair }) => {
    const found = trials.at(-1) ?? "";
    return unfair ? [found, ""] : ["", found];
  });
  #draft = emptyDraft();
  /** @type {Slot | null} This is the chip that is being chosen. */
  #open = 0;
  #showsAll = false;
  #said = this.get("said", HTMLInputElement);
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
    const pictured = new Set();
    for (const [title, line] of ready) {
      const { effect, clauses = [] } = draftOf(words, line) ?? {};
      const name = (pictured.has(effect?.name) && clauses[0]?.word.name) || effect?.name || "";
      pictured.add(name);
      const chip = button([pictureOfWord(name), title], () => this.#load(line));
      chip.dataset.line = line;
      this.get("surprise").before(chip);
    }
    this.onClick("surprise", () => {
      const fresh = words.surprises.filter((line) => ![...this.#inForce, this.line].includes(line));
      this.#load(fresh[Math.floor(Math.random() * fresh.length)]);
    });
    this.#said.maxLength = words.longest_words;
    this.#said.addEventListener("input", () => {
      this.#draft.said = this.#said.value.replaceAll('"', "”");
      this.#drawSentence();
      this.#check();
    });
    this.#said.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault(); // It finishes the words, and must not start the game.
      this.#changed();
    });
    this.#draw();
  }

  /** Give the rule's line, which is empty unless the rule is whole and can be played. */
  get line() {
    return this.#trial.refused ? "" : lineOf(this.#draft);
  }

  /** Give as much of the sentence as has been made. */
  get #inWords() {
    const { clauses, effect, may } = this.#draft;
    if (clauses.length || effect) return sentenceOf(this.#words, this.#draft);
    return may ? "Any time I choose, I may do what?" : "Tap a picture to start your rule.";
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

  /** @returns {Slot | null} */
  get #lacking() {
    const { clauses, effect, may } = this.#draft;
    const clause = clauses.length || may ? clauses.findIndex(needsValue) : 0;
    return clause >= 0 ? clause : effect && lineOf(this.#draft) ? null : "effect";
  }

  /** @param {Slot | null} [open] By default, whatever the rule lacks. */
  #changed(open = undefined, moveFocus = true) {
    mend(this.#words, this.#draft);
    this.#open = open === undefined ? this.#lacking : open;
    if (typeof this.#open !== "number") this.#ranging = false;
    sound("pick");
    const tapped = document.activeElement?.getAttribute("data-option");
    this.#draw();
    if (moveFocus) {
      const chips = [...this.get("sentence").querySelectorAll("button")];
      const next = chips.find((chip) => chip.dataset.option === (tapped ?? "effect"));
      (this.get("choices").querySelector("button") ?? next)?.focus({ preventScroll: true });
    }
    for (const part of ["choices", "sentence"]) this.get(part).scrollIntoView({ block: "nearest" });
    this.#check();
    if (lineOf(this.#draft)) announce(this.#inWords);
    speakNow(this.#inWords);
  }

  #check() {
    const line = lineOf(this.#draft);
    const rules = { ...this.#plan.rules, invented: [...this.#inForce, line] };
    this.#trial.show("", line && "Playing some trial games…");
    if (line) this.#trial.check({ ...this.#plan, rules });
    this.#tell();
  }

  #draw() {
    const { clauses, effect, may, on, said } = this.#draft;
    const open = this.#open;
    this.#drawSentence();
    // A note on whom an effect happens to is no longer true once the rule names someone.
    const notes = [on && effect?.on ? "" : effect?.note, may && effect?.power_note];
    this.get("note").textContent = notes.filter(Boolean).join(" ");

    const clause = typeof open === "number" ? clauses[open] : undefined;
    const wording = open === "effect" && Boolean(effect?.takes_words);
    this.get("own").hidden = !wording;
    this.#said.value = said;
    this.fill("choices", ...(wording ? this.#readyWords() : this.#choices(open)));
    this.get("choices").classList.toggle("values", Boolean(clause?.word.takes.length));
    this.fill("tools", ...(clause ? this.#tools(clause) : []));
    for (const ready of this.get("shelf").querySelectorAll("[data-line]")) {
      ready.setAttribute(
        "aria-pressed",
        `${ready.getAttribute("data-line") === lineOf(this.#draft)}`,
      );
    }
  }

  #drawSentence() {
    const { clauses, effect, may } = this.#draft;
    const whole = Boolean(lineOf(this.#draft));
    /** @type {(slot: Slot, label: Phrase | null, empty?: string) => HTMLElement} */
    const chip = (slot, label, empty = "") => {
      const element = button(
        label ?? [icon("plus"), empty],
        () => this.#changed(slot),
        label ? "" : "quiet empty",
      );
      element.setAttribute("aria-expanded", `${slot === this.#open}`);
      element.dataset.option = `${slot}`;
      return element;
    };
    const joined = (/** @type {string} */ word, /** @type {HTMLElement} */ element) =>
      make("span", "clause", word && make("b", "", word), element);
    const parts = clauses.flatMap((clause, slot) => [
      joined(slot ? "and" : "If", chip(slot, this.#label(clause))),
      ...(whole ? [this.#when(clause, slot)] : []),
    ]);
    if ((!clauses.length && !may) || this.#open === clauses.length) {
      parts.push(joined(parts.length ? "and" : "If", chip(clauses.length, null, "what happens?")));
    } else if (clauses.length < this.#words.most_conditions) {
      parts.push(chip(clauses.length, null, clauses.length ? "and" : "only if"));
    }
    const does = effect && [pictureOfWord(effect.name), effectInWords(this.#draft)];
    const then = joined(
      may && !clauses.length ? "" : "then",
      chip("effect", does, may ? "I may do what?" : "what follows?"),
    );
    this.fill("sentence", ...parts, then, ...(effect && whole ? this.#options(effect) : []));
  }

  /** @type {(clause: Clause, slot: number) => HTMLElement} */
  #when(clause, slot) {
    const back = clause.ago === WHEN_NEXT.length - 1 && !fitsNow(clause.word, this.#draft);
    return option(`last ${slot}`, "last", WHEN_NEXT[back ? 0 : clause.ago], () => {
      clause.ago = (clause.ago + 1) % WHEN_NEXT.length;
      this.#changed();
    });
  }

  /**
   * Each of these small chips adds one part to a whole sentence.
   * @param {Effect} effect
   */
  #options(effect) {
    const draft = this.#draft;
    const choosing = option("may", "may", "if I choose", () => {
      draft.may = !draft.may;
      this.#changed();
    });
    choosing.setAttribute("aria-pressed", `${draft.may}`);
    const limited = limitInWords(this.#words, draft);
    const limit = option("limit", "limit", limited || "only once", () => {
      if (!limited) draft.limit = 1;
      this.#changed(limited ? "limit" : undefined);
    });
    limit.classList.toggle("quiet", !limited);
    const who = option("who", "who", "who?", () => this.#changed("who"));
    return [
      ...(effect.takes_limit && limited ? [limit] : []),
      ...(canBePower(effect) && effect.says ? [choosing] : []),
      ...(effect.takes_limit && !limited ? [limit] : []),
      ...(effect.aimed ? [who] : []),
    ];
  }

  /** @param {Clause} clause */
  #label(clause) {
    return [pictureOf(clause.word, clause.values[0]), clauseInWords(clause)];
  }

  /** @type {(picture: string, label: string, change: Partial<Draft>) => HTMLElement} */
  #choice(picture, label, change) {
    return button([pictureOfWord(picture), label], () => {
      Object.assign(this.#draft, change);
      this.#changed();
    });
  }

  /**
   * Only words that fit the rest of the rule are offered.
   * @param {Slot | null} open
   * @returns {HTMLElement[]}
   */
  #choices(open) {
    const [words, draft] = [this.#words, this.#draft];
    const { may, effect } = draft;
    if (open === null) return [];
    if (open === "effect") {
      return effectsFor(words, draft).map((one) => {
        const asPower = may || !one.says;
        const on =
          asPower && !one.may ? (words.targets.find(({ chosen }) => chosen) ?? null) : null;
        const label = effectInWords({ effect: one, may: asPower, on, said: "" });
        return this.#choice(one.name, label, { effect: one });
      });
    }
    if (open === "limit") {
      const limits = words.limits[Number(may)].map((says, n) =>
        this.#choice("limit", says, { limit: n + 1 }),
      );
      return may ? limits : [...limits, this.#choice("again", "every time", { limit: 0 })];
    }
    if (open === "who") {
      const rivals = targetsFor(words, draft).map((on) => this.#choice(on.name, on.says, { on }));
      const onMe = !effect?.on && (may ? effect?.may : effect?.says);
      return onMe ? [this.#choice("who", "me", { on: null }), ...rivals] : rivals;
    }
    const chosen = draft.clauses[open];
    return chosen?.word.takes.length ? this.#values(chosen) : this.#conditions(open);
  }

  /** @param {number} slot */
  #conditions(slot) {
    const draft = this.#draft;
    const used = draft.clauses.flatMap(({ word, ago }) => (ago ? [] : word));
    const chips = this.#words.conditions
      .filter((word) => !used.includes(word))
      .map((word) => {
        const clause = { word, negated: false, ago: Number(!fitsNow(word, draft)), values: [] };
        return button(this.#label(clause), () => {
          draft.clauses[slot] = clause;
          this.#changed();
        });
      });
    if (draft.clauses.length || draft.effect || draft.may) return chips;
    const anyTime = this.#choice("may", "Any time I choose", { may: true });
    if (this.#showsAll) return [anyTime, ...chips];
    const more = button(
      [icon("plus"), "More"],
      () => {
        this.#showsAll = true;
        this.#draw();
        this.get("choices").querySelectorAll("button")[1 + AT_FIRST].focus();
      },
      "quiet",
    );
    return [anyTime, ...chips.slice(0, AT_FIRST), more];
  }

  #readyWords() {
    const other = this.#choice("back", "Something else happens", { effect: null });
    other.classList.add("quiet");
    return [...READY_WORDS.map((said) => this.#choice("say", said, { said })), other];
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

/** @type {(key: string, picture: string, label: string, action: () => void) => HTMLElement} */
function option(key, picture, label, action) {
  const chip = button([pictureOfWord(picture), label], action, "option quiet");
  chip.dataset.option = key;
  return chip;
}
