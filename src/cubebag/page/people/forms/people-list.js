import { openDialog } from "../../display/dialog.js";
import { button, make, Widget } from "../../display/dom.js";
import { attempt } from "../../display/feedback.js";
import { catalogue } from "../../games/catalogue.js";
import { choose, findOrAdd, me, people, personCalled } from "../device.js";
import { nameOf, portrait } from "../portraits.js";
import { changePerson } from "./person-form.js";

/** Switch, add or change a person. It resolves once the dialog has closed. */
export function showPeopleList() {
  const dialog = openDialog("Who is playing?", new PeopleList(() => dialog.close()));
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

class PeopleList extends Widget {
  #close;

  /** @param {() => void} close */
  constructor(close) {
    super();
    this.#close = close;
    const input = this.get("name", HTMLInputElement);
    input.maxLength = catalogue.longest_name;
    const add = async () => {
      const name = input.value.trim();
      if (personCalled(name)) return this.fill("problem", `${name} is here already.`);
      // Someone who has finished a game is kept apart, since the new name may not be theirs.
      choose(await findOrAdd(name, me()?.games ? null : me()));
      input.value = "";
      this.fill("problem");
      this.#show();
    };
    this.onSubmit(
      "form",
      attempt(add, (problem) => this.fill("problem", problem)),
    );
    this.#show();
  }

  #show() {
    this.fill("people", ...people.map((person) => this.#row(person)));
    this.get("people").hidden = people.length === 0;
  }

  /** @param {Person} person */
  #row(person) {
    const play = () => {
      choose(person.id);
      this.#close();
    };
    const edit = () => {
      changePerson(person).then(() => this.#show());
    };
    const label = [portrait(person.picture), make("span", "name", nameOf(person))];
    const face = button(label, play, "person");
    face.setAttribute("aria-pressed", `${person === me()}`);
    const change = button("Change", edit, "quiet");
    change.setAttribute("aria-label", `Change ${nameOf(person)}`);
    return make("li", "", face, change);
  }
}
customElements.define("people-list", PeopleList);
