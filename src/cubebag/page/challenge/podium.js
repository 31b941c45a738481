import { keyed, make } from "../display/dom.js";
import { resultOf } from "./words.js";

const STEPS = [1, 2, 3];
/** A step has room for this many names. */
const MOST_NAMES = 6;

/**
 * Put a closed round's first three places on their steps. Those who tie share one.
 * @type {(podium: HTMLElement, challenge: Challenge) => void}
 */
export function showPodium(podium, challenge) {
  const { entries = [], closed } = challenge;
  const steps = STEPS.map((place) => entries.filter(({ rank }) => closed && rank === place)).filter(
    (step) => step.length > 0,
  );
  podium.hidden = steps.length === 0;
  const keys = steps.map((step) => JSON.stringify(step));
  keyed(podium, keys, (index) => {
    const [first, ...tied] = steps[index];
    const names = steps[index].slice(0, MOST_NAMES).map(({ name }) => make("span", "name", name));
    const more = tied.length + 1 - names.length;
    const block = make("div", "step", make("b", "", `${first.rank}`), resultOf(challenge, first));
    const item = make("li", "", ...names, more ? `and ${more} more` : "", block);
    item.dataset.rank = `${first.rank}`;
    return item;
  });
}
