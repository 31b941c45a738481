import { openDialog } from "../display/dialog.js";
import { button, make, range, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { startBotGame } from "./catalogue.js";

/** @type {(game: GameInfo, yours: number) => void} */
export function chooseRung(game, yours) {
  const rungs = Object.values(game.ladder).map((about, index) => {
    const title = make("b", "", `Rung ${index + 1}${index + 1 === yours ? ", yours" : ""}. `);
    const play = attempt(() => startBotGame(game, index + 1));
    return make("li", "", button([title, about], play, index + 1 === yours ? "primary" : ""));
  });
  const how = make(
    "p",
    "muted",
    "Pick one to play it now. Beat your rung or a higher one, and you move above it. Lose to yours or a lower one, and you go down one. The cube list says which digits share each cube.",
  );
  openDialog(`The ${game.title} ladder`, how, make("ol", "choices", ...rungs));
}

/** This says what a game against a rung did to yours. */
export class LadderStep extends Widget {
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
      const steps = range(top).map((n) => make("i", n < now ? "reached" : ""));
      for (const [n, step] of steps.entries()) step.style.height = `${(100 * (n + 1)) / top}%`;
      this.fill("steps", ...steps);
      this.onClick("choose", () => chooseRung(game, now));
    };
    attempt(show, (problem) => this.fill("says", problem))();
  }
}
customElements.define("ladder-step", LadderStep);
