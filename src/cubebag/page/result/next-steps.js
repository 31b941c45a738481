/** Decide what can be done after a game: one or two main things, and the rest under More. */

import { downloadRecord } from "../display/files.js";
import { share } from "../display/share.js";
import { listed } from "../display/words.js";
import { catalogue, startBotGame } from "../games/catalogue.js";
import { showDays } from "../games/days.js";
import { chooseRung } from "../games/ladder.js";
import { linkTo } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { isBorrowed, nextPlayer } from "../table/pupil.js";
import { crossedOut } from "./rules-in-force.js";

/** @import { LiveTable } from "../transport/live-table.js" */
/** @import { AloneResult } from "./alone-result.js" */
/** @typedef {{label: string, act: () => unknown, picture: Icon}} NextStep */
/** @import { Icon } from "../display/icons.js" */

/** @type {(label: string, act: () => unknown, picture?: Icon) => NextStep} */
const step = (label, act, picture = "next") => ({ label, act, picture });

/** @type {(table: LiveTable, choice?: TableCalls["POST /rematch"]["request"]) => () => unknown} */
const rematch = (table, choice) => () =>
  table.ask("POST /rematch", { ...choice, without: crossedOut(table) });

/** @param {LiveTable} table Say whether this screen has a say in the next game's rules. */
export function choosesRules(table) {
  const { next, lesson, counts, view } = table.now;
  const won = view?.winners.some((seat) => table.mine.includes(seat));
  return !next && !lesson && !counts && Boolean(won || table.isHost);
}

/** @type {(table: LiveTable, alone: AloneResult | null) => {says: string, steps: NextStep[]}} */
export function mainSteps(table, alone) {
  const { next, lesson, proposal, seats, challenge, day, counts, view } = table.now;
  const winners = view?.winners ?? [];
  const only = (/** @type {NextStep[]} */ ...steps) => ({ says: "", steps });
  if (challenge) {
    const passing = isBorrowed(table)
      ? [step("Next player", () => nextPlayer(table), "again")]
      : [];
    return only(
      step("Leaderboard", () => go(`/c/${challenge.id}`)),
      ...passing,
    );
  }
  if (day) return only(...passingOn(table, alone));
  if (counts) return only(...betweenFriends(table, alone));
  if (next) return only(step("Go to the next game", () => go(`/t/${next}`)));
  if (!table.isHost && !table.mine.length) return only();
  if (lesson) {
    const steps = [step("Play a full game", () => startBotGame(table.game))];
    return { says: lesson.says.join(" "), steps };
  }

  const again = step("Play again", rematch(table), "again");
  if (winners.some((seat) => table.mine.includes(seat))) {
    const offer = async () => (await import("./winners-rule.js")).offerRules(table);
    return only(step("Make a rule", offer, "wand"), again);
  }
  if (proposal) {
    const steps = [again, step("Play with its rule", rematch(table, { accept: true }), "wand")];
    return { says: `${table.name(winners[0])} proposes a rule: “${proposal}”`, steps };
  }
  const people = winners.filter((seat) => !seats[seat].bot).map((seat) => table.name(seat));
  if (!people.length) return only(again);
  const says = `Waiting for ${listed(people)} to make a rule for the next game.`;
  const nudge = async () => (await import("../afar/nudge.js")).nudge(table);
  const away = table.isWithOthers && winners.some((seat) => table.isAway(seat));
  const steps = [
    table.isHost && { ...again, label: "Skip, and play again" },
    away && step("Nudge", nudge, "share"),
  ];
  return { says, steps: steps.filter((one) => one !== false) };
}

/** @type {(table: LiveTable, alone: AloneResult | null) => NextStep[]} For a challenge by link. */
function betweenFriends(table, alone) {
  const { next } = table.now;
  if (!table.mine.length || !alone?.found) return [];
  const onwards = next
    ? step("Go to the next game", () => go(`/t/${next}`))
    : step("A new deal", rematch(table), "again");
  return alone.found.may_challenge ? [challenging(table, alone.found), onwards] : [onwards];
}

/** @type {(table: LiveTable, found: NonNullable<AloneResult["found"]>) => NextStep} */
function challenging({ now, game }, found) {
  const isReply = Boolean(found.versus?.theirs);
  const send = async () =>
    (await import("../versus/send-link.js")).sendLink({ id: now.id, game, isReply });
  return step(isReply ? "Send yours back" : "Challenge a friend", send);
}

/** @type {(table: LiveTable, alone: AloneResult | null, rung: number) => NextStep[]} */
export function otherSteps(table, alone, rung) {
  const { seats, own_bots, challenge, day } = table.now;
  const mayChangeGame = choosesRules(table) && table.game.can.deal && !own_bots.length;
  const others = catalogue.games.filter(
    (game) => mayChangeGame && game !== table.game && game.seats.includes(seats.length),
  );
  const steps = [
    ...others.map(({ name, title }) => step(`Play ${title} next`, rematch(table, { game: name }))),
    rung > 0 && step("Choose a rung", () => chooseRung(table.game, rung)),
    ...(day ? [] : passingOn(table, alone)),
    day !== null && table.mine.length > 0 && step("Other days", () => showDays(table.game)),
    challenge?.closed !== false && step("Download", () => downloadRecord(table.now)),
    step("Print", () => setTimeout(print, 100)), // The list of these must have closed first.
    step("Home", () => go("/")),
  ];
  return steps.filter((one) => one !== false);
}

/** @type {(table: LiveTable, alone: AloneResult | null) => NextStep[]} */
function passingOn(table, alone) {
  const found = table.mine.length ? alone?.found : null;
  if (!found || table.now.challenge) return [];
  const advice = "Paste this anywhere. It gives nothing away.";
  const words = { title: "Share", advice, what: "Result" };
  const sharing = step(
    "Share",
    () => share(found.share, location.origin + linkTo("/"), words),
    "share",
  );
  return found.may_challenge && !found.versus ? [sharing, challenging(table, found)] : [sharing];
}
