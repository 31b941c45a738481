/** Open today's deal, or an earlier day's. */

import { openDialog } from "../display/dialog.js";
import { button, make, range, Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { asMe, loadPeople } from "../people/device.js";
import { api } from "../transport/api.js";
import { openTable } from "./catalogue.js";

const DAYS_LISTED = 7;

/** Give the date by this device's own calendar. */
export function today(daysAgo = 0) {
  const day = new Date();
  day.setHours(12); // A late hour may be one that a clock change skipped on the earlier day.
  day.setDate(day.getDate() - daysAgo);
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** @param {string | null} day A first attempt cannot be deleted while it is that day anywhere. */
export const isKept = (day) => day !== null && day >= today(1);

/** @param {string} date */
export const dayInWords = (date) =>
  date === today()
    ? "Today"
    : new Date(`${date}T12:00`).toLocaleDateString(undefined, {
        weekday: "short",
        day: "numeric",
        month: "short",
      });

/** @type {(game: GameInfo, date?: string) => Promise<void>} */
export async function playDay(game, date = today()) {
  await loadPeople();
  await openTable(api("POST /daily", { game: game.name, date, today: today(), ...asMe() }));
}

class DayList extends Widget {}
customElements.define("day-list", DayList);

/** @param {GameInfo} game */
export async function showDays(game) {
  const { days, streaks } = await api("GET /daily", { today: today(), ...asMe() });
  const list = new DayList();
  const streak = streaks[game.name];
  list.fill("streak", `Days in a row: ${streak}. Only a day played on that day counts.`);
  for (const date of range(DAYS_LISTED).map(today)) {
    const played = days.find((day) => day.game === game.name && day.date === date);
    const state = played ? (played.result ?? "Resume") : "Play";
    const label = [make("span", "", dayInWords(date)), make("b", "", state)];
    list.get("days").append(
      button(
        label,
        attempt(() => playDay(game, date)),
      ),
    );
  }
  const other = list.get("date", HTMLInputElement);
  other.max = today();
  list.onSubmit(
    "form",
    attempt(() => playDay(game, other.value)),
  );
  openDialog(`Daily ${game.title}`, list);
}
