import { make, Widget } from "../display/dom.js";
import { announce, attempt, toast } from "../display/feedback.js";
import { icon } from "../display/icons.js";
import { clients, loadClient } from "../games/catalogue.js";
import { linkTo, takeCode } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { choose, loadPeople, people, personWith } from "../people/device.js";
import { nameOf, portrait } from "../people/portraits.js";
import { PlayArea } from "../play/play-area.js";
import { rememberSet } from "../rules/rule-sets.js";
import { showRules } from "../rules/rules-sheet.js";
import { pace, prefer, preference, preferences } from "../settings/preferences.js";
import { api } from "../transport/api.js";
import { LiveTable } from "../transport/live-table.js";
import { showInvite } from "./invitations.js";
import { showMenu } from "./menu.js";
import { followRound, HeldRoom, isBorrowed, showWhoseGame } from "./pupil.js";
import { WaitingRoom } from "./waiting-room.js";

const slowGames = () => import("../afar/slow-game.js");

/** @param {string} id */
export async function tablePage(id) {
  // A seat is claimed first, so that the table is never shown as a watcher would see it.
  const code = takeCode("seat");
  if (code) await attempt(() => api("POST /tables/{id}/claim", { id, code }))();
  const [table, you] = await Promise.all([
    api("GET /tables/{id}", { id }),
    api("GET /tables/{id}/you", { id }),
    loadPeople(),
  ]);
  await loadClient(table.game);
  // Whoever opens their own game is the one who is playing, unless another has come to sit down.
  const [only, second] = you.people;
  if (only && second === undefined && !table.seats.some(({ open }) => open)) choose(only);
  const live = new LiveTable(table, you);
  if (live.isWithOthers) {
    const [{ missedViews }] = await Promise.all([import("../afar/missed.js"), slowGames()]);
    live.missed = await missedViews(live);
  }
  return new TablePage(live);
}

/** A table's page has the bar at the top, and then the waiting room or the game. */
class TablePage extends Widget {
  #table;
  #next;
  #nextRound;
  #before = { asked: false, seats: 0 };
  /** @type {HTMLElement | null} */
  #content = null;
  /** @type {HTMLElement | null} This is the content that has been given a line for slow games. */
  #lined = null;

  /** @param {LiveTable} table */
  constructor(table) {
    super();
    this.#table = table;
    this.#next = table.now.next;
    this.#nextRound = table.now.challenge?.next;
    this.onClick("pupil", () => showWhoseGame(table));
    this.fill("game", table.game.short_title);
    this.onClick("invite", () => showInvite(table));
    this.onClick("rules", () => showRules(table.game, table.now));
    this.onClick("menu", () => showMenu(table));
    this.fill("react", icon("smile"));
    this.onClick("react", async () => (await import("../afar/reactions.js")).showReactions(table));
    this.onClick("hint", () => this.#content instanceof PlayArea && this.#content.askForHint());
    this.onClick("reader", () => {
      prefer("reader", !preference("reader"));
      announce(`Screen reader mode is ${preference("reader") ? "on" : "off"}.`);
    });
  }

  connectedCallback() {
    const table = this.#table;
    const sharePace = attempt(() => table.ask("PATCH /", { pace: pace().bots }));
    this.listen(table, "change", () => this.#show());
    this.listen(table, "gone", async () => {
      await go("/");
      toast("That game has been deleted.");
    });
    this.listen(preferences, "change", ({ detail }) => {
      if (detail === "pace" && table.isHost) sharePace();
    });
    table.start();
    this.#show();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#table.stop();
  }

  /** The log says why a request or a seat has gone, but on a phone it is out of sight. */
  #tellOfLosses() {
    const { now, mine } = this.#table;
    const { asked, seats } = this.#before;
    this.#before = { asked: now.take_back !== null, seats: mine.length };
    const note = now.notes.at(-1);
    // A child whose seat has gone to another device must not be left looking at its sums.
    if (now.challenge && mine.length < seats) go(`/c/${now.challenge.id}`);
    else if (note && ((asked && !now.take_back) || mine.length < seats)) {
      const sentence = this.#table.headline(note);
      toast(mine.length < seats ? `${sentence} The seat is no longer yours.` : sentence);
    }
  }

  /** The board says only "You", so on a shared device the bar says who that is. */
  #showWhose() {
    const person = this.#table.mine.length === 1 ? personWith(this.#table.people[0]) : null;
    const whose = this.get("whose");
    const borrowed = isBorrowed(this.#table);
    this.get("pupil").hidden = !borrowed;
    this.get("pupils-name").textContent = borrowed ? this.#table.now.seats[0].name : "";
    whose.hidden = borrowed || !person || (people.length < 2 && !this.#table.now.challenge);
    if (!person || whose.dataset.person === person.id) return;
    whose.dataset.person = person.id;
    this.fill("whose", portrait(person.picture), make("span", "name", nameOf(person)));
  }

  async #addSlowGame() {
    const content = this.#content;
    if (!this.#table.isWithOthers || content === this.#lined) return;
    this.#lined = content;
    const line = new (await slowGames()).SlowGame(this.#table);
    if (content instanceof PlayArea) content.get("standing").prepend(line);
    else if (content instanceof WaitingRoom) content.get("title").after(line);
  }

  #show() {
    const table = this.#table;
    const { view, next, hints, lesson, terms, challenge, day } = table.now;
    document.title = `${table.myTurn ? "● Your go · " : ""}${table.game.title} · cubebag`;
    if (this.get("trouble").textContent !== table.trouble) {
      this.get("trouble").textContent = table.trouble;
    }
    this.get("invite").hidden = challenge?.closed === false;
    this.get("desk").hidden = !challenge || !table.isHost;
    this.get("desk", HTMLAnchorElement).href = linkTo(`/desk/${challenge?.id}`);
    this.classList.toggle("alike", table.names.beginAlike);
    this.#showWhose();
    this.#tellOfLosses();
    const playing = view && !view.over && table.mine.length > 0;
    this.get("hint").hidden = !playing || !hints || !table.game.can.coach || Boolean(lesson?.move);

    const Room = challenge ? HeldRoom : WaitingRoom;
    const Content = view ? (clients[view.game].Area ?? PlayArea) : Room;
    if (this.#content?.constructor !== Content) {
      this.#content?.remove();
      this.#content = new Content(table);
      this.get("main").append(this.#content);
      if (view && table.mine.length && !lesson && !day)
        rememberSet(table.game, { ...table.game.defaults, ...table.now.rules }, terms);
    }
    this.get("react").hidden = !view || !table.isWithOthers;
    this.#addSlowGame();
    // A rematch that starts while we are here takes us along.
    if (next && next !== this.#next) go(`/t/${next}`);
    this.#next = next;
    if (challenge?.next !== this.#nextRound && table.mine.length)
      attempt(() => followRound(table))();
    this.#nextRound = challenge?.next;
  }
}
customElements.define("table-page", TablePage);
