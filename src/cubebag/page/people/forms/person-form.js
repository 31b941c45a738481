import { confirmed, openDialog } from "../../display/dialog.js";
import { button, make, Widget } from "../../display/dom.js";
import { attempt, copy } from "../../display/feedback.js";
import { InviteCard } from "../../display/invite-card.js";
import { capital, count } from "../../display/words.js";
import { catalogue } from "../../games/catalogue.js";
import { root } from "../../navigation/address.js";
import { remember } from "../../settings/storage.js";
import { api } from "../../transport/api.js";
import { loadPeople, people, personCalled } from "../device.js";
import { nameOf, portrait } from "../portraits.js";
import { offerMerge } from "./twins.js";

/**
 * Let someone change a person. This resolves once the dialog has closed.
 * @param {Person} person
 */
export function changePerson(person) {
  const form = new PersonForm(person, () => dialog.close());
  const dialog = openDialog(person.name || "Add your name", form);
  if (!person.name) form.get("name").focus();
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

class PersonForm extends Widget {
  #person;
  #name = this.get("name", HTMLInputElement);

  /**
   * @param {Person} person
   * @param {() => void} close
   */
  constructor(person, close) {
    super();
    this.#person = person;
    Object.assign(this.#name, { value: person.name, maxLength: catalogue.longest_name });
    this.fill("pictures", ...catalogue.pictures.map((picture) => this.#chip(picture)));
    this.get("merge").hidden = people.length < 2;
    /** @param {() => Promise<boolean>} change It gives whether anything was changed. */
    const closeAfter = (change) =>
      attempt(
        async () => {
          if (!(await change())) return;
          await loadPeople();
          close();
        },
        (problem) => this.fill("problem", problem),
      );
    this.onSubmit(
      "form",
      closeAfter(() => this.#save()),
    );
    this.onClick(
      "merge",
      closeAfter(() => this.#merge()),
    );
    this.onClick(
      "remove",
      closeAfter(() => this.#remove()),
    );
    this.onClick("hand-over", () => showHandover(person));
  }

  /** @param {string} picture */
  #chip(picture) {
    const radio = Object.assign(make("input", ""), { type: "radio", name: "picture" });
    Object.assign(radio, { value: picture, checked: picture === this.#person.picture });
    radio.setAttribute("aria-label", capital(picture));
    return make("label", "chip", radio, portrait(picture));
  }

  async #save() {
    const person = this.#person;
    const name = this.#name.value.trim();
    const picture = `${new FormData(this.get("form", HTMLFormElement)).get("picture")}`;
    const twin = name === person.name ? null : personCalled(name);
    if (twin && twin.id !== person.id) {
      if (await offerMerge(twin, person)) return true;
      this.fill("problem", `${twin.name} is here already. Add a letter to tell them apart.`);
      return false;
    }
    await api("PATCH /people/{id}", { id: person.id, name, picture });
    return true;
  }

  async #merge() {
    const others = people.filter(({ id }) => id !== this.#person.id);
    const choices = others.map((other, index) => {
      const label = [portrait(other.picture), make("span", "name", nameOf(other))];
      return button(label, () => dialog.close(`${index}`), "person");
    });
    const why = make("p", "", `If ${nameOf(this.#person)} is here twice, pick the other one.`);
    const dialog = openDialog("Same person as…", why, make("div", "row", ...choices));
    await new Promise((resolve) => dialog.addEventListener("close", resolve));
    return dialog.returnValue !== "" && offerMerge(others[+dialog.returnValue], this.#person);
  }

  async #remove() {
    const { id, name, games, devices } = this.#person;
    const who = name || "this person";
    const detail =
      devices > 1
        ? `${capital(who)} keeps everything on ${count(devices - 1, "other device")}.`
        : `This erases their own games${games ? ` and ${count(games, "result")}` : ""}, for good. ` +
          "In other people’s games they become “Someone”.";
    const question = devices > 1 ? `Take ${who} off this device?` : `Erase ${who}?`;
    if (!(await confirmed(question, detail, devices > 1 ? "Take off" : "Erase"))) return false;
    await api("DELETE /people/{id}", { id });
    // Set-up remembers who played last, and may have their name.
    for (const list of ["players", "pad-players"]) remember(list, null);
    return true;
  }
}
customElements.define("person-form", PersonForm);

class NearbyLink extends Widget {}
customElements.define("nearby-link", NearbyLink);

/** @param {Person} person */
function showHandover({ id, name }) {
  const nearby = Object.assign(new NearbyLink(), { hidden: true });
  const link = nearby.get("link", HTMLInputElement);
  nearby.onClick("copy", () => copy(link));
  const card = new InviteCard(
    "Point the other device’s camera at this code, or send the link.",
    async () => {
      const handover = await api("POST /people/{id}/handover", { id });
      link.value = `${root}#claim=${handover.code}`;
      nearby.hidden = handover.links.length > 0;
      return handover;
    },
  );
  const terms = `Whoever opens the link can play as ${name || "you"}. It works once, within ten minutes.`;
  openDialog("Use another device too", make("p", "", terms), card, nearby);
}
