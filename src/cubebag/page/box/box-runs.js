import { openDialog } from "../display/dialog.js";
import { keyed, make, pictured, range, Widget } from "../display/dom.js";
import { badge, COLOURS, faceInWords, facesOf, INITIALS, tile, tiles } from "../display/faces.js";
import { count } from "../display/words.js";
import { cubesLeft, score } from "./words.js";

class BoxRun extends Widget {}
customElements.define("box-run", BoxRun);

/** This shows each player's row of kept cubes. */
export class BoxRuns extends Widget {
  /** @type {BoxRun[]} */
  #rows = [];

  /**
   * @param {BoxView} view
   * @param {Host} host
   */
  show(view, host) {
    this.#rows = keyed(
      this.get("rows"),
      range(view.players.length).map(String),
      () => new BoxRun(),
    );
    this.style.setProperty("--run", `${view.rules.run}`);
    this.classList.toggle("crowded", view.players.length > 3);
    for (const [seat, row] of this.#rows.entries()) {
      const { faces, kept } = view.hunts[seat];
      const need = view.needs[seat];
      const slots = faces.map((face, index) => {
        const slot = tile(face);
        slot.classList.add(index < kept ? "have" : index === kept ? "next" : "later");
        slot.classList.toggle("stuck", index === kept && view.stuck[seat]);
        return slot;
      });
      const manyRuns = view.rules.endless || view.rules.colours !== 1;
      const owed = view.over ? 0 : view.owed[seat];
      row.get("owed").hidden = !owed;
      row.fill("owed", owed > 1 ? `Zz ${owed}` : "Zz");
      pictured(row.get("owed"), `goes to miss: ${owed}`);
      row.dataset.seat = `${seat}`;
      row.classList.toggle("to-move", seat === view.turn);
      row.fill("badge", badge(COLOURS[INITIALS.indexOf(faces[0][0])]));
      row.fill("name", host.name(seat));
      row.get("total").textContent = manyRuns ? `${view.scores[seat]}` : "";
      row.fill(
        "where",
        view.stuck[seat] ? `no ${faceInWords(need ?? "")} left` : host.whereabouts(seat),
      );
      row.get("name").dataset.where = host.whereabouts(seat);
      row.fill("run", ...slots);
      const hunting = need ? `, needs ${faceInWords(need)}` : "";
      row.get("run").setAttribute("aria-label", `${score(view, seat)} kept${hunting}`);
    }
    const turns =
      (host.ruleCards.some(({ name }) => name === "reverse") || view.direction < 0) && !view.over;
    this.fill("order", turns ? (view.direction < 0 ? "↑ Play goes up." : "↓ Play goes down.") : "");
    const alone = `Taken so far: ${view.taken.length}. The fewer the better.`;
    this.fill("aim", view.players[1] ? "If they run out, the most kept wins." : alone);
    this.fill("left", count(cubesLeft(view), "cube"));
  }

  /**
   * Say where a seat's next kept cube goes.
   * @param {number} seat
   */
  nextPlace(seat) {
    return this.#rows[seat].querySelector(".next") ?? this.#rows[seat];
  }
}
customElements.define("box-runs", BoxRuns);

/** @param {BoxView} view */
export function showDiscards({ discards }) {
  const cubes = discards.map((cube) => make("li", "", tiles(facesOf(cube)))).reverse();
  const list = make("ol", "box-discards", ...cubes);
  list.tabIndex = 0;
  list.setAttribute("aria-label", "Discarded cubes");
  const about = `${count(discards.length, "cube")}, latest first, each with all six faces.`;
  openDialog("Discards", make("p", "muted", about), discards.length ? list : "");
}
