import { plainDigits } from "../common/words.js";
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
 * A listener for Box's keys. They work with the stack in focus, or with nothing in focus.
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
    const { target } = event;
    const ours = target === viewport || (target instanceof Element && target.matches("body, h1"));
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
 * Windows reports AltGr, which only types, as Ctrl and Alt.
 * @param {KeyboardEvent} event
 */
const isShortcut = (event) =>
  event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));

/**
 * What was typed. A letter of another alphabet stands for the Latin one on the same key.
 * @param {KeyboardEvent} event
 */
function meaning({ key, code }) {
  const foreign = /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const typed = foreign ? code.replace("Key", "") : plainDigits(key);
  return typed.length === 1 ? typed.toLowerCase() : typed;
}
