/** Send one of a few fixed reactions to the other people at a table. */

import { openDialog } from "../display/dialog.js";
import { button, make } from "../display/dom.js";
import { attempt, toast } from "../display/feedback.js";
import { catalogue } from "../games/catalogue.js";
import { aided } from "../people/device.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** @param {LiveTable} table */
export function showReactions(table) {
  const seat = table.mine[Math.max(table.people.indexOf(aided()?.id ?? ""), 0)];
  const buttons = Object.entries(catalogue.reactions).map(([reaction, words]) => {
    const send = async () => {
      await table.ask("POST /reactions", { reaction, seat });
      dialog.close();
      toast(`You said “${words}”`);
    };
    return button(words, attempt(send));
  });
  const dialog = openDialog("Say something", make("div", "menu", ...buttons));
}
