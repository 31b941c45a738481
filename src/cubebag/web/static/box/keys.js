import { FILES } from "./places.js";

/** @import { Camera } from "./camera.js" */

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
    const { target, ctrlKey, metaKey, altKey } = event;
    const ours = target === viewport || (target instanceof Element && target.matches("body, h1"));
    if (!ours || ctrlKey || metaKey || altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (file && /^[1-6]$/.test(key)) moves.choose(file + key);
    file = FILES.includes(key) ? key : "";
    if (key in actions) {
      event.preventDefault();
      actions[key]();
    }
  };
}
