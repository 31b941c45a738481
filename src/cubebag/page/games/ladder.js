import { openDialog } from "../display/dialog.js";
import { button, make, range, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { catalogue, startBotGame } from "./catalogue.js";
import { characterFace } from "./characters.js";

/** @type {(game: GameInfo, yours: number) => void} */
export function chooseRung(game, yours) {
  const rungs = Object.values(game.ladder).map((about, place) => {
    const rung = `rung ${place + 1}${place + 1 === yours ? ", yours" : ""}`;
    const words = make(
      "span",
      "",
      make("b", "", `${catalogue.characters[place]}, ${rung}. `),
      about,
    );
    const play = attempt(() => startBotGame(game, place + 1));
    const style = place + 1 === yours ? "primary" : "";
    return make("li", "", button([characterFace(place), words], play, style));
  });
  const how = make(
    "p",
    "muted",
    "Pick one to play now. Beat your rung or a higher one, and you move above it. Lose to yours or a lower one, and you go down one. The cube list says which digits share each cube.",
  );
  openDialog(`The ${game.title} ladder`, how, make("ol", "choices ladder", ...rungs));
}

/** This says what a game against a rung did to yours. */
export class LadderStep extends Widget {
  /** This is the player's rung today, once that is known. */
  rung = 0;

  /**
   * @param {GameInfo} game
   * @param {() => Promise<RungChange>} ask
   */
  constructor(game, ask) {
    super();
    const top = Object.keys(game.ladder).length;
    const show = async () => {
      const { now, says } = await ask();
      this.fill("says", says);
      const steps = range(top).map((place) => {
        const step = make("i", place < now ? "reached" : "");
        step.style.height = `${(100 * (place + 1)) / top}%`;
        return step;
      });
      this.fill("steps", ...steps);
      this.fill("next", characterFace(now - 1));
      this.rung = now;
    };
    attempt(show, (problem) => this.fill("says", problem))();
  }
}
customElements.define("ladder-step", LadderStep);
