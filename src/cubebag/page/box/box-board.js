import { button, keyed, setUsable, Widget } from "../display/dom.js";
import { tile, tiles } from "../display/faces.js";
import { announce, toast } from "../display/feedback.js";
import { Flight } from "../display/motion.js";
import { sound } from "../display/sound.js";
import { aid } from "../people/device.js";
import { playsOf, rulesMet, usedPower } from "../play/powers.js";
import { preference } from "../settings/preferences.js";
import { BoxRuns, showDiscards } from "./box-runs.js";
import { BoxStack } from "./box-stack.js";
import { handleGestures } from "./gestures.js";
import { keyListener } from "./keys.js";
import { canTake, columnOf, facesAt, topOf } from "./places.js";
import { actTake } from "./take-animation.js";
import { describeCube, foreseen, moveName, whyNot } from "./words.js";

/**
 * The board lets a player choose a cube and take it.
 * @implements {Board<BoxView>}
 */
export class BoxBoard extends Widget {
  scores = new BoxRuns();
  #stack = new BoxStack();
  #host;
  /** @type {BoxView | null} */
  #view = null;
  /** @type {string | null} A place. */
  #chosen = null;
  /** This says whether a hint, a review or the guide made the choice. */
  #suggested = false;
  /** @type {string | null} In a review, this is the place of the cube that was really taken. */
  #played = null;

