import { isAtTheMachine } from "../navigation/address.js";
import { api } from "../transport/api.js";
import { Widget } from "./dom.js";
import { attempt, copy } from "./feedback.js";
import { openShareSheet } from "./share.js";

/** This shows a link and QR code for another device, or else the way to turn sharing on. */
export class InviteCard extends Widget {
  /** @type {Link[]} */
  #links = [];
  /** This says whether the link is for a guest, who may be too far away for the Wi-Fi. */
  isForAGuest = false;
  #address = this.get("address", HTMLSelectElement);

  /**
   * @param {string} purpose
   * @param {() => Promise<Invitation>} invite
   * @param {() => unknown} onShared
   */
  constructor(purpose, invite, onShared = () => {}) {
    super();
    this.fill("purpose", purpose);
    this.load = attempt(async () => this.#show(await invite()));
    const share = attempt(async () => {
      await api("POST /sharing", {});
      await Promise.all([onShared(), this.load()]);
    });
    this.onClick("share", share);
    this.onClick("copy", () => copy(this.get("link", HTMLInputElement)));
    this.get("send").hidden = !("share" in navigator);
    this.onClick("send", () => openShareSheet("", this.url));
    this.#address.addEventListener("change", () => this.#showLink());
    this.load();
  }

  /** Give the link, which is empty until other devices can reach the server. */
  get url() {
    return this.#links[this.#address.selectedIndex]?.url ?? "";
  }

  /** @param {Invitation} invite */
  #show({ links, sharing, can_share, public: isPublic }) {
    this.#links = links;
    this.get("ready").hidden = links.length === 0;
    this.get("why-not").hidden = links.length > 0;
    this.get("others").hidden = links.length < 2;
    this.get("share").hidden = !can_share;
    this.get("advice").hidden = isPublic || (!sharing && !can_share);
    this.get("anywhere").hidden = !isPublic;
    this.get("help").hidden = isPublic || !isAtTheMachine() || !sharing;
    this.get("far").hidden = isPublic || !this.isForAGuest || !isAtTheMachine();
    const whyNot = sharing
      ? "This computer has no network address. Connect it to Wi-Fi, then open Invite again."
      : "So far, only this computer can reach the game.";
    const cure = can_share ? " Sharing lets anyone on your network in, until cubebag stops." : "";
    this.fill("why-not", isPublic ? "" : whyNot + cure);
    this.#address.replaceChildren(...links.map(({ url }) => new Option(new URL(url).hostname)));
    this.#showLink();
  }

  #showLink() {
    if (this.url) {
      this.get("link", HTMLInputElement).value = this.url;
      this.get("qr", HTMLImageElement).src = this.#links[this.#address.selectedIndex].qr;
    }
    this.dispatchEvent(new Event("link"));
  }
}
customElements.define("invite-card", InviteCard);
