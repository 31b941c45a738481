import { make } from "../display/dom.js";
import { die, facesOf } from "../display/faces.js";

export function art() {
  const cubes = ["013657", "428315", "903752", "561849", "274013", "736295", "182569"];
  const places = ["0 0 0", "1 0 0", "0 0 1", "1 0 1", "0 1 0", "1 1 0", "0 1 1"];
  const dice = cubes.map((cube, index) => {
    const faces = facesOf(cube);
    const element = die([...faces.slice(index % 6), ...faces.slice(0, index % 6)]);
    const [x, y, z] = places[index].split(" ").map(Number);
    element.style.translate = `${100 * x - 50}% ${50 - 100 * y}% calc(${z - 0.5} * var(--size))`;
    return element;
  });
  return make("div", "box-art", make("div", "", ...dice));
}
