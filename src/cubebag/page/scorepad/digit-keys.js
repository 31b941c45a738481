import { button } from "../display/dom.js";
import { plainDigits } from "../display/words.js";

/** The keys are laid out as on a phone, with 0 last. */
const DIGITS = [..."1234567890"];

/** @param {(digit: string) => unknown} onDigit */
export const digitKeys = (onDigit) =>
  DIGITS.map((digit) => {
    const key = button(digit, () => onDigit(digit));
    key.dataset.digit = digit;
    return key;
  });

/** @param {KeyboardEvent} event A digit or Backspace, if that was typed. */
export function keyTyped({ key, ctrlKey, metaKey, altKey, repeat }) {
  const typed = plainDigits(key);
  return !(ctrlKey || metaKey || altKey || repeat) && /^(\d|Backspace)$/.test(typed) ? typed : null;
}
