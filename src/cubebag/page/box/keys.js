import { plainDigits } from "../display/words.js";
import { FILES } from "./places.js";

/** @import { Camera } from "./camera.js" */

const MODIFIERS = ["Shift", "CapsLock", "AltGraph", "Control", "Alt", "Meta"];

/**
 * @typedef {object} Moves
 * @property {(column: string | null) => void} choose
 * @property {(direction: 1 | -1) => void} step To the next or previous cube that can be taken.
 * @property {() => void} take
 */

/**
 * Make a listener for Box's keys. They work with the focus on the board, on a hint, or on nothing.
 * @param {HTMLElement} viewport
 * @param {Camera} camera
 * @param {Moves} moves
 */
export function keyListener(viewport, camera, moves) {
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => camera.turn(22.5, 0),
    ArrowRight: () => camera.turn(-22.5, 0),
    ArrowUp: () => camera.turn(0, 10),
    ArrowDown: () => camera.turn(0, -10),
    "+": () => camera.zoomBy(1.2),
    "=": () => camera.zoomBy(1.2),
    "-": () => camera.zoomBy(1 / 1.2),
    n: () => moves.step(1),
    p: () => moves.step(-1),
    Enter: () => moves.take(),
    Escape: () => moves.choose(null),
  };
  let file = "";
  return (/** @type {KeyboardEvent} */ event) => {
    const ours = event.target === viewport || leftToUs(event);
    if (!ours || isShortcut(event) || MODIFIERS.includes(event.key)) return;
    const key = meaning(event);
    // After a letter, the row of digits needs no Shift on a layout where it usually does.
    const rank = /^\d$/.test(key) ? key : event.code.match(/^Digit(\d)$/)?.[1];
    const column = file && rank && /[1-6]/.test(rank) ? file + rank : null;
    file = FILES.includes(key) ? key : "";
    const action = column ? () => moves.choose(column) : actions[key];
    if (!action) return;
    event.preventDefault();
    action();
  };
}

/**
 * Say whether what has the focus has no use for the key. Enter presses a button, unless that is a
 * choice which is already made.
 * @param {KeyboardEvent} event
 */
function leftToUs({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (!target.matches("box-board button, hint-panel button")) return target.matches("body, h1");
  return key !== "Enter" || target.matches("[aria-pressed=true]");
}

/**
 * Windows reports AltGr, which only types, as Ctrl and Alt.
 * @param {KeyboardEvent} event
 */
const isShortcut = (event) =>
  event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));

/**
 * Give what was typed. A letter of another alphabet stands for the Latin one on the same key.
 * @param {KeyboardEvent} event
 */
function meaning({ key, code }) {
  const foreign = /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const typed = foreign ? code.replace("Key", "") : plainDigits(key);
  return typed.length === 1 ? typed.toLowerCase() : typed;
}
