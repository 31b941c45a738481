import { openDialog } from "../display/dialog.js";
import { InviteCard } from "../display/invite-card.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** @param {LiveTable} table */
export function inviteCard(table) {
  const purpose = table.now.seats.some((seat) => seat.open)
    ? "Send the link, or point a phone’s camera at this code."
    : "Anyone with this link can watch. To let them play, open a seat under Menu, Players.";
  const card = new InviteCard(
    purpose,
    () => table.ask("GET /invite", {}),
    () => table.checkSharing(),
  );
  card.isForAGuest = true;
  card.listen(table, "sharing", card.load);
  return card;
}

/** @param {LiveTable} table */
export const showInvite = (table) => openDialog("Invite", inviteCard(table));

/** @type {(table: LiveTable, seat: number) => void} */
export function showHandover(table, seat) {
  const card = new InviteCard(
    "Open this on your other device. It works once, and whoever opens it takes your place.",
    () => table.ask("POST /seats/{seat}/handover", { seat }),
    () => table.checkSharing(),
  );
  openDialog("Move to another device", card);
}
