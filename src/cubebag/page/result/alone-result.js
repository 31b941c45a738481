import { askFor, openDialog } from "../display/dialog.js";
import { make, Widget } from "../display/dom.js";
import { attempt, copy } from "../display/feedback.js";
import { catalogue, clients } from "../games/catalogue.js";
import { showDays } from "../games/days.js";
import { go } from "../navigation/router.js";
import { findOrAdd, me } from "../people/device.js";
import { api } from "../transport/api.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** This shows a game alone beside the bot's result, with ways to pass it on. */
export class AloneResult extends Widget {
  /**
   * @param {LiveTable} table
   * @param {View} view
   */
  constructor(table, view) {
    super();
    const { day, challenge } = table.now;
    const mine = table.mine.length > 0;
    this.fill("who", table.name(0));
    this.fill("ours", clients[view.game].resultAlone(view.scores[0], view.ply));
    this.get("days").hidden = !day || !mine;
    this.onClick(
      "days",
      attempt(() => showDays(table.game)),
    );
    this.onClick(
      "challenge",
      attempt(() => challengeAFriend(table)),
    );
    const load = async () => {
      const found = await table.ask("GET /result", {});
      this.fill("sharp", found.rival?.result ?? "");
      this.get("bot").hidden = !found.rival;
      this.get("you").classList.toggle("winner", (found.rival?.beaten ?? 0) >= 0);
      this.get("bot").classList.toggle("winner", (found.rival?.beaten ?? 0) <= 0);
      const lost = found.lost === null ? "" : ` · ${found.lost.toFixed(1)} lost to mistakes`;
      this.fill("aside", table.game.can.coach ? `with ${found.helped}${lost}` : "");
      this.get("streak").textContent = found.streak > 1 ? `${found.streak} days in a row!` : "";
      this.get("challenge").hidden = !found.may_challenge || !mine;
      this.get("share").hidden = !mine || Boolean(challenge);
      this.onClick("share", () => share(found.share));
    };
    attempt(load)();
  }
}
customElements.define("alone-result", AloneResult);

/** @param {string} text */
function share(text) {
  const box = Object.assign(make("textarea", ""), { value: text, readOnly: true, rows: 5 });
  box.setAttribute("aria-label", "Your result");
  openDialog("Share", make("p", "", "Paste this anywhere. It gives nothing away."), box);
  copy(box, "Result");
}

/** @param {LiveTable} table */
async function challengeAFriend(table) {
  const known = me()?.name ?? "";
  await askFor(
    "Challenge a friend",
    "Your name, for the leaderboard",
    known,
    catalogue.longest_name,
    async (name) => {
      if (!known) await findOrAdd(name, me());
      const { id } = await api("POST /challenges", { table: table.now.id, name });
      await go(`/c/${id}`);
    },
  );
}
