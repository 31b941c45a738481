import { api } from "./api.js";
import { openDialog } from "./dialog.js";
import { button, make, range, Widget } from "./dom.js";
import { startBotGame } from "./games.js";
import { attempt } from "./say.js";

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
    "Pick one to play it now. Beat it, and you move to the next. The cube list says which digits share each cube.",
  );
  openDialog(`The ${game.title} ladder`, how, make("ol", "choices", ...rungs));
}

/** Where a game against a rung has left you. */
export class LadderStep extends Widget {
  /**
   * @param {GameInfo} game
   * @param {number} played The rung.
   * @param {boolean} won
   */
  constructor(game, played, won) {
    super();
    const top = Object.keys(game.ladder).length;
    const show = async () => {
      const { rung } = (await api("GET /rungs", {})).games[game.name];
      let verb = rung < played && !won ? "go down to" : "are on";
      if (won && rung === played + 1) verb = "climb to";
      const end = won && rung >= played ? "!" : ".";
      this.fill("says", `You ${verb} rung ${rung} of ${top}${end}`);
      const steps = range(top).map((n) => make("i", n < rung ? "reached" : ""));
      for (const [n, step] of steps.entries()) step.style.height = `${(100 * (n + 1)) / top}%`;
      this.fill("steps", ...steps);
      this.onClick("choose", () => chooseRung(game, rung));
    };
    attempt(show, (problem) => this.fill("says", problem))();
  }
}
customElements.define("ladder-step", LadderStep);
