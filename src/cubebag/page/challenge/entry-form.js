import { Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { catalogue, openTable } from "../games/catalogue.js";
import { mended } from "../navigation/address.js";
import { me, personCalled } from "../people/device.js";
import { offerNames } from "../people/portraits.js";
import { recall, remember } from "../settings/storage.js";
import { api } from "../transport/api.js";
import { findChallenge } from "./feed.js";

/** @param {string} typed A code, or an address that ends in a challenge's code or id. */
function nameIn(typed) {
  const path = typed.normalize("NFKC").match(/.*(\/c\/[^\s#]+)/i)?.[1];
  const name = path ? mended(path).split(/[/?]/)[2] : typed.replace(/[^\p{L}\p{N}]/gu, "");
  return name || "-";
}

/**
 * A link is to one round, and may be older than the round that is being played.
 * @type {(name: string) => Promise<string>}
 */
async function latestRound(name) {
  const { id, next } = await findChallenge(name);
  return next ? latestRound(next) : id;
}

/** This form asks for a code and a name, and starts the entrant's game. */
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
      const found = id ?? (await latestRound(nameIn(code.value)));
      // A new name is not added as a person, so that deleting the challenge erases it.
      const entrant = { name: name.value.trim(), person: personCalled(name.value)?.id };
      remember("entrant", entrant.person ? null : entrant.name);
      await openTable(api("POST /challenges/{id}/join", { id: found, ...entrant }));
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
