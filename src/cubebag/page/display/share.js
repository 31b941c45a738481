/** Pass something on, by the phone's own share sheet or else by copying. */

import { openDialog } from "./dialog.js";
import { make } from "./dom.js";
import { copy } from "./feedback.js";

/**
 * Open the share sheet, and say whether this device has one.
 * @type {(text: string, url: string) => Promise<boolean>}
 */
export async function openShareSheet(text, url) {
  try {
    await navigator.share({ text, url });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/**
 * Share some text with a link. With no share sheet, a dialog has them ready to paste.
 * @param {string} text
 * @param {string} url
 * @param {{title: string, advice: string, what: string}} words These are for the dialog.
 */
export async function share(text, url, { title, advice, what }) {
  if (await openShareSheet(text, url)) return;
  const box = Object.assign(make("textarea", ""), { value: `${text}\n${url}`, readOnly: true });
  box.rows = box.value.split("\n").length + 1;
  box.setAttribute("aria-label", `Your ${what.toLowerCase()}`);
  openDialog(title, make("p", "", advice), box);
  copy(box, what);
}
