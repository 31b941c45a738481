import { api } from "../common/api.js";
import { Widget } from "../common/dom.js";
import { catalogue, openTable } from "../common/games.js";
import { me, personCalled } from "../common/people.js";
import { offerNames } from "../common/portraits.js";
import { attempt } from "../common/say.js";
import { recall, remember } from "../common/storage.js";

/** A code and a name, and you are playing. */
export class EntryForm extends Widget {
  /** @param {string} [id] The challenge's, if its link made the code needless. */
  constructor(id) {
    super();
    const [code, name] = ["code", "name"].map((part) => this.get(part, HTMLInputElement));
    if (id) this.get("code-field").remove();
    name.value = me()?.name || `${recall("entrant") ?? ""}`;
    offerNames(this.get("people"), name);
    name.maxLength = catalogue.longest_name;
    const enter = async () => {
      const typed = code.value.replace(/[^\p{L}\p{N}]/gu, "") || "-";
      const found = id ? { id } : await api("GET /codes/{code}", { code: typed });
      // A new name is not added as a person, so that deleting the challenge erases it.
      const entrant = { name: name.value.trim(), person: personCalled(name.value)?.id };
      remember("entrant", entrant.person ? null : entrant.name);
      await openTable(api("POST /challenges/{id}/join", { id: found.id, ...entrant }));
    };
    this.onSubmit(
      "form",
      attempt(enter, (problem) => this.fill("problem", problem)),
    );
  }
}
customElements.define("entry-form", EntryForm);

export class CodePage extends Widget {
  constructor() {
    super();
    document.title = "Join a challenge · cubebag";
    this.fill("enter", new EntryForm());
  }
}
customElements.define("code-page", CodePage);
