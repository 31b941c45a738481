import { make, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { count, sumsInWords, unbroken } from "../display/words.js";
import { clients } from "../games/catalogue.js";
import { characterFace, placeOnLadder } from "../games/characters.js";
import { portrait } from "../people/portraits.js";
import { faceAt } from "../table/faces.js";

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
    const found = await table.ask("GET /result", {}).finally(() => this.get("working").remove());
    const { rival, streak, grid } = found;
    this.fill("ours", found.result); // Only the service knows which moves were powers.
    this.get("bot").hidden = !rival;
    this.get("you").classList.toggle("winner", (rival?.beaten ?? 0) >= 0);
    if (rival && !found.versus?.theirs) {
      const mood = rival.beaten > 0 ? "impressed" : "calm";
      this.fill("rivals-face", characterFace(placeOnLadder(table.game, rival.level), mood));
      this.fill("rival", rival.name);
      this.fill("sharp", rival.result);
      this.get("bot").classList.toggle("winner", rival.beaten <= 0);
    }
    this.fill("aside", table.game.can.coach ? `with ${found.helped}` : "");
    this.fill("grid", ...grid.flat().map(square));
    this.get("grid").style.setProperty("--across", `${grid[0]?.length}`);
    if (streak) this.fill("streak", streak > 1 ? `${streak} days in a row!` : "A streak begins!");
    if (found.sums?.asked) this.#showSums(found.sums);
    if (found.versus) await this.#showFriend(found.versus);
    this.found = found;
    this.dispatchEvent(new Event("loaded"));
  }

  /** @param {SumsDone} sums */
  #showSums(sums) {
    this.fill("sums", `${sumsInWords(sums)} right first time.`);
    const missed = [...new Set(sums.missed)].map(unbroken);
    if (missed.length) this.fill("practise", `To practise: ${missed.join(", ")}`);
  }

  /** @param {Comparison} versus A friend who has played the deal stands in the bot's place. */
  async #showFriend(versus) {
    const { friend, tally, verdict } = await import("../versus/words.js");
    const { theirs, beaten } = versus;
    this.fill("streak", `${verdict(versus)} ${tally(versus)}`.trim());
    if (!theirs) return;
    this.get("bot").hidden = false;
    this.fill("rivals-face", portrait(null));
    this.fill("rival", friend(versus));
    this.fill("sharp", theirs.result);
    this.fill("rivals-aside", `with ${theirs.helped}`);
    this.get("you").classList.toggle("winner", (beaten ?? 0) >= 0);
    this.get("bot").classList.toggle("winner", (beaten ?? 0) <= 0);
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
