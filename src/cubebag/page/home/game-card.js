import { button, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { catalogue, openTable, startBotGame } from "../games/catalogue.js";
import { characterFace } from "../games/characters.js";
import { playDay, today } from "../games/days.js";
import { linkTo } from "../navigation/address.js";
import { stillWanted } from "../navigation/router.js";
import { asMe, loadPeople, me, people } from "../people/device.js";
import { prefer, preference } from "../settings/preferences.js";
import { api } from "../transport/api.js";

/** @param {() => Promise<unknown>} action Of several taps made while loading, the last counts. */
export const onceLoaded = (action) =>
  attempt(async () => (await stillWanted(loadPeople())) && action());

/**
 * Name the setting that says that whoever is playing has opened a game's lesson.
 * The first person has no id in it, because a newcomer can learn before they are anybody.
 * @param {string} game
 */
function learnt(game) {
  const person = me();
  return person && person !== people[0] ? `${game}-learnt-${person.id}` : `${game}-learnt`;
}

export class GameCard extends Widget {
  #name;

  /**
   * @param {GameInfo} game
   * @param {HTMLElement} art
   */
  constructor(game, art) {
    super();
    this.#name = game.name;
    this.setAttribute("role", "group");
    this.setAttribute("aria-label", game.title);
    this.fill("art", art);
    this.fill("title", game.title);
    this.fill("blurb", game.blurb);
    this.get("setup", HTMLAnchorElement).href = linkTo(`/new/${game.name}`);
    const play = onceLoaded(() => startBotGame(game));
    const learn = onceLoaded(async () => {
      prefer(learnt(game.name), true);
      await openTable(api("POST /lessons/{game}", { game: game.name, ...asMe() }));
    });
    this.#offerLearning(!preference(learnt(game.name)), true);
    this.onClick("play", play);
    this.onClick(
      "today",
      onceLoaded(() => playDay(game)),
    );
    this.onClick("learn", learn);
    this.onClick("rules", async () => {
      const { showRules } = await import("../rules/rules-sheet.js");
      showRules(game, undefined, button("Learn in two minutes", learn));
    });
  }

  /** @type {(days: MyDays, rungs: Rungs, newcomer: boolean) => void} */
  show({ days, streaks }, rungs, newcomer) {
    const name = this.#name;
    const done = days.some(({ game, date, result }) => game === name && date === today() && result);
    const { rung, played } = rungs.games[name];
    const facts = [
      played && `${catalogue.characters[rung - 1]}, rung ${rung}`,
      streaks[name] > 1 && `${streaks[name]} days in a row`,
    ];
    this.fill("today", done ? "Today’s ✓" : "Today’s");
    this.get("streak").textContent = facts.filter(Boolean).join(" · ");
    this.fill("rival", characterFace(rung - 1));
    this.#offerLearning(!played && !done && !preference(learnt(name)), newcomer);
  }

  /**
   * A newcomer is offered both the lesson and the rules. Anyone else is offered one of them.
   * @type {(newToTheGame: boolean, newcomer: boolean) => void}
   */
  #offerLearning(newToTheGame, newcomer) {
    this.classList.toggle("new", newToTheGame);
    this.get("learn").hidden = !newToTheGame;
    this.get("rules").hidden = newToTheGame && !newcomer;
  }
}
customElements.define("game-card", GameCard);
