import { make, Widget } from "../display/dom.js";
import { count } from "../display/words.js";
import { gameInfo } from "../games/catalogue.js";
import { nameOf, portrait } from "../people/portraits.js";

/** This table says who has beaten whom, and by what. */
export class HouseholdTable extends Widget {
  /** @param {Pairing[]} pairings */
  constructor(pairings) {
    super();
    this.hidden = pairings.length === 0;
    this.fill("pairings", ...pairings.map(pairingItem));
  }
}
customElements.define("household-table", HouseholdTable);

/** @param {number[]} scores */
const widest = ([ours, theirs]) => `Biggest: by ${Math.abs(ours - theirs)}, at ${ours}–${theirs}`;

/** @param {Pairing} pairing */
function pairingItem({ game, sides, ties }) {
  const title = [gameInfo(game).title, ties && count(ties, "tie")].filter(Boolean).join(" · ");
  const side = (/** @type {Side} */ one) =>
    make(
      "div",
      "side",
      portrait(one.picture),
      make("span", "name", nameOf(one)),
      make("b", "", count(one.wins, "win")),
      make("small", "muted", one.widest ? widest(one.widest) : ""),
    );
  return make("li", "panel", make("h3", "muted", title), ...sides.map(side));
}
