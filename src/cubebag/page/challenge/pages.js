import { loadClient } from "../games/catalogue.js";
import { query, takeCode } from "../navigation/address.js";
import { ApiError, api } from "../transport/api.js";
import { ChallengePage } from "./challenge-page.js";
import { DeskPage } from "./desk-page.js";
import { CodePage } from "./entry-form.js";
import { findChallenge } from "./feed.js";
import { TermPage } from "./term-page.js";

/** @param {string} [name] A challenge's id or code. */
export async function challengePage(name) {
  if (!name) return new CodePage();
  const round = await findChallenge(name);
  // An earlier round has nothing for someone who has no game in it.
  const isPast = round.next && !round.entries;
  const now = isPast ? await findChallenge(round.latest) : round;
  await loadClient(now.game);
  return new ChallengePage(now, isPast ? now.id : name);
}

/** @param {string} id */
export async function deskPage(id) {
  const code = takeCode("code");
  if (code && !(await findChallenge(id)).organiser) {
    await api("POST /challenges/{id}/claim", { id, code });
  }
  const now = await organised(id);
  const { rounds } = await api("GET /challenges/{id}/rounds", { id });
  await loadClient(now.game);
  return new DeskPage(now, rounds);
}

/** @param {string} id */
export async function termPage(id) {
  const latest = await organised((await organised(id)).latest);
  const term = await api("GET /challenges/{id}/term", { id });
  await Promise.all(term.rounds.map(({ game }) => loadClient(game)));
  return new TermPage(latest, term);
}

/** @param {string} game Set up a new challenge. */
export async function firstRoundPage(game) {
  return new (await import("../setup/setup-page.js")).SetupPage(game, true);
}

/** @param {string} id Set up the round that follows this one. */
export async function roundPage(id) {
  const previous = await organised((await organised(id)).latest);
  const game = new URLSearchParams(query()).get("game") ?? previous.game;
  return new (await import("../setup/setup-page.js")).SetupPage(game, true, previous);
}

/** @param {string} id */
async function organised(id) {
  const now = await api("GET /challenges/{id}", { id });
  if (now.organiser) return now;
  throw new ApiError("not_organiser", "This page is for the challenge’s organiser.");
}
