import { Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { catalogue, openTable } from "../games/catalogue.js";
import { mended } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { me, personCalled } from "../people/device.js";
import { offerNames } from "../people/portraits.js";
import { api, hasCode } from "../transport/api.js";
import { findChallenge } from "./feed.js";

/** @param {string} typed A code, or an address that ends in a challenge's code or id. */
function nameIn(typed) {
  const path = typed.normalize("NFKC").match(/.*(\/c\/[^\s#]+)/i)?.[1];
  const name = path ? mended(path).split(/[/?]/)[2] : typed.replace(/[^\p{L}\p{N}]/gu, "");
  return name || "-";
}

/**
 * Open an entrant's game. If their name must wait for the organiser, call `wait` instead.
 * @type {(request: Calls["POST /challenges/{id}/join"]["request"], wait: () => unknown) => Promise<void>}
 */
export async function enter(request, wait) {
  try {
    await openTable(api("POST /challenges/{id}/join", request));
  } catch (error) {
    if (!hasCode(error, "name_taken")) throw error;
    if (!(await api("GET /challenges/{id}", { id: request.id })).waits_for_name) throw error;
    await wait();
  }
}

/** This form asks for a code and a name, and starts the entrant's game. */
export class EntryForm extends Widget {
  #code = this.get("code", HTMLInputElement);

  /**
   * @param {string} [known] The id or the code that the challenge's page was opened with.
   * @param {() => unknown} [wait] What to do once a request waits. By default, open that page.
   */
  constructor(known = "", wait = () => go(`/c/${nameIn(this.#code.value)}`)) {
    super();
    const name = this.get("name", HTMLInputElement);
    this.askForCode(!known);
    name.value = me()?.name ?? "";
    offerNames(this.get("people"), name);
    name.maxLength = catalogue.longest_name;
    // A link is to one round, and may be older than the round that is being played.
    const where = async () => {
      const code = this.#code.disabled ? known : nameIn(this.#code.value);
      return { id: (await findChallenge(code)).latest, code };
    };
    const play = async () => {
      // A new name is not added to this device's people, so that only the class has it.
      const entrant = { name: name.value.trim(), person: personCalled(name.value)?.id };
      await enter({ ...(await where()), ...entrant }, wait);
    };
    const offer = async () => {
      if (!this.#code.reportValidity()) return;
      await api("POST /challenges/{id}/tablets", await where());
      await wait();
    };
    const refuse = (/** @type {string} */ problem) => this.fill("problem", problem);
    this.onSubmit("form", attempt(play, refuse));
    this.onClick("tablet", attempt(offer, refuse));
  }

  /** @param {boolean} needed */
  askForCode(needed) {
    this.get("code-field").hidden = this.#code.disabled = !needed;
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
