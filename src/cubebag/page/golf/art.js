import { clone, make } from "../display/dom.js";
import { tile } from "../display/faces.js";

export function art() {
  const cubes = make("div", "cubes", tile("b9"), tile("o6"), tile("p3"));
  return make("div", "golf-art", clone("golf-scenery"), clone("golf-art"), cubes);
}
