/** Ask for the server's passphrase, which it then remembers that this device has given. */

import { askFor } from "../display/dialog.js";
import { make } from "../display/dom.js";
import { api } from "../transport/api.js";

const LONGEST = 500;
const WHY =
  "Whoever runs this cubebag has set a passphrase for starting games. This device needs it only " +
  "once. To join someone’s game, you need only their link.";

/** @type {Promise<boolean> | null} Requests that are refused together share one question. */
let asking = null;

/** Say whether the right passphrase was given. */
export function askForPassphrase() {
  asking ??= ask().finally(() => {
    asking = null;
  });
  return asking;
}

async function ask() {
  let given = false;
  const closed = askFor("Give the passphrase", "Passphrase", "", LONGEST, async (passphrase) => {
    await api("POST /passphrase", { passphrase });
    given = true;
  });
  const input = /** @type {HTMLInputElement} */ (
    [...document.querySelectorAll("text-question input")].at(-1)
  );
  // A phone's keyboard would otherwise put in a capital, or correct a word.
  for (const name of ["autocapitalize", "autocorrect"]) input.setAttribute(name, "off");
  input.spellcheck = false;
  input.form?.prepend(make("p", "", WHY));
  await closed;
  return given;
}
