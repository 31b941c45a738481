import { openDialog } from "../display/dialog.js";
import { button, make } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { deleteTable } from "../games/catalogue.js";
import { isKept, showDays } from "../games/days.js";
import { onSite, root } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { showByHand } from "../play/rulings.js";
import { showRules } from "../rules/rules-sheet.js";
import { SettingsForm } from "../settings/settings-form.js";
import { showInvite } from "./invitations.js";
import { isBorrowed, nextPlayer } from "./pupil.js";
import { showSeats } from "./seat-list.js";

/** @import { LiveTable } from "../transport/live-table.js" */

const DELETE = "Delete this game";

/** @param {LiveTable} table */
export function showMenu(table) {
  const { id, view, hints, by_hand, counts, challenge, day } = table.now;
  const sealed = challenge?.closed === false;
  const going = Boolean(view && !view.over);
  const ruled = table.isHost && table.now.ruling_open;
  const moved = table.mine.some((seat) => table.now.moved.includes(seat));
  const { can } = table.game;
  /** @type {[string, boolean, () => unknown][]} Each item's label, whether it applies, its action. */
  const items = [
    [
      ruled ? "Take back my ruling" : "Take back my move",
      going && ((moved && !counts && !can.undo) || ruled),
      () => table.ask("POST /take-back", table.seen),
    ],
    ["Enforce a spoken rule", table.isHost && by_hand.length > 0, () => showByHand(table)],
    ["Leaderboard", Boolean(challenge), () => go(`/c/${challenge?.id}`)],
    ["Next player", isBorrowed(table), () => nextPlayer(table)],
    ["Other days", Boolean(day), () => showDays(table.game)],
    ["Rules", true, () => showRules(table.game, table.now)],
    ["Players", can.seat_bots, () => showSeats(table)],
    [
      "Say something",
      table.isWithOthers && view !== null,
      async () => (await import("../afar/reactions.js")).showReactions(table),
    ],
    [
      "Alerts",
      table.isWithOthers,
      async () => (await import("../afar/alerts.js")).showAlerts(table),
    ],
    ["Invite", !sealed && !onSite, () => showInvite(table)],
    [
      `Switch hints ${hints ? "off" : "on"}`,
      table.isHost && !view?.over && can.coach,
      () => table.ask("PATCH /", { hints: !hints }),
    ],
    ["Help", true, () => location.assign(new URL("help/playing.html", root))],
    ["Home", true, () => go("/")],
    [DELETE, table.isHost && !isKept(day), () => deleteTable(id)],
  ];
  const buttons = items
    .filter(([, applies]) => applies)
    .map(([label, , action]) => {
      const choose = attempt(async () => {
        dialog.close();
        await action();
      });
      return button(label, choose, label === DELETE ? "danger" : "");
    });
  const settings = new SettingsForm(can.deal ? [table.game.name] : []);
  const dialog = openDialog("Menu", make("div", "menu", ...buttons), settings);
}
