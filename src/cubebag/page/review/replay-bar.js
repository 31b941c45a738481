import { setUsable, Widget } from "../display/dom.js";
import { attempt, toast } from "../display/feedback.js";
import { openTable } from "../games/catalogue.js";
import { showResult } from "../result/game-result.js";
import { ReviewPanel } from "./review-panel.js";

/** @import { Director } from "../play/director.js" */
/** @import { LiveTable } from "../transport/live-table.js" */

/** This bar steps through a finished game. */
export class ReplayBar extends Widget {
  #table;
  #director;
  #end;
  #slider = this.get("slider", HTMLInputElement);
  /** Fetch until the board has the position that the slider asks for. */
  #seek = attempt(async () => {
    let fetched;
    while (fetched !== this.#ply) {
      fetched = this.#ply;
      const view = await this.#table.viewAt(fetched);
      await this.#director.catchUp();
      this.#director.add(view);
    }
  });

  /**
   * @param {LiveTable} table
   * @param {View} end
   * @param {Pick<Board, "suggest">} board
   * @param {Director} director
   */
  constructor(table, end, board, director) {
    super();
    this.#table = table;
    this.#director = director;
    this.#end = end;
    this.review = new ReviewPanel(table, board, (ply) => this.#goTo(ply));
    // The maximum is set first, or the value would be cut down to the usual 100.
    this.#slider.max = `${end.ply}`;
    this.#slider.value = `${end.ply}`;
    this.#slider.addEventListener("input", this.#seek);
    this.onClick("back", () => this.#goTo(this.#ply - 1));
    this.onClick("on", () => this.#goTo(this.#ply + 1));
    this.onClick("result", () => showResult(table, end, () => this.openReview()));
    this.onClick("review", () => this.openReview(Boolean(this.review.hidden)));
    const retry = attempt(async () => {
      if (this.#ply === end.ply) toast("First step back to the move that you want to try again.");
      else await openTable(table.ask("POST /retry", { at: this.#ply }));
    });
    this.onClick("retry", retry);
    this.get("retry").hidden = table.now.challenge?.closed === false;
  }

  get #ply() {
    return this.#slider.valueAsNumber;
  }

  openReview(open = true) {
    this.get("review").setAttribute("aria-pressed", `${open}`);
    if (open) this.review.open();
    else this.review.close();
  }

  /** @param {View} view */
  shown(view) {
    setUsable(this.get("back"), view.ply > 0);
    setUsable(this.get("on"), !view.over);
    setUsable(this.get("retry"), !view.over);
    this.#slider.setAttribute("aria-valuetext", `${view.ply} of ${this.#end.ply}`);
    this.review.shown(view);
  }

  /** @param {number} ply */
  #goTo(ply) {
    this.#slider.value = `${ply}`;
    this.#seek();
  }
}
customElements.define("replay-bar", ReplayBar);