  /** @param {Host} host */
  constructor(host) {
    super();
    this.#host = host;
    const { camera } = this.#stack;
    this.get("viewport").append(this.#stack);
    handleGestures(this.#stack, camera, (place) => this.#tap(place));
    this.onClick("take", () => this.#take());
    this.onClick("left", () => camera.turn(45, 0));
    this.onClick("right", () => camera.turn(-45, 0));
    this.onClick("tilt", () => camera.turn(0, camera.angles[0] < -55 ? -38 : 38));
    this.onClick("zoom", () => camera.zoomBy(camera.zoom > 1.2 ? 1 / camera.zoom : 1.5));
    this.onClick("discards", () => this.#view && showDiscards(this.#view));
    const keys = keyListener(this.get("viewport"), camera, {
      choose: (column) => this.#tap(column && this.#view && topOf(this.#view, column), true),
      step: (direction) => this.#step(direction),
      take: () => this.#take(),
    });
    this.listen(document, "keydown", keys);
  }

  /** @param {BoxView} view */
  show(view) {
    if (view.ply !== this.#view?.ply) this.#stack.flag(null);
    this.#view = view;
    this.scores.show(view, this.#host);
    this.fill("discarded", `${view.discards.length}`);
    this.fill("discards-word", view.discards.length === 1 ? "discard" : "discards");
    this.#draw();
  }

  /**
   * @param {BoxView} before
   * @param {BoxView} after
   */
  async act(before, after) {
    if (usedPower(after))
      return this.#actRules(before, after, { seat: before.turn ?? 0, kept: false });
    const take = after.recent[after.recent.length - 1];
    const place = `${take.column}/${take.level}`;
    // The stack changes at once, so that it is never stale; the scores wait for the cube to land.
    this.#view = after;
    this.#draw();
    this.#host.narrate(`${this.#host.name(take.seat)} took ${take.column}…`);
    const theirs = this.#host.replaying || !this.#host.mine.includes(take.seat);
    this.#stack.flag(theirs ? place : null, after.players[take.seat].colour);
    const destination = () => (take.kept ? this.scores.nextPlace(take.seat) : this.get("discards"));
    await actTake(this.#stack, take, before.showing[place], destination);
    await this.#actRules(before, after, take);
  }

  /** @type {(before: BoxView, after: BoxView, take: Pick<Take, "seat" | "kept">) => Promise<void>} */
  async #actRules(before, after, take) {
    const met = rulesMet(after);
    for (const [index, [rule, line]] of met.entries()) {
      this.#host.narrate(`${this.#host.name(take.seat)} ${line.did}…`);
      const meanwhile =
        index === met.length - 1 ? () => this.#moveNumbers(before, after, take) : undefined;
      await this.#host.showRule(rule, meanwhile);
    }
  }

  /**
   * Fly the numbers that rules gave and took, between the rows and the table.
   * @type {(before: BoxView, after: BoxView, take: Pick<Take, "seat" | "kept">) => Promise<void>}
   */
  async #moveNumbers(before, after, { seat, kept }) {
    const need = before.needs[seat] ?? "blank";
    const gains = after.scores.map(
      (score, n) => score - before.scores[n] - Number(n === seat && kept),
    );
    const loser = gains.findIndex((gain) => gain < 0);
    if (loser < 0 && gains[seat] <= 0) return;
    const { x, y, width, height } = this.#stack.getBoundingClientRect();
    const table = new DOMRect(x + width / 2 - 30, y + height / 2 - 30, 60, 60);
    const row = (/** @type {number} */ n) => this.scores.nextPlace(n).getBoundingClientRect();
    const face =
      loser < 0
        ? (kept && after.hunts[seat].faces[after.hunts[seat].kept - 1]) || need
        : after.needs[loser];
    const flight = new Flight(tile(face ?? need), loser < 0 ? table : row(loser), 60);
    await flight.to(table, 400);
    await flight.to(
      gains[seat] > 0 ? row(seat) : this.get("discards").getBoundingClientRect(),
      500,
    );
    flight.end();
    this.scores.show(after, this.#host);
  }

  /** @type {Board["suggest"]} */
  suggest(move, played) {
    this.#suggested = Boolean(move);
    this.#played = played && played !== move && this.#view ? topOf(this.#view, played) : null;
    if (played) this.#stack.flag(this.#played, this.#view?.players[this.#view.turn ?? 0].colour);
    this.#choose(move && this.#view ? topOf(this.#view, move) : null, true);
  }

  /** @param {string | null} place */
  #tap(place, turn = false) {
    if (place) sound("pick");
    this.#suggested = false;
    this.#choose(place, turn);
  }

  /**
   * @param {string | null} place
   * @param {boolean} turn Whether to bring it into sight.
   */
  #choose(place, turn) {
    const view = this.#view;
    this.#chosen = place;
    this.#draw();
    if (!view || !this.#chosen) return;
    if (turn) this.#stack.turnTo(view, this.#chosen);
    const verdict = canTake(view, this.#chosen) ? "" : ` ${whyNot(view, this.#chosen)}.`;
    announce(
      describeCube(view, this.#chosen),
      verdict,
      " ",
      this.get("foreseen").textContent ?? "",
    );
  }

  async #take() {
    await this.#host.catchUp();
    const view = this.#view;
    if (!view || view.over || this.#host.replaying) return;
    if (!this.#chosen) return toast("First tap a cube with white edges.");
    if (!canTake(view, this.#chosen)) {
      return toast(
        foreseen(view, this.#chosen, this.#host.ruleCards) || `${whyNot(view, this.#chosen)}.`,
      );
    }
    if (this.#host.canPlay) this.#host.play(columnOf(this.#chosen));
    else if (!this.#host.mine.includes(view.turn ?? -1)) toast("It is not your go.");
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    if (this.#chosen && !view.showing[this.#chosen]) this.#chosen = null;
    const host = this.#host;
    const chosen = this.#chosen;
    const myTurn = host.mine.includes(view.turn ?? -1);
    const hunter = myTurn || host.replaying ? view.turn : host.mine[0];
    const need = aid("box-mark") || (host.helped && myTurn) ? view.needs[hunter ?? -1] : null;
    this.#stack.show(view, { chosen, played: this.#played, wanted: need ?? null });

    const legal = chosen !== null && canTake(view, chosen);
    if (!chosen) this.fill("choice", myTurn ? "Choose a cube" : "Drag to look round");
    else if (legal) this.fill("choice", `${columnOf(chosen)} `, tiles(facesAt(view, chosen)));
    else this.fill("choice", `${columnOf(chosen)}: ${whyNot(view, chosen).toLowerCase()}`);
    this.get("foreseen").textContent = chosen ? foreseen(view, chosen, host.ruleCards) : "";
    this.get("choice").classList.toggle("warning", chosen !== null && !legal);
    setUsable(this.get("take"), legal && myTurn && host.canPlay);
    this.get("take").classList.toggle("suggested", legal && this.#suggested);
    this.get("controls").classList.toggle("replaying", host.replaying);
    this.#list(view);
  }

  /** @param {BoxView} view */
  #list(view) {
    const list = this.get("list");
    list.hidden = !aid("box-list") && !preference("reader");
    const columns = list.hidden ? [] : playsOf(view);
    const places = columns.map((column) => topOf(view, column));
    const keys = places.map((place) => `${place} ${facesAt(view, place)}`);
    const create = (/** @type {number} */ index) =>
      button(moveName(view, columns[index]), () => this.#tap(places[index], true));
    for (const [index, choice] of keyed(list, keys, create).entries()) {
      choice.setAttribute("aria-pressed", `${places[index] === this.#chosen}`);
    }
  }

  /** @param {1 | -1} direction */
  #step(direction) {
    const view = this.#view;
    const columns = view ? playsOf(view) : [];
    if (!view || !columns.length) return;
    const now = columns.indexOf(columnOf(this.#chosen ?? ""));
    const next = now < 0 ? Math.min(direction, 0) : (now + direction) % columns.length;
    this.#tap(topOf(view, columns.at(next) ?? ""), true);
  }
}
customElements.define("box-board", BoxBoard);
