import { onSite } from "../common/address.js";
import { isKept, showDays } from "../common/days.js";
import { openDialog } from "../common/dialog.js";
import { button, make } from "../common/dom.js";
import { downloadRecord } from "../common/files.js";
import { deleteTable } from "../common/games.js";
import { go } from "../common/router.js";
import { showRules } from "../common/rules-sheet.js";
import { attempt } from "../common/say.js";
import { SettingsForm } from "../common/settings-form.js";
import { showByHand } from "./by-hand.js";
import { showInvite } from "./inviting.js";
import { showSeats } from "./seat-list.js";

/** @import { LiveTable } from "./live-table.js" */

const DELETE = "Delete this game";

/** @param {LiveTable} table */
export function showMenu(table) {
  const { id, view, hints, by_hand, counts, challenge, day } = table.now;
  const sealed = challenge?.closed === false;
  const going = Boolean(view && !view.over);
  const ruled = table.isHost && table.now.ruling_open;
  const dealt = !table.game.scorepad_for;
  /** @type {[string, boolean, () => unknown][]} Each item's label, whether it applies, its action. */
  const items = [
    [
      ruled ? "Take back my ruling" : "Take back my move",
      going && ((table.mine.length > 0 && !counts && dealt) || ruled),
      () => table.ask("POST /take-back", table.seen),
    ],
    ["Enforce a spoken rule", table.isHost && by_hand.length > 0, () => showByHand(table)],
    ["Leaderboard", Boolean(challenge), () => go(`/c/${challenge?.id}`)],
    ["Other days", Boolean(day), () => showDays(table.game)],
    ["Rules", true, () => showRules(table.game, table.now)],
    ["Players", dealt, () => showSeats(table)],
    ["Invite", !sealed && !onSite, () => showInvite(table)],
    [
      `Switch hints ${hints ? "off" : "on"}`,
      table.isHost && !view?.over && dealt,
      () => table.ask("PATCH /", { hints: !hints }),
    ],
    ["Download", Boolean(view?.over) && !sealed, () => downloadRecord(table.now)],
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
  const settings = new SettingsForm(dealt ? [table.game.name] : []);
  const dialog = openDialog("Menu", make("div", "menu", ...buttons), settings);
}
