import { make, pictured, range, Widget } from "../display/dom.js";
import { count } from "../display/words.js";

const MOST_BARS = 24;
export const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @param {Errors[]} games */
const mean = (games) => games.reduce((sum, { errors }) => sum + errors, 0) / games.length;
/** @param {number} number */
const short = (number) => `${+number.toFixed(1)}`;

/** This plot has a bar for each game, or for each run of games once there are many. */
export class ErrorsPlot extends Widget {
  /** @param {Errors[]} games Oldest first. */
  show(games) {
    if (!games.length) return;
    const each = Math.ceil(games.length / MOST_BARS);
    const runs = range(Math.ceil(games.length / each))
      .map((back) => games.slice(-each * (back + 1), games.length - each * back))
      .reverse();
    const means = runs.map(mean);
    const top = Math.max(1, Math.ceil(Math.max(...means)));
    const bars = means.map((value) => {
      const bar = make("i", "");
      bar.style.height = `${(100 * value) / top}%`;
      bar.title = short(value);
      return bar;
    });
    this.fill("bars", ...bars);
    pictured(this.get("plot"), `From oldest to latest: ${means.map(short).join(", ")}.`);
    this.get("plot").hidden = games.length < 2;
    this.fill("top", `${top}`);
    this.fill("from", DAY.format(games[0].when * 1000));
    this.fill("to", DAY.format(games[games.length - 1].when * 1000));
    const latest = games.slice(-Math.min(10, Math.ceil(games.length / 2)));
    const earlier = games.slice(0, -latest.length);
    const before = earlier.length ? `, and ${short(mean(earlier))} before` : "";
    const last = latest[1] ? `${latest.length} games` : "game";
    const bar = each > 1 ? ` A bar is ${count(each, "game")}.` : "";
    this.fill(
      "trend",
      `${latest[1] ? "On average " : ""}${short(mean(latest))} in your last ${last}${before}. Lower is better.${bar}`,
    );
  }
}
customElements.define("errors-plot", ErrorsPlot);
