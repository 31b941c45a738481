import { make, Widget } from "../display/dom.js";
import { badge, COLOURS } from "../display/faces.js";
import { capital, levelName } from "../display/words.js";
import { catalogue } from "../games/catalogue.js";
import { onSite } from "../navigation/address.js";
import { isCalled, personCalled, personWith } from "../people/device.js";

/** This is one player in the set-up form. */
export class SeatField extends Widget {
  /** This says what each bot is like. */
  #bots;
  #kind = this.get("kind", HTMLSelectElement);
  #name = this.get("name", HTMLInputElement);
  #colour = this.get("colour", HTMLSelectElement);
  /** @type {string | null} The id of whoever was put in this seat, by a tap or from last time. */
  #seated = null;

  /**
   * @param {GameInfo} game
   * @param {string} kind "here", "open" or a bot's level.
   */
  constructor(game, kind, name = "") {
    super();
    this.#bots = { ...game.levels, ...game.ladder };
    const option = (/** @type {string} */ level) => new Option(`${levelName(level)} bot`, level);
    const ladder = make("optgroup", "", ...Object.keys(game.ladder).map(option));
    ladder.label = "The ladder";
    this.#kind.append(...Object.keys(game.levels).map(option), ladder);
    if (onSite) this.#kind.querySelector("[value=open]")?.remove();
    this.#kind.value = kind;
    this.#name.value = name;
    this.#name.maxLength = catalogue.longest_name;
    const colours = COLOURS.map((colour) => new Option(capital(colour), colour));
    this.#colour.append(new Option("Any colour", ""), ...colours);
    this.#kind.addEventListener("input", () => {
      if (this.isOpen) this.colour = ""; // Guests like to pick their own colour.
    });
  }

  /**
   * @param {Person | null} person
   * @param {string} typed The name to show if they have none.
   */
  seat(person, typed = "") {
    this.#seated = person?.id ?? null;
    this.#name.value = person?.name || typed;
  }

  /** A typed name decides who sits here. Someone with no name yet takes the one that is typed. */
  get person() {
    if (!this.isHere) return null;
    const seated = personWith(this.#seated);
    if (isCalled(seated, this.typedName)) return seated;
    return personCalled(this.typedName) ?? (seated?.name ? null : seated);
  }

  get isHere() {
    return this.#kind.value === "here";
  }

  get isOpen() {
    return this.#kind.value === "open";
  }

  get colour() {
    return this.#colour.value;
  }

  set colour(colour) {
    this.#colour.value = colour;
  }

  /** Give what was typed as a person's name, if anything. */
  get typedName() {
    return this.isHere ? this.#name.value.trim() : "";
  }

  get label() {
    const unnamed = this.#kind.value in this.#bots ? this.#kind.selectedOptions[0].text : "";
    return this.typedName || unnamed || this.#name.placeholder;
  }

  get kind() {
    return this.#kind.value;
  }

  /** Give the player in the form that `POST /api/tables` takes. */
  get player() {
    const colour = this.colour || null;
    if (this.isOpen) return { open: true, colour };
    return this.isHere ? { name: this.label, colour } : { bot: this.#kind.value, colour };
  }

  /**
   * @param {number} seat
   * @param {boolean} removable
   */
  show(seat, removable) {
    const who = `Player ${seat + 1}`;
    const here = this.isHere;
    this.#name.placeholder = who;
    this.#name.hidden = !here;
    this.get("about").hidden = here;
    this.fill("about", this.#bots[this.#kind.value] ?? "They join with a link or QR code.");
    this.fill("badge", badge(this.colour || null));
    this.get("remove", HTMLButtonElement).disabled = !removable;
    this.#kind.setAttribute("aria-label", `${who} is`);
    this.#name.setAttribute("aria-label", `${who}’s name`);
    this.#colour.setAttribute("aria-label", `${who}’s colour`);
    this.get("remove").setAttribute("aria-label", `Remove ${who}`);
  }
}
customElements.define("seat-field", SeatField);
