import { api } from "../common/api.js";
import { Widget } from "../common/dom.js";
import { catalogue, openTable } from "../common/games.js";
import { prefer, preference } from "../common/preferences.js";
import { attempt } from "../common/say.js";

/** A code and a name, and you are playing. */
export class EntryForm extends Widget {
  /** @param {string} [id] The challenge's, if its link made the code needless. */
  constructor(id) {
    super();
    const [code, name] = ["code", "name"].map((part) => this.get(part, HTMLInputElement));
    if (id) this.get("code-field").remove();
    name.value = `${preference("name")}`;
    name.maxLength = catalogue.longest_name;
    const enter = async () => {
      const typed = code.value.replace(/[^\p{L}\p{N}]/gu, "") || "-";
      const found = id ? { id } : await api("GET /codes/{code}", { code: typed });
      prefer("name", name.value.trim());
      await openTable(api("POST /challenges/{id}/join", { id: found.id, name: name.value.trim() }));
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
