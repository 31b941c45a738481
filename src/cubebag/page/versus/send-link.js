/** Make the link that challenges a friend, or that answers their challenge. */

import { askFor, openDialog } from "../display/dialog.js";
import { Widget } from "../display/dom.js";
import { attempt, copy } from "../display/feedback.js";
import { openShareSheet } from "../display/share.js";
import { catalogue } from "../games/catalogue.js";
import { linkTo, onSite } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { findOrAdd, me } from "../people/device.js";
import { api } from "../transport/api.js";

/**
 * @typedef {object} Offer
 * @property {string} id This is the finished table's.
 * @property {GameInfo} game
 * @property {boolean} isReply
 * @property {string} [answering] This is the code of the friend's link, if the table lacks it.
 */

/** @param {Offer} offer */
export async function sendLink(offer) {
  const invitation = onSite ? null : await api("GET /tables/{id}/invite", { id: offer.id });
  const form = new SendLink(offer, invitation);
  await form.update();
  openDialog(offer.isReply ? "Send yours back" : "Challenge a friend", form);
  form.get("send").focus(); // The name is optional, so a phone's keyboard should stay down.
}

class SendLink extends Widget {
  #offer;
  #base;
  #latest = Promise.resolve();

  /**
   * @param {Offer} offer
   * @param {Invitation | null} invitation It has the address that reaches a server from elsewhere.
   */
  constructor(offer, invitation) {
    super();
    this.#offer = offer;
    const forGuests = invitation?.links[0]?.url.replace(/t\/[^/]+$/, "");
    this.#base = forGuests ?? location.origin + linkTo("/");
    this.get("challenge").hidden = offer.isReply;
    this.get("reply").hidden = !offer.isReply;
    this.get("near").hidden = !invitation || invitation.public;
    this.get("many").hidden = onSite || offer.isReply;
    this.get("name", HTMLInputElement).maxLength = catalogue.longest_name;
    this.get("name").addEventListener("input", () => this.update());
    this.fill("send", "share" in navigator ? "Send" : "Copy");
    this.onClick("send", () => this.#send());
    this.onClick("many", () => this.#makeLeaderboard());
  }

  /** Make the link afresh. Requests wait in line, so the last name typed is the one in it. */
  update() {
    const [link, name] = ["link", "name"].map((part) => this.get(part, HTMLInputElement));
    const { id, answering } = this.#offer;
    const make = async () => {
      const request = { id, answering, name: name.value.trim() };
      const { code } = await api("POST /tables/{id}/link", request);
      link.value = `${this.#base}#/vs/${code}`;
      this.fill("problem");
    };
    const refuse = (/** @type {string} */ problem) => {
      link.value = "";
      this.fill("problem", problem);
    };
    this.#latest = this.#latest.then(attempt(make, refuse));
    return this.#latest;
  }

  async #send() {
    const link = this.get("link", HTMLInputElement);
    await (link.value ? this.#latest : this.update());
    const { game, isReply } = this.#offer;
    const text = isReply
      ? `Here is how I did at ${game.title}.`
      : `Can you beat me at ${game.title}?`;
    if (link.value && !(await openShareSheet(text, link.value))) copy(link);
  }

  async #makeLeaderboard() {
    const known = me()?.name ?? "";
    const typed = this.get("name", HTMLInputElement).value.trim();
    const start = async (/** @type {string} */ name) => {
      if (!known) await findOrAdd(name, me());
      const { id } = await api("POST /challenges", { table: this.#offer.id, name });
      await go(`/c/${id}`);
    };
    const label = "Your name, for the leaderboard";
    await askFor("Make a leaderboard", label, typed || known, catalogue.longest_name, start);
  }
}
customElements.define("send-link", SendLink);
