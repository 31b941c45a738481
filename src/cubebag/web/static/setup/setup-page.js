import { button, Widget } from "../common/dom.js";
import { upload } from "../common/files.js";
import { catalogue, gameInfo, startTable } from "../common/games.js";
import { PlanNote } from "../common/plan-note.js";
import { prefer, preference } from "../common/preferences.js";
import { ruleField, sameRule } from "../common/rule-fields.js";
import { showRules } from "../common/rules-sheet.js";
import { attempt } from "../common/say.js";
import { SeatField } from "./seat-field.js";

export class SetupPage extends Widget {
  #game;
  #fields;
  #plan = new PlanNote();
  /** @type {string[] | null} */
  #cubes = null;

  /** @param {string} name */
  constructor(name) {
    super();
    const game = gameInfo(name);
    this.#game = game;
    document.title = `Set up ${game.title} · cubebag`;
    this.fill("title", `Set up a game of ${game.title}`);
    this.onClick("rules", () => showRules(game));
    this.get("start").prepend(this.#plan);

    this.#fields = new Map(Object.entries(game.rules).map(([key, rule]) => [key, ruleField(rule)]));
    this.fill("fields", ...[...this.#fields.values()].map((field) => field.element));
    const apply = (/** @type {Rules} */ rules) => this.#show({ ...game.defaults, ...rules });
    this.fill(
      "presets",
      ...game.presets.map(({ title, rules }) => button(title, () => apply(rules))),
    );

    this.#addSeat("here", `${preference("name")}`);
    this.#addSeat(catalogue.usual_bot);
    this.onClick("add", () => {
      this.#addSeat("here").get("name").focus();
      this.#show();
    });
    this.#offerOwnCubes();
    this.addEventListener("input", (event) => this.#edited(event));
    const start = attempt(
      () => this.#start(),
      (problem) => this.#plan.show(problem),
    );
    this.onSubmit("form", start);
    apply({});
  }

  get #seats() {
    return [...this.get("seats").children].filter((child) => child instanceof SeatField);
  }

  /** @returns {Rules} */
  get #rules() {
    return Object.fromEntries([...this.#fields].map(([name, field]) => [name, field.read()]));
  }

  get #freeColour() {
    const taken = this.#seats.map((seat) => seat.colour);
    return catalogue.colours.find((colour) => !taken.includes(colour)) ?? "";
  }

  /** @param {string} kind */
  #addSeat(kind, name = "") {
    const seat = new SeatField(this.#game, kind, name);
    seat.colour = this.#freeColour;
    seat.onClick("remove", () => {
      const gone = this.#seats.indexOf(seat);
      const rules = this.#rules;
      for (const [name, value] of Object.entries(rules)) {
        if (this.#game.rules[name].shape === "per_seat" && Array.isArray(value))
          value.splice(gone, 1);
      }
      seat.remove();
      this.#show(rules);
      this.get("add").focus();
    });
    this.get("seats").append(seat);
    return seat;
  }

  /** @param {Event} event */
  #edited({ target }) {
    const edited = this.#seats.find((seat) => seat.contains(/** @type {Node} */ (target)));
    // Taking someone's colour gives them a free one.
    for (const seat of this.#seats) {
      if (seat !== edited && seat.colour && seat.colour === edited?.colour) {
        seat.colour = this.#freeColour;
      }
    }
    this.#show();
  }

  #offerOwnCubes() {
    const file = this.get("file", HTMLInputElement);
    /** @type {(cubes: string[] | null, text: string, refused?: boolean) => void} */
    const use = (cubes, text, refused = false) => {
      this.#cubes = cubes;
      this.fill("cubes", text);
      this.get("cubes").classList.toggle("warning", refused);
      this.get("standard").hidden = !cubes;
      this.#show();
    };
    const read = async () => {
      const { cubes, summary } = await upload(file, "/files/cubes", 1);
      use(cubes, summary);
    };
    this.onClick("upload", () => file.click());
    this.onClick("standard", () => use(null, "Playing with our cubes."));
    file.addEventListener(
      "change",
      attempt(read, (problem) => use(this.#cubes, problem, true)),
    );
  }

  #show(wanted = this.#rules) {
    const game = this.#game;
    const seats = this.#seats;
    for (const [number, seat] of seats.entries()) seat.show(number, seats.length > game.seats[0]);
    this.get("add").hidden = !game.seats.includes(seats.length + 1);

    const names = seats.map((seat) => seat.label);
    for (const [name, field] of this.#fields) field.write(wanted[name], wanted, names);
    const rules = this.#rules;
    const unlike = (/** @type {Rules} */ other) =>
      Object.keys(rules).filter(
        (name) => !sameRule(rules[name], other[name] ?? game.defaults[name]),
      );
    for (const [index, preset] of game.presets.entries()) {
      const pressed = unlike(preset.rules).length === 0;
      this.get("presets").children[index].setAttribute("aria-pressed", `${pressed}`);
    }
    const changed = unlike({}).length;
    this.get("changed").textContent = changed ? `· ${changed} changed` : "";
    const bots = seats.filter((seat) => seat.player.bot).length;
    this.#plan.check({ game: game.name, players: seats.length, bots, rules, cubes: this.#cubes });
  }

  async #start() {
    const [first] = this.#seats;
    if (first.typedName) prefer("name", first.typedName);
    await startTable({
      game: this.#game.name,
      players: this.#seats.map((seat) => seat.player),
      rules: this.#rules,
      cubes: this.#cubes,
      hints: this.get("hints", HTMLInputElement).checked,
    });
  }
}
customElements.define("setup-page", SetupPage);
