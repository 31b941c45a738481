import { isStill } from "../display/motion.js";
import { placeAt } from "./aim.js";

/** @import { Camera } from "./camera.js" */

/** A press that strays further than this many pixels is a drag, and never a tap. */
const SLOP = 8;
const DEGREES_A_PIXEL = 0.45;
/** A flick carries on for this many milliseconds' worth of its speed. */
const MOMENTUM = 130;

/**
 * Drag to spin and tilt, pinch or scroll to zoom, and tap to choose.
 * @param {HTMLElement} viewport
 * @param {Camera} camera
 * @param {(place: string | null) => void} onTap
 */
export function handleGestures(viewport, camera, onTap) {
  /** @type {Map<number, PointerEvent>} The latest event of each finger that is down. */
  const fingers = new Map();
  /** @type {PointerEvent | null} The press, for as long as it could still be a tap. */
  let press = null;
  let speed = 0;

  /** @type {(a: PointerEvent, b: PointerEvent) => number} */
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

  viewport.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    fingers.set(event.pointerId, event);
    press = fingers.size === 1 ? event : null;
    speed = 0;
    viewport.setPointerCapture(event.pointerId);
  });

  viewport.addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last || (press && apart(press, event) < SLOP)) return;
    press = null;
    fingers.set(event.pointerId, event);
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (other) return camera.zoomBy(apart(event, other) / (apart(last, other) || 1));
    const spin = (event.clientX - last.clientX) * DEGREES_A_PIXEL;
    camera.drag(spin, (event.clientY - last.clientY) * DEGREES_A_PIXEL * 0.7);
    speed = (speed + spin / Math.max(event.timeStamp - last.timeStamp, 8)) / 2;
  });

  viewport.addEventListener("pointerup", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    fingers.delete(event.pointerId);
    if (press) onTap(placeAt(press.clientX, press.clientY));
    const flicked = event.timeStamp - last.timeStamp < 60 && !isStill();
    camera.turn(flicked ? speed * MOMENTUM : 0, 0);
    press = null;
  });

  viewport.addEventListener("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    camera.turn(0, 0);
    press = null;
  });

  viewport.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      camera.zoomBy(Math.exp(-event.deltaY / 700));
    },
    { passive: false },
  );
}
