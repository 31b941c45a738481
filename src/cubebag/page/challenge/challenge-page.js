import { keyed, make } from "../display/dom.js";
import { InviteCard } from "../display/invite-card.js";
import { linkTo } from "../navigation/address.js";
import { me } from "../people/device.js";
import { api } from "../transport/api.js";
import { EntryForm } from "./entry-form.js";
import { FeedPage } from "./feed-page.js";
import { LeaderBoard } from "./leader-board.js";

/** @param {Yours} entry On a shared device, it may be someone else's. */
const isMine = ({ person }) => !person || person === me()?.id;

/**
 * This page has the way in, and for entrants and organisers the leaderboard. It is made for a
 * projector.
 */
export class ChallengePage extends FeedPage {
  #board = new LeaderBoard();

  /** @param {Challenge} now */
  constructor(now) {
    super(now);
    const { id, organiser } = now;
    this.classList.toggle("projected", organiser);
    this.get("results").append(this.#board);
    this.get("desk").hidden = !organiser;
    this.get("desk", HTMLAnchorElement).href = linkTo(`/desk/${id}`);
    this.onClick("print", () => print());
    this.get("enter").append(new EntryForm(id));
    if (!organiser) return;
    const card = new InviteCard("", () => api("GET /challenges/{id}/invite", { id }));
    card.addEventListener("link", () => {
      const { host, pathname } = new URL(card.url || location.href);
      this.fill("address", host + pathname.replace(/\/[^/]*$/, ""));
    });
    this.listen(this.feed, "back", card.load); // A restart of the server turns sharing off.
    this.get("way-in").append(card);
  }

  show() {
    const { now } = this.feed;
    const { organiser, closed, locked, yours, code } = now;
    this.get("way-in").hidden = !organiser || closed || locked;
    this.get("enter").hidden = organiser || closed || yours.some(isMine);
    this.get("print").hidden = !now.entries;
    this.get("private").hidden = Boolean(now.entries);
    this.get("code").textContent = code;
    const done = (/** @type {string} */ name) =>
      now.entries?.find((one) => one.name === name)?.finished;
    const labels = yours.map(
      ({ name }) =>
        `${done(name) ? "See" : "Play"} ${yours[1] || !yours.some(isMine) ? `${name}’s` : "your"} game`,
    );
    keyed(this.get("yours"), organiser && !closed ? [] : labels, (index) => {
      const kind = done(yours[index].name) ? "button" : "button primary";
      return Object.assign(make("a", kind, labels[index]), {
        href: linkTo(`/t/${yours[index].table}`),
      });
    });
    this.#board.show(now);
  }
}
customElements.define("challenge-page", ChallengePage);
