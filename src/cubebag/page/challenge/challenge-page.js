import { attempt } from "../display/feedback.js";
import { InviteCard } from "../display/invite-card.js";
import { linkTo } from "../navigation/address.js";
import { api } from "../transport/api.js";
import { FeedPage } from "./feed-page.js";
import { LeaderBoard } from "./leader-board.js";
import { showPodium } from "./podium.js";
import { WayIn } from "./way-in.js";

/**
 * This page has the way in, and for entrants and organisers the leaderboard. It is made for a
 * projector.
 */
export class ChallengePage extends FeedPage {
  #board = new LeaderBoard();
  #wayIn;
  /** @type {InviteCard | null} */
  #card = null;

  /**
   * @param {Challenge} now
   * @param {string} known The id or the code that the page was opened with.
   */
  constructor(now, known) {
    super(now);
    const { id, organiser } = now;
    this.classList.toggle("projected", organiser);
    this.#wayIn = new WayIn(this.feed, known);
    this.get("results").prepend(this.#wayIn);
    this.get("results").append(this.#board);
    this.get("desk").hidden = !organiser;
    this.get("desk", HTMLAnchorElement).href = linkTo(`/desk/${id}`);
    this.onClick("print", () => print());
    if (!organiser) return;
    const sayGo = () => api("POST /challenges/{id}/go", { id }).then(() => this.feed.look());
    this.onClick("go", attempt(sayGo));
    const card = new InviteCard("", () => api("GET /challenges/{id}/invite", { id }));
    card.addEventListener("link", () => {
      const { host, pathname } = new URL(card.url || location.href);
      this.fill("address", host + pathname.replace(/\/[^/]*$/, ""));
    });
    this.listen(this.feed, "back", card.load); // A restart of the server turns sharing off.
    this.get("way-in").append(card);
    this.#card = card;
    this.fill("code", now.code ?? "");
  }

  show() {
    const { now } = this.feed;
    const { organiser, closed, locked, held, code } = now;
    this.get("way-in").hidden = !organiser || closed || locked;
    this.get("go").hidden = !organiser || !held;
    this.get("print").hidden = !now.entries || held;
    this.get("private").hidden = Boolean(now.entries);
    if (this.#card && code && this.get("code").textContent !== code) {
      this.fill("code", code);
      this.#card.load();
    }
    this.#wayIn.show();
    showPodium(this.get("podium"), now);
    this.#board.show(now);
  }
}
customElements.define("challenge-page", ChallengePage);
