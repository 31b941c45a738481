import { openDialog } from "../display/dialog.js";
import { button, make, range, Widget } from "../display/dom.js";
import { count } from "../display/words.js";
import { colourOf, cubePicture, sortedHand } from "./cubes.js";
import { GolfCard, wholeCard } from "./golf-card.js";

/** This shows the scorecard and, where there is room, the other players' hands. */
export class GolfScores extends Widget {
  #card = new GolfCard();

  constructor() {
    super();
    this.prepend(this.#card);
  }

  /**
   * @param {GolfView} view
   * @param {Host} host
   * @param {number} inFront The seat whose hand is on the board.
   */
  show(view, host, inFront) {
    this.#card.show(view, host, view.over || host.replaying);
    const others = range(view.hands.length).filter((seat) => seat !== inFront);
    this.fill("hands", ...others.map((seat) => openHand(view, host, seat)));
  }
}
customElements.define("golf-scores", GolfScores);

/**
 * @param {GolfView} view
 * @param {Host} host
 */
export function showHands(view, host) {
  const hands = view.hands.map((_, seat) => openHand(view, host, seat));
  const bag = make("p", "muted", `${count(view.bag, "cube")} in the bag.`);
  for (const part of [...hands, bag]) part.classList.add("unprinted");
  const printing = button("Print the scorecard", () => print(), "quiet unprinted");
  openDialog("Hands and scorecard", ...hands, wholeCard(view, host), bag, printing);
}

/** @type {(view: GolfView, host: Host, seat: number) => HTMLElement} */
function openHand(view, host, seat) {
  const cubes = sortedHand(view, seat).map((cube) => cubePicture(cube, colourOf(view, seat)));
  const done = view.card[seat][view.lengths.length - 1];
  const order = ["playing", "plays next"][view.to_play.indexOf(seat)] ?? "";
  const facts = [done === undefined ? order : `scored ${done}`, host.whereabouts(seat)].filter(
    Boolean,
  );
  const title = make("span", "name", host.name(seat));
  const heading = make("div", "spread", title, make("span", "muted", facts.join(" · ")));
  return make("div", "panel golf-open-hand", heading, make("div", "cubes", ...cubes));
}
