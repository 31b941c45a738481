import { make, Widget } from "../display/dom.js";
import { announce, attempt, inWords, toast } from "../display/feedback.js";
import { animate, pause } from "../display/motion.js";
import { signMore } from "../display/overflow.js";
import { sound } from "../display/sound.js";
import { aloudButton, hush, speak, speakNow } from "../display/speech.js";
import { clients } from "../games/catalogue.js";
import { drawCard } from "../invent/lines.js";
import { aided, useAidsOf } from "../people/device.js";
import { showResult } from "../result/game-result.js";
import { ReplayBar } from "../review/replay-bar.js";
import { preference, preferences } from "../settings/preferences.js";
import { Director } from "./director.js";
import { HintPanel } from "./hint-panel.js";
import { LessonGuide } from "./lesson-guide.js";
import { MoveLog } from "./move-log.js";
import { PowerCards } from "./power-cards.js";
import { powerOf, usedPower } from "./powers.js";
import { Reactions } from "./reactions.js";
import { ReaderPanel } from "./reader-panel.js";
import { RulingRow, showEffects } from "./rulings.js";
import { SayBanner } from "./say-banner.js";
import { TableNotices } from "./table-notices.js";
import { digest, drawTerm, terms } from "./terms.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/**
 * The play area is a game's board, and all that stands round it.
 * @implements {Host}
 */
export class PlayArea extends Widget {
  #table;
  #client;
  #board;
  #director;
  #log;
  #notices;
  #guide;
  #hint;
  #reader;
  #powers;
  #say;
  #reactions;
  #aloud;
  /** @type {ReplayBar | null} */
  #replay = null;
  #lastSaid = "";
  /** @type {View | null} */
  #lastShown = null;
  /** @type {number | undefined} This is the last of our seats to have had the go. */
  #ourMover;
  /** This says whether the table's sums were ours when the board was last given a view. */
  #followed = { sums: false };

