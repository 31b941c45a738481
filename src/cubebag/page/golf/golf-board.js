import { setUsable, Widget } from "../display/dom.js";
import { toast } from "../display/feedback.js";
import { sound } from "../display/sound.js";
import { nameOf } from "../invent/lines.js";
import { recall, remember } from "../settings/storage.js";
import { colourOf } from "./cubes.js";
import { GolfFairway } from "./golf-fairway.js";
import { GolfHand } from "./golf-hand.js";
import { GolfScores, showHands } from "./golf-scores.js";
import { GolfSum } from "./golf-sum.js";
import { moveOf, parseMove } from "./moves.js";
import { actMove } from "./shot-animation.js";
import { doingSums, ownSum, requireSums, tablesSum } from "./sums.js";
import { banOn, outlook } from "./words.js";

/**
 * The board lets a player choose a cube, and place or roll it.
 * @implements {Board<GolfView>}
 */
export class GolfBoard extends Widget {
  scores = new GolfScores();
  #fairway = new GolfFairway();
  #hand = new GolfHand((cube) => this.#tap(cube));
  #sum = new GolfSum();
  #host;
  /** @type {GolfView | null} */
  #view = null;
  /** @type {string | null} */
  #chosen = null;
  /** This is "place" or "roll" when a hint, a review or the guide points at one. */
  #suggested = "";
  /** In a review, this is the move that was really made. */
  #played = "";
  #acting = false;
  /** @type {number | null} The ply of the shot whose sum is still to do. It outlives a reload. */
  #question;
  /** This is the last ply whose sum the table has marked. That news may still be on its way. */
  #marked = 0;

  /** @param {Host} host */
  constructor(host) {
    super();
    this.#host = host;
    requireSums(host.sums);
    this.#question = Number(recall(`sum.${host.tableId}`)) || null;
    this.fill("scene", this.#fairway);
    this.get("play").prepend(this.#hand);
    this.get("tray").append(this.#sum);
    this.onClick("place", () => this.#play("place"));
    this.onClick("roll", () => this.#play("roll"));
    this.onClick("hands", () => this.#view && showHands(this.#view, host));
  }

  get question() {
    const { sums, sum } = this.#host;
    if (sums) return sum && sum.ply > this.#marked ? sum.ply : null;
    return doingSums() ? this.#question : null;
  }

  /** Another tab may have answered the table's sum, or its challenge may have closed. */
  recheck() {
    if (!this.#host.sum) this.#sum.dropIfTheTables();
  }

  /** @param {number | null} ply */
  #owe(ply) {
    this.#question = ply;
    // Leaving the page is no answer.
    if (this.isConnected) remember(`sum.${this.#host.tableId}`, ply);
  }

  /** @param {GolfView} view */
  show(view) {
    if (this.#question && view.ply >= this.#question) this.#owe(null);
    requireSums(this.#host.sums);
    this.#view = view;
    this.#acting = false;
    this.#fairway.show(view, this.#host.ruleCards);
    this.scores.show(view, this.#host, this.#inFront(view));
    this.#draw();
  }

  /**
   * @param {GolfView} before
   * @param {GolfView} after
   * @param {AbortSignal} undone
   */
  async act(before, after, undone) {
    const host = this.#host;
    requireSums(host.sums); // The seat may have been taken since the last view was shown.
    const inFront = this.#inFront(before);
    const marked = { ...before, card: after.card, scores: after.scores };
    this.#acting = true;
    this.#draw();
    const stage = {
      fairway: this.#fairway,
      host,
      undone,
      lift: (/** @type {Shot} */ shot) =>
        shot.seat === inFront ? this.#lift(before, shot) : undefined,
      askSum: (/** @type {Shot} */ shot) => this.#askSum(shot, undone),
      markCard: () => this.scores.show(marked, host, inFront),
    };
    await actMove(stage, before, after);
  }

  /** @type {Board["suggest"]} */
  suggest(move, played) {
    this.#played = played && played !== move ? played : "";
    const { verb = "", cube = null } = move ? parseMove(move) : {};
    [this.#suggested, this.#chosen] = [verb, cube];
    this.#draw();
  }

  /**
   * @param {GolfView} view
   * @param {Shot} shot
   */
  #lift(view, { seat, cube }) {
    const from = this.#hand.placeOf(cube);
    const hands = view.hands.map((hand) => [...hand]);
    hands[seat].splice(hands[seat].indexOf(cube), 1);
    this.#view = { ...view, hands };
    this.#draw();
    return from;
  }

  /**
   * @param {Shot} shot
   * @param {AbortSignal} undone
   */
  async #askSum(shot, undone) {
    const host = this.#host;
    if (undone.aborted || !this.isConnected || (host.sums && this.question !== shot.ply))
      return false;
    this.#owe(shot.ply);
    this.get("play").inert = true;
    const sum = host.sum ? tablesSum(host, host.sum) : await ownSum(host, shot.ply);
    const right = sum !== null && !undone.aborted && (await this.#sum.ask(sum, undone));
    if (host.sums) this.#marked = shot.ply; // Otherwise the seat was lost, and its sum is still owed.
    this.#owe(null);
    this.get("play").inert = false;
    this.#hand.focus();
    return right;
  }

  /**
   * Give the seat whose hand lies on the board. It is the mover's, unless they are elsewhere and we
   * play.
   * @param {GolfView} view
   */
  #inFront(view) {
    const mine = this.#host.replaying ? [] : this.#host.mine;
    return view.to_play.find((seat) => mine.includes(seat)) ?? mine[0] ?? view.turn ?? 0;
  }

  /** @param {string} cube */
  #tap(cube) {
    sound("pick");
    this.#chosen = cube;
    this.#suggested = "";
    this.#draw();
  }

  /** @param {"place" | "roll"} verb */
  async #play(verb) {
    const host = this.#host;
    if (host.replaying) return;
    if (!this.#chosen) return this.#acting || toast("First tap one of your cubes.");
    await host.catchUp();
    const move = moveOf(verb, this.#chosen);
    const ban = host.canPlay && this.#view && banOn(this.#view, move, host.ruleCards);
    if (ban) return toast(`Banned, by ${nameOf(ban)}.`);
    if (!host.canPlay || !this.#view?.legal.includes(move)) return toast("It is not your go.");
    this.suggest(null);
    if (doingSums()) this.#owe(this.#view.ply + 1);
    host.play(move);
    if (this.get(verb).matches(":focus-visible")) this.#hand.focus();
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    const host = this.#host;
    const seat = this.#inFront(view);
    if (!view.hands[seat].includes(this.#chosen ?? "")) this.#chosen = null;
    const chosen = this.#chosen;
    const colour = colourOf(view, seat);
    const toMove = seat === view.turn && !this.#acting;
    this.#hand.show(view, seat, chosen, this.#suggested, this.#played);
    this.#hand.classList.toggle("quieter", host.helped);
    this.#hand.get("cubes").setAttribute("aria-label", `${host.whose(seat)} cubes`);
    this.#fairway.preview(view, toMove ? chosen : null, colour);
    this.classList.toggle("replaying", host.replaying);

    this.fill("place-what", chosen ? `Place the ${chosen[colour]}` : "Place");
    for (const verb of ["place", "roll"]) {
      const move = moveOf(verb, chosen);
      this.fill(`${verb}-odds`, toMove && chosen ? outlook(view, move, host.ruleCards) : "");
      setUsable(this.get(verb), toMove && host.canPlay && view.legal.includes(move));
      this.get(verb).classList.toggle("suggested", Boolean(chosen) && verb === this.#suggested);
    }
  }
}
customElements.define("golf-board", GolfBoard);
