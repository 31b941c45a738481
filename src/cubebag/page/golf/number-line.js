import { makeSvg, pictured, range } from "../display/dom.js";

const WIDTH = 300;
const MARGIN = 12;
/** The line is this far from the top, which leaves room for the hops and their labels. */
const LINE = 38;

/** @param {number} step */
const signed = (step) => `${step < 0 ? "−" : "+"}${Math.abs(step)}`;

/**
 * Draw a sum as hops along a number line.
 * @param {Jump} jump
 * @param {boolean} answered Until it is, the landing place has a question mark.
 */
export function numberLine({ start, steps }, answered) {
  const stops = [start];
  for (const step of steps) stops.push(stops[stops.length - 1] + step);
  const [low, high] = [Math.max(0, Math.min(...stops) - 1), Math.max(...stops) + 1];
  const across = (/** @type {number} */ number) =>
    MARGIN + ((WIDTH - 2 * MARGIN) * (number - low)) / (high - low);
  /** @type {(text: string, x: number, y: number, kind: string) => Element} */
  const label = (text, x, y, kind) =>
    Object.assign(makeSvg("text", { x, y, class: kind }), { textContent: text });
  const names = stops.map((stop, index) => (answered || index < steps.length ? `${stop}` : "?"));

  const ticks = range(high - low + 1).map((n) => `M${across(low + n)} ${LINE - 3}v6`);
  const drawing = makeSvg("svg", { class: "number-line", viewBox: `0 0 ${WIDTH} 60` });
  drawing.append(makeSvg("path", { d: `M0 ${LINE}H${WIDTH}${ticks.join("")}` }));
  for (const [index, step] of steps.entries()) {
    const [from, to] = [across(stops[index]), across(stops[index + 1])];
    const hop = `M${from} ${LINE}Q${(from + to) / 2} -2 ${to} ${LINE}`;
    drawing.append(
      makeSvg("path", { class: "hop", d: hop }),
      label(signed(step), (from + to) / 2, 13, "step"),
    );
  }
  drawing.append(
    makeSvg("circle", { cx: across(stops[steps.length]), cy: LINE, r: 5 }),
    ...stops.map((stop, index) => label(names[index], across(stop), 57, "stop")),
  );
  const hops = steps.map(
    (step, index) => `${step < 0 ? "back" : "on"} ${Math.abs(step)} to ${names[index + 1]}`,
  );
  return pictured(drawing, `From ${start}, go ${hops.join(", then ")}`);
}