  /** @param {LiveTable} table */
  constructor(table) {
    super();
    this.#table = table;
    this.#client = clients[table.game.name];
    this.#board = this.#client.board(this);
    this.#director = new Director(
      this.#board,
      (view) => this.#useMoversAids(view),
      (view, acted) => this.#shown(view, acted),
      (ply) => table.viewAt(ply),
    );
    this.#log = new MoveLog(table);
    this.#notices = new TableNotices(table);
    this.#guide = new LessonGuide(table, this.#board);
    this.#hint = new HintPanel(table, this);
    this.#reader = new ReaderPanel(table, this, async () => {
      if (!this.#asking) await this.catchUp();
      return this.#director.shown;
    });
    this.#reactions = new Reactions(table);
    this.#aloud = aloudButton(() => `${this.#situation()} ${this.#rulesInWords()}`, toast);
    this.get("status").before(this.#aloud);
    this.get("status").after(this.#reactions.element);
    this.get("status").addEventListener("click", () => speakNow(this.#situation()));
    this.get("in-force").addEventListener("click", ({ target }) => {
      if (target instanceof Element) speakNow(target.closest("li")?.dataset.says ?? "");
    });
    this.#powers = new PowerCards(table, async (move) => {
      if (this.#asking) return toast("First answer the question.");
      await this.catchUp();
      if (this.canPlay) this.play(move);
    });
    this.#say = new SayBanner(table);
    this.fill("board", this.#say, this.#board, this.#powers);
    this.#board.scores.addEventListener("click", ({ target }) => {
      const seat =
        target instanceof Element && target.closest("[data-seat]")?.getAttribute("data-seat");
      if (seat) showEffects(table, Number(seat));
    });
    this.get("standing").prepend(
      this.#guide,
      this.#notices,
      this.#hint,
      this.#board.scores,
      new RulingRow(table),
    );
    this.get("side").prepend(this.#reader);
    this.get("side").append(this.#log);
    signMore(this, this.get("standing"), this.get("side"));

    new IntersectionObserver(
      ([{ isIntersecting }]) => this.classList.toggle("terms-in-sight", isIntersecting),
      { threshold: 0.3 },
    ).observe(this.get("terms"));
    this.classList.add("terms-in-sight");

    this.listen(table, "snapshot", () => this.#follow());
    this.listen(table, "change", () => this.#refresh());
    this.listen(preferences, "change", () => this.#refresh());
    this.listen(document, "visibilitychange", () => this.#director.catchUp());
    for (const view of table.missed.splice(0)) this.#director.add(view);
    this.#follow();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    hush();
    this.#director.catchUp();
  }

  get tableId() {
    return this.#table.now.id;
  }

  /** Say whether the board has a question open, and so cannot catch up. */
  get #asking() {
    return (this.#board.question ?? Infinity) <= (this.#table.now.view?.ply ?? 0);
  }

  get mine() {
    return this.#table.mine;
  }

  get replaying() {
    return this.#replay !== null;
  }

  get canPlay() {
    return this.#table.myTurn && !this.#table.sending;
  }

  /** @param {number} seat */
  name(seat) {
    return this.#table.names.short(seat);
  }

  /** @param {number} seat */
  isYou(seat) {
    return this.#table.names.isYou(seat);
  }

  /** @param {number} seat */
  whose(seat) {
    return this.#table.names.whose(seat);
  }

  /** @param {number} seat */
  credit(seat) {
    return this.#table.credit(seat);
  }

  /** @param {number} seat */
  whereabouts(seat) {
    return this.#table.whereabouts(seat);
  }

  get helped() {
    const seat = this.#ourMover ?? this.mine[0];
    if (seat === undefined || this.replaying) return false;
    // A seat that was dealt alone has no help of its own, so its person's counts.
    const own = this.#table.people[this.mine.indexOf(seat)] && this.mine.length === 1;
    return this.#table.now.seats[seat].help !== "none" || Boolean(own && aided()?.help !== "none");
  }

  async catchUp() {
    if (this.canPlay) await this.#director.catchUp();
  }

  /** @param {string} move */
  play(move) {
    const wanted = this.#table.now.lesson?.moves;
    if (wanted?.length && !wanted.includes(move)) return this.#guide.correct();
    this.#hint.hidden = true;
    hush();
    attempt(() => this.#table.play(move))();
  }

  /** @param {string} text */
  narrate(text) {
    this.fill("status", text);
  }

  get sums() {
    return this.#table.now.sums && this.mine.length > 0 && !this.replaying;
  }

  get sum() {
    return this.sums ? this.#table.now.sum : null;
  }

  /** @type {Host["answerSum"]} */
  answerSum(answer, ply, tried) {
    return this.#table.ask("POST /sum", { answer, ply, tried });
  }

  /** @param {number} ply */
  ownSum(ply) {
    return this.#table.ask("GET /sums/{ply}", { ply });
  }

  get ruleCards() {
    return this.#table.now.rule_cards;
  }

  /** @type {Host["showRule"]} */
  async showRule(rule, meanwhile) {
    if (this.ruleCards[rule].words) return void (await meanwhile?.()); // It has a banner of its own.
    const banner = make("div", "rule-card rule-banner", ...drawCard(this.ruleCards[rule]));
    banner.setAttribute("aria-hidden", "true"); // The log says the same in words.
    this.get("board").append(banner);
    this.querySelector(`[data-rule="${rule}"]`)?.classList.add("lit");
    sound("turn");
    speak(this.ruleCards[rule].sentence);
    try {
      await animate(banner, { scale: [0.6, 1.08, 1] }, 260);
      await Promise.all([pause(1200), meanwhile?.()]);
    } finally {
      banner.remove();
    }
  }

  /** @type {Board["suggest"]} */
  suggest(move, played) {
    const view = this.#director.shown;
    const [isPower, wasPower] = [move, played].map((one) => view && powerOf(view, one));
    this.#powers.suggest(move);
    this.#board.suggest(isPower ? null : move, wasPower ? undefined : played);
  }

  async askForHint() {
    if (this.#asking) return toast("First answer the question.");
    await this.catchUp();
    await this.#hint.ask();
  }

  /** @param {View} view While others move, the aids of the last of us to do so stay on. */
  #useMoversAids(view) {
    const place = this.mine.indexOf(view.turn ?? -1);
    if (!this.isConnected || place < 0) return;
    this.#ourMover = this.mine[place];
    useAidsOf(this.#table.people[place] ?? null);
  }

  async #follow() {
    const { view, sum } = this.#table.now;
    if (view && !view.over) this.#reopen();
    if (!view || this.#replay) return;
    const following = { sums: this.sums };
    this.#followed = following;
    if (!sum || this.sums) return this.#director.add(view);
    // Whoever is watching may be about to take the seat, so they do not see the answer either.
    const before = await this.#table.viewAt(sum.ply - 1).catch(() => null);
    if (before && this.#followed === following) this.#director.add(before);
  }

  /** The host may take back a ruling that ended the game. */
  #reopen() {
    if (!this.#replay) return;
    this.#replay.review.close();
    this.#replay.review.remove();
    this.#replay.remove();
    this.#replay = null;
    document.querySelector("game-result")?.closest("dialog")?.close();
  }

  /** Redraw the same position, since who is here or what the player likes has changed. */
  #refresh() {
    if (this.sums !== this.#followed.sums) this.#follow(); // A seat has come or gone.
    this.#aloud.setAttribute("aria-pressed", `${preference("aloud")}`);
    const view = this.#director.shown;
    if (!view) return;
    this.#board.recheck?.();
    // A question may stay open for long, and someone may be waiting on a notice.
    if (this.#asking) this.#notices.show(view);
    if (this.#director.busy) return;
    this.#board.show(view);
    this.#describe(view);
  }

  /**
   * @param {View} view
   * @param {boolean} acted
   */
  #shown(view, acted) {
    if (!this.isConnected) return;
    const [mover, before] = [this.dataset.turn, this.#lastShown];
    this.#lastShown = view;
    const played = this.dataset.ply !== undefined;
    this.dataset.turn = `${view.turn}`;
    this.dataset.ply = `${view.ply}`;
    if (view.over && !this.#replay) this.#end(view, played);
    this.#describe(view);
    this.#replay?.shown(view);
    const myGoBegins = mover !== this.dataset.turn && this.mine.includes(view.turn ?? -1);
    if (acted && myGoBegins && !this.#replay) sound("turn");
    const moment =
      before && acted && !this.#replay && !usedPower(view) && this.#client.moment(before, view);
    if (moment) this.#reactions.react(view, moment);
    if (view.over || this.#replay || this.#table.now.lesson?.move || before?.ply === view.ply)
      return;
    if (!played && !this.#table.now.asking) speak(this.#rulesInWords());
    if (this.#table.myTurn && this.mine.includes(view.turn ?? -1)) speak(this.#lastSaid);
  }

  /** Give what the guide says now, or else whose go it is and what they need. */
  #situation() {
    return `${this.#guide.hidden ? this.#lastSaid : this.#guide.get("says").textContent}.`;
  }

  #rulesInWords() {
    const rules = this.#table.now.lesson ? [] : this.#table.now.terms;
    return rules.map(({ text }) => `${text}.`).join(" ");
  }

  /**
   * @param {View} view
   * @param {boolean} justNow Whether we saw it end.
   */
  #end(view, justNow) {
    const replay = new ReplayBar(this.#table, view, this, this.#director);
    this.#replay = replay;
    this.get("board").append(replay);
    this.get("standing").prepend(replay.review);
    this.#board.show(view);
    if (justNow) showResult(this.#table, view, () => replay.openReview(), true);
  }

  /** @param {View} view */
  #describe(view) {
    const table = this.#table;
    const status = view.over
      ? [table.names.whoWon(view.winners, true)]
      : this.#client.status(view, this);
    this.fill("status", ...status);
    const news = this.#log.show(view);
    this.fill("ticker", ...this.#log.latest());
    this.#guide.show(view);
    this.#notices.show(view);
    this.#hint.show(view);
    this.#powers.show(view);
    this.#say.show(view);
    this.#reactions.show(view);
    this.classList.toggle("watching", this.mine.length === 0);
    this.#reader.show(view);
    this.#reader.hidden = !preference("reader");

    const inForce = terms(table);
    this.get("terms").hidden = inForce.length === 0;
    this.fill("in-force", ...inForce.map((term) => drawTerm(table, view, term)));
    this.get("digest").textContent = digest(inForce);

    const said = inWords(status);
    if (news.length || said !== this.#lastSaid) announce([...news, said].join(". "));
    this.#lastSaid = said;
  }
}
customElements.define("play-area", PlayArea);
