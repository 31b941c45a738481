import { askFor, confirmed, openDialog } from "../display/dialog.js";
import { button, keyed, make, Widget } from "../display/dom.js";
import { attempt, toast } from "../display/feedback.js";
import { count, isolated, listed, sumsInWords, unbroken } from "../display/words.js";
import { catalogue } from "../games/catalogue.js";
import { linkTo } from "../navigation/address.js";
import { namesDraft } from "../setup/drafts.js";
import { api } from "../transport/api.js";
import { asideOf, scoreOf } from "./words.js";

/**
 * @typedef {object} Child Someone in the class, or in this round, or both.
 * @property {string} name
 * @property {string | null} pupil
 * @property {boolean} isNew
 * @property {ShownRow} [entry]
 */

class DeskRow extends Widget {}
customElements.define("desk-row", DeskRow);

class PastedNames extends Widget {}
customElements.define("pasted-names", PastedNames);

/** @param {string} text It has a name on each line, or one line with commas between them. */
const namesIn = (text) =>
  text
    .trim()
    .split(text.trim().includes("\n") ? "\n" : ",")
    .flatMap((line) => line.trim().replace(/\s+/g, " ") || []);

/** @type {(now: Challenge, desk: Desk) => Child[]} By name, so that no row moves under a finger. */
function childrenOf({ entries = [], next }, { roll, pupils }) {
  const entered = entries.map((entry) => {
    const pupil = pupils[`${entry.table}`]?.pupil ?? null;
    return {
      name: entry.name,
      pupil,
      isNew: roll.some((one) => one.id === pupil && one.new),
      entry,
    };
  });
  const absent = roll
    .filter(({ name }) => !next && !entries.some((entry) => entry.name === name))
    .map((one) => ({ name: one.name, pupil: one.id, isNew: one.new }));
  return [...entered, ...absent].sort((a, b) => a.name.localeCompare(b.name));
}

/** This lists the class for the organiser, with each child's round, and ways to change them. */
export class ClassList extends Widget {
  #id;
  #refresh;
  #closed = false;
  /** @type {Child[]} */
  #children = [];

  /**
   * @param {string} id
   * @param {() => Promise<unknown>} refresh
   */
  constructor(id, refresh) {
    super();
    this.#id = id;
    this.#refresh = refresh;
    this.onClick("add", () => this.#askForNames());
    const keep = () => {
      const names = this.#children.filter(({ isNew }) => isNew).map(({ name }) => name);
      return api("POST /challenges/{id}/pupils", { id, names }).then(refresh);
    };
    this.onClick("keep", attempt(keep));
  }

  /** @type {(now: Challenge, desk: Desk) => void} */
  show(now, desk) {
    const children = childrenOf(now, desk);
    [this.#children, this.#closed] = [children, now.closed];
    this.get("keep").hidden = !children.some(({ isNew }) => isNew);
    const names = children.map(({ name }) => name);
    const items = keyed(this.get("entrants"), names, (index) => {
      const row = new DeskRow();
      row.onClick("change", () => this.#offerChanges(names[index]));
      row.get("watch").setAttribute("aria-label", `Watch ${names[index]}`);
      row.get("change").setAttribute("aria-label", `Change ${names[index]}`);
      return make("li", "", row);
    });
    for (const [index, { name, entry, isNew }] of children.entries()) {
      const row = /** @type {DeskRow} */ (items[index].firstChild);
      const { open, asked = 0, right = 0, missed = [] } = desk.pupils[`${entry?.table}`] ?? {};
      const lost = entry && entry.lost !== null && `${entry.lost.toFixed(1)} lost to mistakes`;
      const facts = entry
        ? [open && "waiting to come back", scoreOf(now, entry), lost, asideOf(entry)]
        : ["not in this round"];
      const texts = {
        name,
        new: isNew ? "New to the class" : "",
        result: facts.filter(Boolean).join(" · "),
        sums: asked ? `${sumsInWords({ asked, right })} right first time` : "",
        missed: missed.length ? `Missed: ${missed.map(unbroken).join(", ")}` : "",
      };
      for (const [part, text] of Object.entries(texts)) {
        if (row.get(part).textContent !== text) row.get(part).textContent = text;
      }
      row.get("watch").hidden = !entry;
      row.get("watch", HTMLAnchorElement).href = linkTo(`/t/${entry?.table}`);
    }
  }

  #askForNames() {
    const form = new PastedNames();
    const [typed, draft] = [form.get("names", HTMLTextAreaElement), namesDraft(this.#id)];
    typed.value = draft.read() ?? "";
    typed.addEventListener("input", () => draft.write(typed.value));
    const add = async () => {
      const names = namesIn(typed.value);
      const { added, known } = await api("POST /challenges/{id}/pupils", { id: this.#id, names });
      draft.write(null);
      dialog.close();
      await this.#refresh();
      const already = `Already in the class: ${listed(known.map(isolated))}. For another child of that name, add a letter.`;
      toast(`${count(added, "name")} added. ${known.length ? already : ""}`);
    };
    form.onSubmit(
      "form",
      attempt(add, (problem) => form.fill("problem", problem)),
    );
    const dialog = openDialog("Add names", form);
    typed.focus();
  }

  /** @param {string} name */
  #offerChanges(name) {
    const id = this.#id;
    const { pupil, entry } = this.#children.find((child) => child.name === name) ?? {};
    const table = `${entry?.table}`;
    /** @type {(label: string, action: () => Promise<unknown>, kind?: string) => HTMLElement} */
    const choice = (label, action, kind) => {
      const choose = async () => {
        dialog.close();
        await action();
        await this.#refresh();
      };
      return button(label, attempt(choose), kind);
    };
    const rename = () =>
      askFor("Rename", "Name", name, catalogue.longest_name, (name) =>
        pupil
          ? api("PATCH /challenges/{id}/pupils/{pupil}", { id, pupil, name })
          : api("PATCH /challenges/{id}/entries/{entrant}", { id, entrant: table, name }),
      );
    const giveBack = async () => {
      await api("PUT /tables/{id}/seats/{seat}", { id: table, seat: 0 });
      toast(`On any device, ${name} can now type the code and the same name, and carry on.`);
    };
    const remove = (/** @type {boolean} */ keep_out) => async () => {
      const gone = `Their games and sums go for good${pupil ? ", in every round" : ""}.`;
      const barred = keep_out ? " Nobody can enter by that name until you add it again." : "";
      if (!(await confirmed(`Remove ${name}?`, gone + barred, "Remove"))) return;
      await (pupil
        ? api("DELETE /challenges/{id}/pupils/{pupil}", { id, pupil, keep_out })
        : api("DELETE /tables/{id}", { id: table }));
    };
    const choices = [
      choice("Rename", rename),
      !entry || entry.finished || this.#closed ? "" : choice("Give the place back", giveBack),
      choice("Remove", remove(false), "danger"),
      pupil ? choice("Remove, and keep the name out", remove(true), "danger") : "",
    ];
    const dialog = openDialog(name, make("div", "menu", ...choices));
  }
}
customElements.define("class-list", ClassList);
