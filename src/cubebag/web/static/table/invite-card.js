import { api } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { Widget } from "../common/dom.js";
import { attempt, copy } from "../common/say.js";

/** @import { LiveTable } from "./live-table.js" */

/** @param {LiveTable} table */
export function showInvite(table) {
  openDialog("Invite", new InviteCard(table));
}

/** A link and QR code for another device: to the table, or to take over one's own seat. */
export class InviteCard extends Widget {
  /** @type {Link[]} */
  #links = [];
  #address = this.get("address", HTMLSelectElement);

  /**
   * @param {LiveTable} table
   * @param {number} [seatToMove]
   */
  constructor(table, seatToMove) {
    super();
    let purpose = "Point a phone’s camera at this code, or send the link.";
    if (seatToMove !== undefined) {
      purpose =
        "Open this on your other device. It works once, and whoever opens it takes your place.";
    } else if (!table.now.seats.some((seat) => seat.open)) {
      purpose =
        "Anyone with this link can watch. To let them play, open a seat under Menu, Players.";
    }
    this.fill("purpose", purpose);
    const load = async () => {
      const seat = seatToMove;
      const offer = () => table.ask("POST /seats/{seat}/handover", { seat: seat ?? 0 });
      this.#show(await (seat === undefined ? table.ask("GET /invite", {}) : offer()));
    };
    const share = attempt(async () => {
      await api("POST /sharing", {});
      await Promise.all([table.checkSharing(), seatToMove === undefined || load()]);
    });
    this.onClick("share", share);
    this.onClick("copy", () => copy(this.get("link", HTMLInputElement)));
    this.#address.addEventListener("change", () => this.#showLink());
    if (seatToMove === undefined) this.listen(table, "sharing", attempt(load));
    attempt(load)();
  }

  /** @param {Invitation} invite */
  #show({ links, sharing, can_share }) {
    this.#links = links;
    this.get("ready").hidden = links.length === 0;
    this.get("why-not").hidden = links.length > 0;
    this.get("others").hidden = links.length < 2;
    this.get("share").hidden = !can_share;
    this.get("advice").hidden = !sharing && !can_share;
    const whyNot = sharing
      ? "This computer has no network address. Connect it to Wi-Fi, then open Invite again."
      : "So far, only this computer can reach the game. Sharing lets anyone on your network in, " +
        "until cubebag stops.";
    this.fill("why-not", whyNot);
    this.#address.replaceChildren(...links.map(({ url }) => new Option(new URL(url).hostname)));
    if (links.length) this.#showLink();
  }

  #showLink() {
    const { url, qr } = this.#links[this.#address.selectedIndex];
    this.get("link", HTMLInputElement).value = url;
    this.get("qr", HTMLImageElement).src = qr;
  }
}
customElements.define("invite-card", InviteCard);
