import { linkTo } from "../common/address.js";
import { api } from "../common/api.js";
import { playDay } from "../common/days.js";
import { Widget } from "../common/dom.js";
import { clients, openTable, startBotGame } from "../common/games.js";
import { prefer, preference } from "../common/preferences.js";
import { showRules } from "../common/rules-sheet.js";
import { attempt } from "../common/say.js";

export class GameCard extends Widget {
  /** @param {GameInfo} game */
  constructor(game) {
    super();
    this.setAttribute("role", "group");
    this.setAttribute("aria-label", game.title);
    this.fill("art", clients[game.name].art());
    this.fill("title", game.title);
    this.fill("blurb", game.blurb);
    this.get("setup", HTMLAnchorElement).href = linkTo(`/new/${game.name}`);
    const play = attempt(() => startBotGame(game));
    const learn = attempt(() => {
      prefer(`${game.name}-learnt`, true);
      return openTable(api("POST /lessons/{game}", { game: game.name }));
    });
    this.get("learn").classList.toggle("inviting", !preference(`${game.name}-learnt`));
    this.onClick("play", play);
    this.onClick(
      "today",
      attempt(() => playDay(game)),
    );
    this.onClick("learn", learn);
    this.onClick("rules", () => showRules(game));
  }

  /** @type {(done: boolean, streak: number) => void} */
  showDay(done, streak) {
    this.fill("today", done ? "Today’s ✓" : "Today’s");
    this.get("streak").textContent = streak > 1 ? `${streak} days in a row` : "";
  }
}
customElements.define("game-card", GameCard);
