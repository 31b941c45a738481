import { clone, Widget } from "./dom.js";
import { prefer, preference } from "./preferences.js";

export class SettingsForm extends Widget {
  /** @param {string[]} games Whose own settings to offer too. */
  constructor(games) {
    super();
    this.prepend(...games.map((game) => clone(`${game}-settings`)));
    for (const control of this.querySelectorAll("input")) {
      control.checked = Boolean(preference(control.name));
      control.addEventListener("change", () => prefer(control.name, control.checked));
    }
    for (const control of this.querySelectorAll("select")) {
      control.value = `${preference(control.name)}`;
      control.addEventListener("change", () => prefer(control.name, control.value));
    }
  }
}
customElements.define("settings-form", SettingsForm);
