/** Animate a cube being taken. */

import { die, facesOf, INITIALS, SIDES, turned } from "../display/faces.js";
import { animate, Flight, pause } from "../display/motion.js";
import { sound } from "../display/sound.js";
import { UNIT } from "./camera.js";

/** @import { BoxStack } from "./box-stack.js" */

/**
 * Lift the cube out, turn it to the player's colour, and fly it to where it ends up.
 * @param {BoxStack} stack
 * @param {Take} take
 * @param {Record<string, string>} showed Its faces that showed, by side.
 * @param {() => Element} destination
 */
export async function actTake(stack, take, showed, destination) {
  const place = `${take.column}/${take.level}`;
  const faces = asItLay(take.cube, showed);
  const lifted = die(faces);
  stack.put(lifted, place);
  sound("pick");
  await animate(lifted, { transform: `translateY(${-stack.clearance(place)}px)` }, 190);

  const { x, y, width, height } = lifted.children[0].getBoundingClientRect();
  const size = width / 1.35;
  const from = new DOMRect(x + (width - size) / 2, y + height / 2, size, size);
  const cube = die(faces);
  const flight = new Flight(cube, from, UNIT);
  lifted.remove();
  try {
    const frame = stack.getBoundingClientRect();
    const shown = Math.min(frame.width / 4, frame.height / 3.5, 120);
    const spotlight = new DOMRect(
      frame.x + (frame.width - shown) / 2,
      frame.y + shown / 3,
      shown,
      shown,
    );
    const side = Math.max(faces.indexOf(facesOf(take.cube)[INITIALS.indexOf(take.need[0])]), 0);
    const [tilt, spin] = stack.camera.angles;
    const turn = { transform: [turned([tilt, spin % 360]), turned(Object.values(SIDES)[side])] };
    await Promise.all([animate(cube, turn, 250), flight.to(spotlight, 250)]);
    flight.element.classList.add(take.kept ? "box-kept" : "box-discarded");
    if (take.kept) sound("good");
    await pause(340);
    await flight.to(destination().getBoundingClientRect(), 170);
    sound(take.kept ? "land" : "knock");
  } finally {
    flight.end();
  }
}

/**
 * Give a cube's faces in the order of `SIDES`: those that showed, their opposites, then any others.
 * @param {string} cube
 * @param {Record<string, string>} showed
 */
function asItLay(cube, showed) {
  const all = facesOf(cube);
  if (cube === "wild") return all;
  const sides = Object.keys(SIDES).map((side) => showed[side]);
  const opposite = (/** @type {string} */ face) => face && all[(all.indexOf(face) + 3) % 6];
  const known = sides.map((face, index) => face ?? opposite(sides[(index + 3) % 6]));
  const rest = all.filter((face) => !known.includes(face));
  return known.map((face) => face ?? rest.pop());
}
