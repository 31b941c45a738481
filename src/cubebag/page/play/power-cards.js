import { openDialog } from "../display/dialog.js";
import { button, keyed, make, Widget } from "../display/dom.js";
import { badge } from "../display/faces.js";
import { speakNow } from "../display/speech.js";
import { drawCard } from "../invent/lines.js";
import { pictureOfWord } from "../invent/pictures.js";
import { powerOf } from "./powers.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** This lays each player's powers out as cards. Those in front of this screen can be played. */
export class PowerCards extends Widget {
  #table;
  #play;
  /** @type {View | null} */
  #view = null;
  /** @type {string | null} A hint or a review points at this move. */
  #suggested = null;

  /**
   * @param {LiveTable} table
   * @param {(move: string) => void} play
   */
  constructor(table, play) {
    super();
    this.#table = table;
    this.#play = play;
    this.hidden = true;
  }

  /** @param {View} view */
  show(view) {
    if (view.ply !== this.#view?.ply) this.#suggested = null;
    this.#view = view;
    const { mine, now } = this.#table;
    const rules = now.rule_cards.flatMap(({ power }, rule) => (power ? rule : []));
    this.hidden = view.over || !rules.length;
    if (this.hidden) return;
    const mover = view.turn ?? 0;
    const owner = mine.includes(mover) || now.view?.over ? mover : (mine[0] ?? mover);
    const keys = rules.map((rule) => `${owner} ${rule}`);
    const cards = keyed(this.get("own"), keys, (n) =>
      button("", () => this.#open(owner, rules[n])),
    );
    for (const [n, card] of cards.entries()) this.#draw(card, view, owner, rules[n]);
    this.get("own").setAttribute("aria-label", `${this.#table.names.whose(owner)} powers`);
    const rivals = view.players.flatMap((_, seat) =>
      seat === owner ? [] : this.#held(view, seat, rules),
    );
    this.fill("rivals", ...rivals);
  }

  /** @param {string | null} move */
  suggest(move) {
    this.#suggested = move;
    if (this.#view) this.show(this.#view);
  }

  /** @type {(card: HTMLElement, view: View, seat: number, rule: number) => void} */
  #draw(card, view, seat, rule) {
    const { name, brief, waits } = this.#table.now.rule_cards[rule];
    const { uses_left, power } = view.ledgers[seat];
    const waiting = waits && power === rule;
    const left = `${waiting ? "In use, " : ""}${uses_left[rule] || "none"} left`;
    card.replaceChildren(
      pictureOfWord(name),
      make("span", "", make("b", "", brief), " ", make("small", "", left)),
    );
    card.className = "power-card";
    card.dataset.power = `${rule}`;
    card.classList.toggle("ready", waysToUse(view, seat, rule).length > 0);
    card.classList.toggle("waiting", waiting);
    card.classList.toggle("suggested", powerOf(view, this.#suggested)?.rule === rule);
  }

  /** @type {(view: View, seat: number, rules: number[]) => HTMLElement} */
  #held(view, seat, rules) {
    const cards = rules.map((rule) => {
      const { name, brief } = this.#table.now.rule_cards[rule];
      const left = `${view.ledgers[seat].uses_left[rule]}`;
      return make(
        "span",
        "",
        pictureOfWord(name),
        make("span", "unseen", ` ${brief}, uses left: `),
        left,
      );
    });
    const name = make("span", "name", this.#table.names.short(seat));
    return make("li", "", badge(view.players[seat].colour), name, ...cards);
  }

  /**
   * A tap turns the card up, to be read and then played.
   * @type {(seat: number, rule: number) => void}
   */
  #open(seat, rule) {
    const table = this.#table;
    const { view, revision, rule_cards } = table.now;
    if (!view) return;
    const card = rule_cards[rule];
    const ways = table.myTurn ? waysToUse(view, seat, rule) : [];
    const choices = ways.map(({ move, rival }) => {
      const label =
        rival === null
          ? [pictureOfWord(card.name), "Use it"]
          : [badge(view.players[rival].colour), `Use it on ${table.name(rival)}`];
      const use = () => {
        dialog.close();
        this.#play(move);
      };
      return button(
        label,
        use,
        move === this.#suggested && rival !== null ? "suggested" : "primary",
      );
    });
    const why = ways.length ? "" : whyNot(table, view, seat, rule);
    const dialog = openDialog(
      `${card.brief}: ${view.ledgers[seat].uses_left[rule] || "none"} left`,
      make("p", "rule-card", ...drawCard(card)),
      why ? make("p", "warning", why) : make("div", "stack", ...choices),
    );
    choices[0]?.focus();
    speakNow(`${card.sentence}. ${why}`);
    const closeIfStale = () => {
      if (table.now.revision !== revision) dialog.close();
      if (!dialog.open) table.removeEventListener("snapshot", closeIfStale);
    };
    if (ways.length) table.addEventListener("snapshot", closeIfStale);
  }
}
customElements.define("power-cards", PowerCards);

/** @type {(view: View, seat: number, rule: number) => ViewJson["powers"]} */
const waysToUse = (view, seat, rule) =>
  view.powers.filter((power) => seat === view.turn && power.rule === rule);

/** @type {(table: LiveTable, view: View, seat: number, rule: number) => string} */
function whyNot(table, view, seat, rule) {
  const { uses_left, power } = view.ledgers[seat];
  if (view.over) return "The game is over.";
  if (power === rule && table.now.rule_cards[rule].waits) return "It is in use. Now play a cube.";
  if (!uses_left[rule]) return "It is used up for this game.";
  if (!table.myTurn || seat !== view.turn) return "It can be used only on its owner’s go.";
  if (power !== null) return "You have just used a power. Play a cube first.";
  return "It is not the moment for it yet.";
}
