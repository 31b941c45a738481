import { openDialog } from "../display/dialog.js";
import { make, range, Widget } from "../display/dom.js";
import { badge, COLOURS } from "../display/faces.js";
import { icon } from "../display/icons.js";
import { capital } from "../display/words.js";
import { catalogue } from "../games/catalogue.js";
import { characterFace, placeOnLadder } from "../games/characters.js";
import { isCalled, personCalled, personWith } from "../people/device.js";
import { portrait } from "../people/portraits.js";

/** @import { SeatDraft } from "./drafts.js" */

/** @type {Record<Person["help"], string>} */
const HELPS = { none: "No help", little: "A little help", lot: "A lot of help" };
const LEVELS = /** @type {Person["help"][]} */ (Object.keys(HELPS));

class SeatForm extends Widget {}
customElements.define("seat-form", SeatForm);

/** This is one seat at set-up: a face, with its help under it. It sends "input" and "leave". */
export class SeatField extends Widget {
  #game;
  #number = 0;
  #removable = false;
  /** @type {string | null} This is the id of whoever was seated by a tap, or last time. */
  #seated;
  #typed;
  /** @type {Person["help"] | undefined} Until it is changed here, a person has their own. */
  #help;

  /**
   * @param {GameInfo} game
   * @param {SeatDraft} draft
   */
  constructor(game, { kind, name = "", person, colour = "", help }) {
    super();
    this.#game = game;
    /** This is "here", "open" or a character's level. */
    this.kind = kind;
    this.colour = colour;
    this.#seated = personWith(person)?.id ?? null;
    this.#typed = personWith(person)?.name || name;
    this.#help = help;
    this.onClick("face", () => this.edit());
    this.onClick("help", () => {
      this.#help = LEVELS[(LEVELS.indexOf(this.help) + 1) % LEVELS.length];
      this.#tell("input");
    });
  }

  /** @param {Person | null} person */
  seat(person) {
    this.#seated = person?.id ?? null;
    this.#typed = person?.name ?? "";
  }

  /** A typed name decides who sits here. Someone with no name yet takes the one that is typed. */
  get person() {
    if (!this.isHere) return null;
    const seated = personWith(this.#seated);
    if (isCalled(seated, this.typedName)) return seated;
    return personCalled(this.typedName) ?? (seated?.name ? null : seated);
  }

  get isHere() {
    return this.kind === "here";
  }

  get isBot() {
    return this.#place >= 0;
  }

  get #place() {
    return placeOnLadder(this.#game, this.kind);
  }

  get help() {
    return this.isHere ? (this.#help ?? this.person?.help ?? "none") : "none";
  }

  /** Give what was typed as a person's name, if anything. */
  get typedName() {
    return this.isHere ? this.#typed.trim() : "";
  }

  get #who() {
    return `Player ${this.#number + 1}`;
  }

  get label() {
    return this.typedName || catalogue.characters[this.#place] || this.#who;
  }

  /** @returns {SeatDraft} */
  get draft() {
    const { kind, colour } = this;
    return { kind, colour, name: this.typedName, person: this.person?.id, help: this.#help };
  }

  /**
   * Give the player in the form that `POST /api/tables` takes.
   * @returns {NewSeat}
   */
  get player() {
    const colour = this.colour || null;
    if (this.isBot) return { bot: this.kind, colour };
    return this.isHere ? { name: this.label, colour, help: this.help } : { open: true, colour };
  }

  /** @type {(seat: number, removable: boolean) => void} */
  show(seat, removable) {
    [this.#number, this.#removable] = [seat, removable];
    const human = this.isHere ? portrait(this.person?.picture ?? null) : icon("phone");
    this.fill("picture", this.isBot ? characterFace(this.#place) : human);
    this.fill("badge", badge(this.colour || null));
    this.fill("label", this.label);
    this.get("face").setAttribute("aria-label", `Change ${this.label}`);
    this.get("about").hidden = this.isHere;
    this.fill("about", this.#game.ladder[this.kind] ?? "On their own phone");
    this.get("help").hidden = !this.isHere;
    this.get("help").dataset.help = this.help;
    this.get("help").setAttribute("aria-label", `${HELPS[this.help]} for ${this.label}`);
    const stars = range(2).map((n) => (n < LEVELS.indexOf(this.help) ? "★" : "☆"));
    this.fill("help", make("i", "", stars.join("")), HELPS[this.help]);
  }

  /** Ask for the seat's name, place and colour. Each change counts as soon as it is made. */
  edit() {
    const form = new SeatForm();
    const [name, kind] = [form.get("name", HTMLInputElement), form.get("kind", HTMLSelectElement)];
    Object.assign(name, { value: this.#typed, placeholder: this.#who });
    name.maxLength = catalogue.longest_name;
    name.setAttribute("aria-label", `${this.#who}’s name`);
    kind.setAttribute("aria-label", `${this.#who} is`);
    kind.value = this.kind;
    kind.hidden = this.isBot || !this.#game.can.deal;
    const radios = COLOURS.map((value) =>
      Object.assign(make("input", ""), { type: "radio", name: "colour", value }),
    );
    const chips = radios.map((radio) => {
      radio.setAttribute("aria-label", capital(radio.value));
      return make("label", "chip", radio, badge(radio.value));
    });
    form.fill("colour", ...chips);
    const draw = () => {
      form.get("naming").hidden = !this.isHere;
      form.get("guest").hidden = this.kind !== "open";
      for (const radio of radios) radio.checked = radio.value === this.colour;
    };
    form.addEventListener("input", ({ target }) => {
      this.#typed = name.value;
      if (target === kind) this.kind = kind.value;
      // Guests like to pick their own colour.
      const freed = target === kind && this.kind === "open";
      this.colour = freed ? "" : (radios.find(({ checked }) => checked)?.value ?? "");
      draw();
      this.#tell("input");
    });
    draw();
    form.get("remove").hidden = !this.#removable;
    form.onClick("remove", () => {
      dialog.close();
      this.#tell("leave");
    });
    form.onSubmit("form", () => dialog.close());
    const dialog = openDialog(this.label, form);
    if (this.isHere && !this.typedName) name.focus();
  }

  /** @param {string} type */
  #tell(type) {
    this.dispatchEvent(new Event(type, { bubbles: true }));
  }
}
customElements.define("seat-field", SeatField);
