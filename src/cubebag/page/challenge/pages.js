import { loadClient } from "../games/catalogue.js";
import { takeCode } from "../navigation/address.js";
import { ApiError, api } from "../transport/api.js";
import { ChallengePage } from "./challenge-page.js";
import { DeskPage } from "./desk-page.js";
import { CodePage } from "./entry-form.js";
import { findChallenge } from "./feed.js";

/** @param {string} [name] A challenge's id or code. */
export async function challengePage(name) {
  if (!name) return new CodePage();
  const now = await findChallenge(name);
  await loadClient(now.game);
  return new ChallengePage(now);
}

/** @param {string} id */
export async function deskPage(id) {
  const code = takeCode("code");
  let now = await api("GET /challenges/{id}", { id });
  if (code && !now.organiser) {
    await api("POST /challenges/{id}/claim", { id, code });
    now = await api("GET /challenges/{id}", { id });
  }
  if (!now.organiser)
    throw new ApiError("not_organiser", "This page is for the challenge’s organiser.");
  await loadClient(now.game);
  return new DeskPage(now);
}
