import { button, make, Widget } from "../display/dom.js";
import { badge, drawn } from "../display/faces.js";
import { attempt } from "../display/feedback.js";
import { capital } from "../display/words.js";
import { linkTo } from "../navigation/address.js";
import { powerOf } from "../play/powers.js";
import { CourseGraph } from "./course-graph.js";

/** @import { LiveTable } from "../transport/live-table.js" */

export class ReviewPanel extends Widget {
  #table;
  #board;
  #goTo;
  /** @type {{review: Review, graph: CourseGraph} | null} */
  #report = null;
  /** @type {View | null} */
  #view = null;
  /** @type {number[]} These plies lead the review: our own choices, or else the turning points. */
  #points = [];
  #load = attempt(
    () => this.#fetch(),
    (problem) => this.#say(problem),
  );

  /**
   * @param {LiveTable} table
   * @param {Pick<Board, "suggest">} board
   * @param {(ply: number) => void} goTo
   */
  constructor(table, board, goTo) {
    super();
    this.#table = table;
    this.#board = board;
    this.#goTo = goTo;
    this.hidden = true;
    const { id, game } = table.now;
    this.get("puzzles", HTMLAnchorElement).href = linkTo(`/practice/${game}?from=${id}`);
    this.get("puzzles").hidden = table.mine.length === 0;
    this.onClick("next", () => this.#nextPoint());
  }

  open() {
    this.hidden = false;
    if (!this.#report) this.#load();
    else if (this.#view) this.shown(this.#view);
  }

  close() {
    this.hidden = true;
    this.#board.suggest(null);
  }

  /** @param {View} view */
  shown(view) {
    this.#view = view;
    if (!this.#report || this.hidden) return;
    const { review, graph } = this.#report;
    const verdict = review.moves[view.ply];
    graph.pointAt(view.ply);
    this.#board.suggest(verdict?.best ?? null, verdict?.move);
    if (!verdict) return this.#say("The end. Go to a moment, or step back.");
    const better =
      verdict.best === verdict.move ||
      [verdict.best, verdict.move].some((move) => powerOf(view, move))
        ? ""
        : " The better move is chosen on the board. The one played is marked too.";
    this.#say(make("b", "", `Move ${view.ply + 1}. `), ...drawn(verdict.parts), better);
  }

  /** @param {Phrase} phrase */
  #say(...phrase) {
    this.get("working").hidden = true;
    this.get("verdict").hidden = false;
    this.fill("verdict", ...phrase);
  }

  async #fetch() {
    const you = this.#table.now.seats.findIndex((_, seat) => this.#table.names.isYou(seat));
    // The server holds each request for a moment, so this does not spin.
    while (this.isConnected) {
      const answer = await this.#table.ask("GET /review", you < 0 ? {} : { you });
      if (!("progress" in answer)) return this.#draw(answer);
      this.get("progress", HTMLProgressElement).value = answer.progress;
    }
  }

  /** @param {Review} review */
  #draw(review) {
    const table = this.#table;
    const graph = new CourseGraph(review, table.now.seats, (seat) => table.name(seat), this.#goTo);
    this.#report = { review, graph };
    this.fill("graph", graph);
    const ours = table.mine.filter((seat) => !table.now.seats[seat].bot);
    const choices = ours.flatMap((seat) => review.choices[seat]);
    choices.sort((a, b) => review.moves[b].loss - review.moves[a].loss);
    const turning = review.turning_points;
    this.#points = ours.length ? choices : turning;
    const list = (/** @type {number[]} */ plies) =>
      plies.map((ply) => this.#point(review.moves[ply]));
    this.fill("heading", ours.length ? "Your choices" : "Turning points");
    this.fill("points", ...list(this.#points));
    this.fill("turning", ...list(ours.length ? turning : []));
    this.get("flawless").hidden = this.#points.length > 0;
    this.get("next").hidden = this.#points.length === 0;
    const named = (/** @type {number} */ seat) => (ours[1] ? `${table.name(seat)}: ` : "");
    this.fill("luck", ours.map((seat) => named(seat) + review.luck[seat]).join(" "));
    this.#tabulate(review);
    this.fill("note", review.note);
    this.get("report").hidden = false;
    if (this.#view) this.shown(this.#view);
    if (this.#view?.over && this.#points.length) this.#goTo(this.#points[0]);
  }

  #nextPoint() {
    const now = this.#points.indexOf(this.#view?.ply ?? -1);
    this.#goTo(this.#points[(now + 1) % this.#points.length]);
  }

  /** @param {Verdict} verdict */
  #point({ ply, seat, tag, move, best }) {
    const go = () => {
      this.#goTo(ply);
      scrollTo(0, 0); // Go back up to the board.
      this.closest("play-area")?.scrollTo(0, 0);
    };
    const { colour } = this.#table.now.seats[seat];
    const what = tag ?? (move === best ? "a turning point" : "there was a better move");
    const title = make("b", "", ` Move ${ply + 1}: ${capital(what)}`);
    return make(
      "li",
      "",
      button([badge(colour), title, ` · ${this.#table.nameAt(seat, ply + 1)}`], go),
    );
  }

  /** @param {Review} review */
  #tabulate({ columns, players }) {
    this.get("figures").hidden = Object.keys(columns).length === 0;
    const headings = ["Player", ...Object.values(columns)].map((text) => make("th", "", text));
    const rows = players.map((figures, seat) => {
      const { colour } = this.#table.now.seats[seat];
      const cells = Object.keys(columns).map((key) =>
        make("td", "", `${+figures[key].toFixed(1)}`),
      );
      return make(
        "tr",
        "",
        make("th", "name", badge(colour), " ", this.#table.credit(seat)),
        ...cells,
      );
    });
    this.fill(
      "figures",
      make("thead", "", make("tr", "", ...headings)),
      make("tbody", "", ...rows),
    );
  }
}
customElements.define("review-panel", ReviewPanel);
