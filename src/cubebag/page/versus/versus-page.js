/** This page opens a friend's link. It shows their words, and uses none until Play is pressed. */

import { button, make, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { gameInfo, openTable } from "../games/catalogue.js";
import { pathOf } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { asMe, choose, me, people } from "../people/device.js";
import { showPeople } from "../people/portraits.js";
import { showRules } from "../rules/rules-sheet.js";
import { api } from "../transport/api.js";
import { sendLink } from "./send-link.js";
import { friend, tally, verdict } from "./words.js";

export async function versusPage(code = "") {
  return new VersusPage(code, await api("POST /links/look", { code, ...asMe() }));
}

class VersusPage extends Widget {
  /**
   * @param {string} code
   * @param {LinkedChallenge} link
   */
  constructor(code, link) {
    super();
    const game = gameInfo(link.game);
    document.title = `${game.title} challenge · cubebag`;
    const title = verdict(link) || `${friend(link)} challenges you at ${game.title}`;
    const about = link.yours ? `You both played this deal of ${game.title}.` : game.blurb;
    this.fill("title", link.is_own ? "This is your own link" : title);
    this.fill("about", link.is_own ? "Send it to your friend, to open on their device." : about);
    this.fill(
      "sides",
      side(friend(link), link.theirs, (link.beaten ?? 0) < 0),
      side("You", link.yours, (link.beaten ?? 0) > 0),
    );
    this.fill("tally", tally(link));
    const rules = link.terms.map(({ text }) => text);
    if (link.own_cubes) rules.push("Your friend’s own cubes");
    this.get("rules").hidden = rules.length === 0;
    this.fill("in-force", ...rules.map((rule) => make("li", "", rule)));
    const switchTo = (/** @type {Person} */ { id }) => {
      choose(id);
      return go(pathOf());
    };
    showPeople(this.get("people"), people[1] ? people : [], switchTo, me());
    this.onClick("how", () => showRules(game));

    /** @type {(label: string, action: () => Promise<unknown>) => void} */
    const offer = (label, action) => {
      const steps = this.get("steps");
      steps.append(button(label, attempt(action), steps.firstChild ? "" : "primary"));
    };
    const play = (/** @type {boolean} */ new_deal) => () =>
      openTable(api("POST /links/play", { code, new_deal, ...asMe() }));
    const { table: id, yours, is_reply, is_own } = link;
    if (is_own) return;
    if (id && yours && !is_reply) {
      offer("Send yours back", () => sendLink({ id, game, isReply: true, answering: code }));
    }
    if (yours) offer("A new deal", play(true));
    else offer(id ? "Carry on playing" : "Play this deal", play(false));
  }
}
customElements.define("versus-page", VersusPage);

/** @type {(name: string, played: Played | null, won: boolean) => HTMLElement} */
const side = (name, played, won) =>
  make(
    "li",
    won ? "panel winner" : "panel",
    make("span", "name", name),
    make("b", "", played?.result ?? "?"),
    make("span", "muted", played ? `with ${played.helped}` : "The first try counts"),
  );
