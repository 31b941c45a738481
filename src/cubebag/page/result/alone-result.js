import { askFor, openDialog } from "../display/dialog.js";
import { make, Widget } from "../display/dom.js";
import { attempt, copy } from "../display/feedback.js";
import { count } from "../display/words.js";
import { catalogue, clients } from "../games/catalogue.js";
import { characterFace, placeOnLadder } from "../games/characters.js";
import { linkTo } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { findOrAdd, me } from "../people/device.js";
import { faceAt } from "../table/faces.js";
import { api } from "../transport/api.js";

/** @import { LiveTable } from "../transport/live-table.js" */

/** This shows a game alone beside the player's own rung. It sends "loaded" when it has all. */
export class AloneResult extends Widget {
  /** @type {Calls["GET /tables/{id}/result"]["answer"] | null} */
  found = null;

  /**
   * @param {LiveTable} table
   * @param {View} view
   */
  constructor(table, view) {
    super();
    this.fill("face", faceAt(table, 0, "pleased"));
    this.fill("who", table.name(0));
    this.fill("ours", clients[view.game].resultAlone(view.scores[0], view.ply));
    this.get("next-deal").textContent = table.now.day ? nextDeal() : "";
    attempt(() => this.#load(table))();
  }

  /** @param {LiveTable} table */
  async #load(table) {
    const found = await table.ask("GET /result", {});
    const { rival, streak, grid } = found;
    this.get("bot").hidden = !rival;
    this.get("you").classList.toggle("winner", (rival?.beaten ?? 0) >= 0);
    if (rival) {
      const mood = rival.beaten > 0 ? "impressed" : "calm";
      this.fill("rivals-face", characterFace(placeOnLadder(table.game, rival.level), mood));
      this.fill("rival", rival.name);
      this.fill("sharp", rival.result);
      this.get("bot").classList.toggle("winner", rival.beaten <= 0);
    }
    this.fill("aside", table.game.can.coach ? `with ${found.helped}` : "");
    this.fill("grid", ...grid.flat().map(square));
    this.get("grid").style.setProperty("--across", `${grid[0]?.length}`);
    this.get("streak").textContent = streak ? `${count(streak, "day")} in a row!` : "";
    this.found = found;
    this.dispatchEvent(new Event("loaded"));
  }
}
customElements.define("alone-result", AloneResult);

/** @param {string} emoji It is drawn as a square of its colour, since not every device has it. */
function square(emoji) {
  const element = make("i", "");
  element.dataset.emoji = emoji;
  return element;
}

function nextDeal() {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  const wait = minutes < 90 ? count(minutes, "minute") : count(Math.round(minutes / 60), "hour");
  return `The next deal comes at midnight, in ${wait}.`;
}

/** @param {string} text It goes to the phone's own sheet where there is one, with a link. */
export async function share(text) {
  const url = location.origin + linkTo("/");
  try {
    return await navigator.share({ text, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  const box = Object.assign(make("textarea", ""), { value: `${text}\n${url}`, readOnly: true });
  box.rows = box.value.split("\n").length;
  box.setAttribute("aria-label", "Your result");
  openDialog("Share", make("p", "", "Paste this anywhere. It gives nothing away."), box);
  copy(box, "Result");
}

/** @param {LiveTable} table */
export async function challengeAFriend(table) {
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
