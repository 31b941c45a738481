import { openDialog } from "../display/dialog.js";
import { keyed, make, Widget } from "../display/dom.js";
import { badge } from "../display/faces.js";
import { attempt } from "../display/feedback.js";
import { capital } from "../display/words.js";
import { catalogue } from "../games/catalogue.js";
import { choose, findOrAdd, loadPeople, me, personWith } from "../people/device.js";
import { offerNames } from "../people/portraits.js";
import { PlanNote } from "../rules/plan-note.js";
import { hasCode, send } from "../transport/api.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/**
 * @param {LiveTable} table
 * @param {string} title
 */
export function showJoin(table, title) {
  const dialog = openDialog(title, new JoinForm(table, () => dialog.close()));
}

/** @type {(table: LiveTable, name: string, colour: string | null, joiner: Person | null) => Promise<void>} */
async function sitDown(table, name, colour, joiner) {
  const person = await findOrAdd(name, joiner, send).catch((error) => {
    if (!hasCode(error, "passphrase_needed")) throw error;
  });
  if (person) {
    await table.ask("POST /join", { person, colour });
    if (joiner) choose(person);
    return;
  }
  // A guest is never asked for the passphrase. Sitting down makes a newcomer a person without it.
  const { seat } = await table.ask("POST /join", { name, colour });
  const [{ you, people }] = await Promise.all([table.ask("GET /you", {}), loadPeople()]);
  const newcomer = personWith(people[you.seats.indexOf(seat)]);
  if (newcomer && !newcomer.name) await findOrAdd(name, newcomer);
}

export class JoinForm extends Widget {
  #fairness = new PlanNote(({ unfair }) => [unfair, ""]);
  #checked = "";

  /** @param {LiveTable} table */
  constructor(table, onJoined = () => {}) {
    super();
    const input = this.get("name", HTMLInputElement);
    // Whoever is playing here may have a seat already, and this one is then for someone else.
    const joiner = table.hasMe ? null : me();
    input.value = joiner?.name ?? "";
    offerNames(this.get("people"), input);
    input.maxLength = catalogue.longest_name;
    const join = attempt(async () => {
      const name = input.value.trim();
      const colour = new FormData(this.get("form", HTMLFormElement)).get("colour");
      await sitDown(table, name, colour && `${colour}`, joiner);
      onJoined();
    });
    this.onSubmit("form", join);
    this.get("sit").before(this.#fairness);
    const show = () => {
      this.#offerColours(table.now);
      this.#warnOfFavour(table.now);
    };
    this.listen(table, "change", show);
    this.get("colours").addEventListener("input", show);
    show();
  }

  /** @param {Table} table Nobody sits down to rules that favour someone without being told. */
  #warnOfFavour({ game, rules, seats, labels, view }) {
    if (view || Object.keys(rules).length === 0) return;
    const mine = seats.findIndex((seat) => seat.open);
    const chosen = new FormData(this.get("form", HTMLFormElement)).get("colour");
    const colours = seats.map(({ colour }, seat) => (seat === mine ? `${chosen}` : colour));
    const names = labels.map((label, seat) => (seat === mine ? "the new player" : label));
    const plan = { game, players: seats.length, rules, colours, names };
    if (mine < 0 || JSON.stringify(plan) === this.#checked) return;
    this.#checked = JSON.stringify(plan);
    this.#fairness.check(plan);
  }

  /** @param {Table} table */
  #offerColours({ seats, view }) {
    const mine = seats.find((seat) => seat.open);
    const taken = seats.filter((seat) => seat !== mine).map((seat) => seat.colour);
    // Once the cubes are out, a seat keeps its colour.
    const free = catalogue.colours.filter((colour) =>
      view ? colour === mine?.colour : !taken.includes(colour),
    );
    keyed(this.get("colours"), free, (index) => {
      const radio = Object.assign(make("input", ""), { type: "radio", name: "colour" });
      radio.value = free[index];
      radio.setAttribute("aria-label", capital(free[index]));
      return make("label", "chip", radio, badge(free[index]), capital(free[index]));
    });
    const radios = [...this.get("colours").querySelectorAll("input")];
    const usual = radios.find((radio) => radio.value === mine?.colour) ?? radios[0];
    if (usual && !radios.some((radio) => radio.checked)) usual.checked = true;
  }
}
customElements.define("join-form", JoinForm);
