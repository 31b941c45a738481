/** Tell the person things, on screen and through their screen reader. */

import { ApiError } from "../transport/api.js";
import { make } from "./dom.js";
import { speakNow } from "./speech.js";

const toastBox = /** @type {HTMLElement} */ (document.getElementById("toast"));
const voice = /** @type {HTMLElement} */ (document.getElementById("voice"));
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  // An open dialog covers, and silences, everything outside it.
  const dialogs = document.querySelectorAll("dialog[open]");
  (dialogs[dialogs.length - 1] ?? document.body).append(toastBox);
  toastBox.textContent = text;
  speakNow(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toastBox.replaceChildren(), 2500 + 45 * text.length);
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export function copy(field, what = "Link") {
  // Plain http has no navigator.clipboard, and this older way works everywhere.
  field.select();
  const copied = document.execCommand("copy");
  toast(copied ? `${what} copied.` : `The ${what.toLowerCase()} is selected, ready to copy.`);
}

/** @param {Phrase} phrase */
export function announce(...phrase) {
  voice.append(make("p", "", inWords(phrase)));
  if (voice.children.length > 8) voice.firstChild?.remove();
}

/** @param {Phrase} phrase */
export function inWords(phrase) {
  const words = (/** @type {string | Node} */ part) =>
    part instanceof Element ? (part.getAttribute("aria-label") ?? part.textContent) : `${part}`;
  return phrase.map(words).join("");
}

/**
 * Make a line in which actions wait their turn, so that quick fingers lose no tap.
 * @returns {(action: () => Promise<unknown>) => void}
 */
export function inLine() {
  let last = Promise.resolve();
  return (action) => {
    last = last.then(attempt(action)).catch(reportError);
  };
}

/**
 * Wrap an action so that a refusal is shown, and a double tap runs it once.
 * @param {() => Promise<unknown>} action
 * @param {(text: string) => void} show
 */
export function attempt(action, show = toast) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      show(error.message);
    } finally {
      busy = false;
    }
  };
}
