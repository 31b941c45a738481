import { button, keyed, make, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { isolated, listed } from "../display/words.js";
import { linkTo } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { me } from "../people/device.js";
import { api } from "../transport/api.js";
import { EntryForm, enter } from "./entry-form.js";

/** @import { Feed } from "./feed.js" */

/** @param {Yours} entry On a shared device, it may be someone else's. */
const isMine = ({ person }) => !person || person === me()?.id;

/** This is an entrant's way to their game: a name to tap or type, or the game that they have. */
export class WayIn extends Widget {
  #feed;
  #form;
  #before;
  /** This says whether the address had the code, and that has not been changed since. */
  #hasCode;

  /**
   * @param {Feed} feed
   * @param {string} known The id or the code that the page was opened with.
   */
  constructor(feed, known) {
    super();
    this.#feed = feed;
    this.#before = feed.now;
    this.#form = new EntryForm(known, () => feed.look());
    this.fill("enter", this.#form);
    this.onClick(
      "pass",
      attempt(async () => {
        await api("POST /challenges/{id}/next-player", { id: feed.now.id });
        await feed.look();
      }),
    );
    this.#hasCode = known !== feed.now.id && feed.now.needs_code;
  }

  show() {
    const { now } = this.#feed;
    const { id, organiser, closed, yours, names, waits_as_tablet, waits_for_name } = now;
    this.#goIfLetIn(now);
    const isOpen = !organiser && !closed && !yours.some(isMine);
    this.get("enter").hidden = !isOpen;
    this.#form.askForCode(now.needs_code && !this.#hasCode);
    this.#form.get("tablet").hidden = Boolean(names || waits_as_tablet);
    this.get("list").hidden = !isOpen || !names?.length;
    keyed(this.get("names"), names ?? [], (index) => {
      const name = `${names?.[index]}`;
      const tap = attempt(() => enter({ id, name }, () => this.#feed.look()));
      return button([make("span", "name", name)], tap);
    });
    const news = [
      isOpen &&
        waits_for_name &&
        "That name is in play on another device. Wait for your teacher to let you in here, or add a letter to it.",
      waits_as_tablet &&
        `This is tablet ${waits_as_tablet}. It is waiting for the teacher to accept it.`,
      names && closed && "This round has closed. The next one will appear here.",
    ];
    const said = news.filter(Boolean).join(" ");
    if (this.get("news").textContent !== said) this.fill("news", said);
    this.#showGames(now);
  }

  /** @param {Challenge} now */
  #goIfLetIn(now) {
    const { waits_for_name, yours } = this.#before;
    const granted = now.yours.find(({ table }) => !yours.some((one) => one.table === table));
    this.#before = now;
    if (waits_for_name && granted) go(`/t/${granted.table}`);
  }

  /** @param {Challenge} now */
  #showGames({ organiser, closed, yours, entries }) {
    const shown = organiser && !closed ? [] : yours;
    const borrowed = organiser ? [] : yours.filter(({ person }) => !person);
    this.get("whose").hidden = borrowed.length === 0;
    this.fill("who", listed(borrowed.map(({ name }) => isolated(name))));
    const done = (/** @type {string} */ name) =>
      closed || entries?.find((one) => one.name === name)?.finished;
    const labels = shown.map(
      ({ name }) =>
        `${done(name) ? "See" : "Play"} ${yours[1] || !yours.some(isMine) ? `${name}’s` : "your"} game`,
    );
    keyed(this.get("yours"), labels, (index) => {
      const kind = done(shown[index].name) ? "button" : "button primary";
      return Object.assign(make("a", kind, labels[index]), {
        href: linkTo(`/t/${shown[index].table}`),
      });
    });
  }
}
customElements.define("way-in", WayIn);
