import { make, Widget } from "../display/dom.js";
import { count } from "../display/words.js";
import { terms } from "../play/terms.js";
import { inviteCard } from "./invitations.js";
import { JoinForm } from "./join-form.js";
import { SeatList } from "./seat-list.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** This shows a table before its seats are filled. */
export class WaitingRoom extends Widget {
  /** @param {LiveTable} table */
  constructor(table) {
    super();
    this.fill("join", new JoinForm(table));
    this.get("invite").append(inviteCard(table));
    this.get("in-force").before(new SeatList(table));
    const show = () => {
      const guest = !table.isHost && table.mine.length === 0;
      const open = table.now.seats.filter((seat) => seat.open).length;
      const title = guest
        ? `Join a game of ${table.game.title}`
        : `Waiting for ${count(open, "player")}`;
      this.fill("title", title);
      this.get("join").hidden = table.hasMe;
      this.get("invite").hidden = guest;
      this.fill("in-force", ...terms(table).map((term) => make("li", "", term.text)));
    };
    this.listen(table, "change", show);
    show();
  }
}
customElements.define("waiting-room", WaitingRoom);
