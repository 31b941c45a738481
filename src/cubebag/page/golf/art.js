import { clone, make } from "../display/dom.js";
import { tile } from "../display/faces.js";
import { scenery } from "./scenery.js";

export function art() {
  const cubes = make("div", "cubes", tile("b9"), tile("o6"), tile("p3"));
  return make("div", "golf-art", ...scenery(1, 18).pictures, clone("golf-art"), cubes);
}
