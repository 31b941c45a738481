/** Draw a hole's scenery. Each hole of a round has another sky, other hills and other trees. */

import { makeSvg, range } from "../display/dom.js";

/** @type {Record<string, (x: number, size: number) => string>} Each stands on the horizon at x. */
const SHAPES = {
  fir: (x, s) => `M${x - s / 3} 266l${s / 3} ${-s}l${s / 3} ${s}z`,
  oak: (x, s) => `M${x - 2} 266v${-s / 3}a${s / 3} ${s / 3} 0 1 1 4 0v${s / 3}z`,
  palm: (x, s) =>
    `M${x - 2} 266l3 ${-s}q-16 0-24 12 2-20 23-17-10-12-20-9 16-10 24 6 8-16 24-6-12-2-20 9 21-3 23 17-8-12-24-12l-3 ${s}z`,
  cactus: (x, s) =>
    `M${x - 4} 266v${-s * 0.4}h-11v-18h6v11h5v${7 - s * 0.6}h8v${s * 0.4}h5v-12h6v19h-11v${s * 0.6 - 7}z`,
  mill: (x, s) =>
    `M${x - 11} 266l6 ${-s}l-19-15 4-5 20 18 20-18 4 5-19 15 19 15-4 5-14-13 5 ${s - 7}z`,
};

/** Each has its sky from the top down, its far and near hills, and its trees with their colour. */
const LANDSCAPES = [
  { sky: ["#86c8f0", "#d9eef7"], hills: ["#a9d6a4", "#7fc07f"], trees: ["fir", "#4f9f62"] },
  {
    sky: ["#5fc4ee", "#e6f8fb"],
    hills: ["#4aa8d8", "#f0dfa6"],
    trees: ["palm", "#3f9a5c"],
    flat: true,
  },
  { sky: ["#a9c9ee", "#fdeed2"], hills: ["#e3c27d", "#c9a457"], trees: ["oak", "#d9702f"] },
  {
    sky: ["#8fb4e0", "#eef3fb"],
    hills: ["#ffffff", "#b4c6dc"],
    trees: ["fir", "#35695a"],
    peaks: true,
  },
  {
    sky: ["#f5b971", "#fff0c9"],
    hills: ["#dd9a68", "#eccb8e"],
    trees: ["cactus", "#5c9655"],
    peaks: true,
  },
  {
    sky: ["#9fd6f2", "#f3fbe6"],
    hills: ["#c5e29a", "#f2d84f"],
    trees: ["mill", "#9a6a4a"],
    flat: true,
  },
  { sky: ["#b7d9f5", "#ffeef3"], hills: ["#bfe3b4", "#94d08c"], trees: ["oak", "#f59ab8"] },
  {
    sky: ["#9db0c4", "#e2e8ec"],
    hills: ["#a79ac4", "#7fae8a"],
    trees: ["fir", "#4d7f66"],
    peaks: true,
  },
  { sky: ["#b99be0", "#ffd3a1"], hills: ["#c58fb0", "#84a874"], trees: ["oak", "#4f7558"] },
];

/**
 * Give the sky, as a CSS background, and the pictures that stand in front of it.
 * @type {(hole: number, length: number) => {sky: string, pictures: Element[]}}
 */
export function scenery(hole, length) {
  const { sky, hills, trees, flat, peaks } = LANDSCAPES[(hole - 1) % LANDSCAPES.length];
  /** @param {number} n Give a number from 0 to 1, which is always the same for this hole. */
  const scatter = (n) => Math.abs(Math.sin(hole * 12.9 + length * 7.3 + n * 4.1) * 43.7) % 1;
  /** @type {(fill: string, foot: number, rise: number, sharp?: boolean) => Element} */
  const ridge = (fill, foot, rise, sharp) => {
    const tops = range(4).map((n) => {
      const top = `${250 * n + 70 + 110 * scatter(n + foot)} ${foot - rise * (0.4 + scatter(n - foot))}`;
      return `${sharp ? "L" : "Q"}${top} ${250 * (n + 1)} ${foot}`;
    });
    return makeSvg("path", { fill, d: `M0 ${foot}${tops.join("")}V400H0z` });
  };
  const land = makeSvg("svg", {
    class: "scenery",
    viewBox: "0 0 1000 400",
    preserveAspectRatio: "none",
  });
  land.append(
    ridge(hills[0], 222, flat ? 0 : 62, peaks),
    ridge(hills[1], 252, flat ? 12 : 38),
    makeSvg("path", { fill: "#3d9450", d: "M0 272c250-14 650-16 1000-2V400H0z" }),
    makeSvg("path", { fill: "#27713d", d: "M0 335c300 6 700 6 1000 0V400H0z" }),
  );
  const clouds = range(4).map(
    (n) =>
      `M${400 * n + 300 * scatter(n)} ${70 + 60 * scatter(n + 9)}a18 18 0 0 1 25-15 26 26 0 0 1 50-3 19 19 0 0 1 24 18z`,
  );
  const wood = range(9).map((n) =>
    SHAPES[trees[0]](178 * n + 130 * scatter(n + 20), 36 + 22 * scatter(n + 40)),
  );
  const near = makeSvg("svg", {
    class: "trees",
    viewBox: "0 0 1600 400",
    preserveAspectRatio: "xMidYMax slice",
  });
  near.append(
    makeSvg("path", { fill: "#fff", opacity: 0.85, d: clouds.join("") }),
    makeSvg("path", { fill: trees[1], d: wood.join("") }),
  );
  return { sky: `linear-gradient(${sky[0]}, ${sky[1]} 60%)`, pictures: [land, near] };
}
