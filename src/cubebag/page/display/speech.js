/** Read things aloud by the device's own voices, never by one that works through a server. */

import { prefer, preference } from "../settings/preferences.js";
import { button } from "./dom.js";
import { icon } from "./icons.js";

const synthesis = globalThis.speechSynthesis;
synthesis?.getVoices(); // Voices load late, and some browsers start only when they are asked.

function ownVoice() {
  const own = (synthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.startsWith("en"),
  );
  return own.find((voice) => voice.default) ?? own.find(({ lang }) => /GB/.test(lang)) ?? own[0];
}

/** Stop whatever is being said, or is waiting to be. */
export const hush = () => synthesis?.cancel();

/**
 * Say something after what is being said already, if reading aloud is on.
 * @param {string} text
 */
export function speak(text) {
  if (preference("aloud")) utter(text);
}

/** @param {string} text The players asked to hear this, so it is said unless all sound is off. */
export function callOut(text) {
  if (preference("aloud") || preference("sound")) utter(text);
}

/** @param {string} text */
function utter(text) {
  const voice = text && !document.hidden && ownVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text.replaceAll(" · ", ". "));
  synthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 }));
}

/** @param {string} text This is said at once, in place of anything else. */
export function speakNow(text) {
  hush();
  speak(text);
}

/**
 * Make the button that switches reading aloud on and off.
 * @param {() => string} whatToSay This is said when it is switched on.
 * @param {(text: string) => void} complain
 */
export function aloudButton(whatToSay, complain) {
  const toggle = () => {
    if (!preference("aloud") && !ownVoice()) {
      return complain("This device has no English voice of its own, so it cannot read aloud.");
    }
    prefer("aloud", !preference("aloud"));
    element.setAttribute("aria-pressed", `${preference("aloud")}`);
    speakNow(whatToSay());
  };
  const element = button([icon("speaker")], toggle, "icon aloud");
  element.setAttribute("aria-label", "Read aloud");
  element.setAttribute("aria-pressed", `${preference("aloud")}`);
  return element;
}
