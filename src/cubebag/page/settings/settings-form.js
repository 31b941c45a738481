import { clone, make, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { aid, aided, people, setAid } from "../people/device.js";
import { prefer, preference, preferences } from "./preferences.js";

export class SettingsForm extends Widget {
  /** @param {string[]} games Whose aids to offer too. */
  constructor(games) {
    super();
    const switches = [...this.querySelectorAll("input")];
    const lists = [...this.querySelectorAll("select")];
    for (const control of switches) {
      control.addEventListener("change", () => prefer(control.name, control.checked));
    }
    for (const control of lists) {
      control.addEventListener("change", () => prefer(control.name, control.value));
    }
    const show = () => {
      for (const control of switches) control.checked = Boolean(preference(control.name));
      for (const control of lists) control.value = `${preference(control.name)}`;
    };
    this.listen(preferences, "change", show);
    show();
    const person = aided();
    const aids = games.map((game) => clone(`${game}-settings`));
    for (const control of aids.flatMap((fields) => [...fields.querySelectorAll("input")])) {
      control.checked = aid(control.name);
      const save = () => attempt(() => setAid(person, control.name, control.checked))();
      control.addEventListener("change", save);
    }
    if (!aids.length || !person?.name || people.length < 2) this.prepend(...aids);
    else
      this.prepend(make("h3", "", `For ${person.name}`), ...aids, make("h3", "", "For everyone"));
  }
}
customElements.define("settings-form", SettingsForm);
