import { openDialog } from "./dialog.js";
import { button, make } from "./dom.js";
import { startBotGame } from "./games.js";
import { attempt } from "./say.js";

/** @type {(game: GameInfo, yours: number) => void} */
export function chooseRung(game, yours) {
  const rungs = Object.values(game.ladder).map((about, index) => {
    const title = make("b", "", `Rung ${index + 1}${index + 1 === yours ? ", yours" : ""}. `);
    const play = attempt(() => startBotGame(game, index + 1));
    return make("li", "", button([title, about], play, index + 1 === yours ? "primary" : ""));
  });
  const how = make("p", "muted", "Pick one to play it now. A win moves you up, and a loss down.");
  openDialog(`The ${game.title} ladder`, how, make("ol", "choices", ...rungs));
}

/** @type {(game: GameInfo, climb: Climb, won: boolean) => string} */
export function climbInWords(game, { rung, next }, won) {
  const top = Object.keys(game.ladder).length;
  if (next > rung) return `You climb to rung ${next} of ${top}!`;
  if (next < rung) return `You step down to rung ${next} of ${top}.`;
  return won && rung === top ? "You are top of the ladder!" : `You stay on rung ${rung} of ${top}.`;
}
