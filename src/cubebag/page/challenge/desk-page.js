import { askFor, confirmed, openDialog } from "../display/dialog.js";
import { button, keyed, make, Widget } from "../display/dom.js";
import { attempt, toast } from "../display/feedback.js";
import { download } from "../display/files.js";
import { InviteCard } from "../display/invite-card.js";
import { count } from "../display/words.js";
import { catalogue } from "../games/catalogue.js";
import { linkTo } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { api } from "../transport/api.js";
import { FeedPage } from "./feed-page.js";
import { asideOf, resultOf } from "./words.js";

class DeskRow extends Widget {}
customElements.define("desk-row", DeskRow);

/**
 * The organiser's own page has each child's sums, and the controls. It is not for the projector.
 */
export class DeskPage extends FeedPage {
  /** @type {Desk} */
  #desk = { pupils: {}, missed_most: [] };
  #lookAtDesk = attempt(
    async () => {
      this.#desk = await api("GET /challenges/{id}/desk", { id: this.feed.now.id });
      this.#showEntrants();
    },
    () => {}, // The feed tells of any trouble.
  );

  /** @param {Challenge} now */
  constructor(now) {
    super(now);
    const { id, title } = now;
    this.get("board", HTMLAnchorElement).href = linkTo(`/c/${id}`);
    /** @type {Record<string, () => Promise<unknown>>} */
    const actions = {
      lock: () => api("PATCH /challenges/{id}", { id, locked: !this.feed.now.locked }),
      close: async () =>
        (await confirmed(
          "Close the challenge?",
          "The results are frozen, and entrants can then see each other’s games.",
          "Close it",
        )) && api("POST /challenges/{id}/close", { id }),
      again: async () =>
        (await confirmed(
          "Run it again?",
          "This round closes, and the same people get a new deal.",
          "Run it again",
        )) && api("POST /challenges/{id}/again", { id }),
      spreadsheet: async () =>
        download(await api("GET /challenges/{id}/results.xlsx", { id }), `${title}.xlsx`),
      move: async () => {
        const purpose =
          "Open this on your other device. It works once, and this one stays in charge too.";
        const card = new InviteCard(purpose, () => api("POST /challenges/{id}/handover", { id }));
        openDialog("Use another device", card);
      },
    };
    for (const [part, action] of Object.entries(actions)) this.onClick(part, this.#then(action));
    const remove = async () => {
      const detail = "Every round goes for good, with all its names and games.";
      if (!(await confirmed("Delete the challenge?", detail, "Delete"))) return;
      await api("DELETE /challenges/{id}", { id });
      await go("/");
    };
    this.onClick("delete", attempt(remove));
    this.onClick("print", () => print());
  }

  show() {
    const { closed, locked, next, code, yours } = this.feed.now;
    this.get("lock").hidden = this.get("close").hidden = closed;
    this.get("again").hidden = next !== null;
    this.get("lock").textContent = locked ? "Allow new entries" : "Stop new entries";
    this.get("code").textContent = code && !closed ? `Code ${code}` : "";
    this.get("own").hidden = yours.length === 0;
    this.get("own", HTMLAnchorElement).href = linkTo(`/t/${yours[0]?.table}`);
    this.#showEntrants();
    this.#lookAtDesk();
  }

  /** @param {() => Promise<unknown>} action */
  #then(action) {
    return attempt(async () => {
      await action();
      await this.feed.look();
    });
  }

  #showEntrants() {
    const { now } = this.feed;
    const { pupils, missed_most } = this.#desk;
    // The rows are sorted by name, so that none moves under a finger.
    const entries = [...(now.entries ?? [])].sort((a, b) => a.name.localeCompare(b.name));
    const items = keyed(
      this.get("entrants"),
      entries.map(({ table }) => `${table}`),
      (index) => {
        const row = new DeskRow();
        row.onClick("change", () => this.#offerChanges(`${entries[index].table}`));
        row.get("watch", HTMLAnchorElement).href = linkTo(`/t/${entries[index].table}`);
        return make("li", "", row);
      },
    );
    for (const [index, entry] of entries.entries()) {
      const row = /** @type {DeskRow} */ (items[index].firstChild);
      const { open, asked = 0, right = 0, missed = [] } = pupils[`${entry.table}`] ?? {};
      const lost = entry.lost !== null && `${entry.lost.toFixed(1)} lost to mistakes`;
      const facts = [open && "waiting to come back", resultOf(now, entry), lost, asideOf(entry)];
      const texts = {
        name: entry.name,
        result: facts.filter(Boolean).join(" · "),
        sums: asked ? `${right} of ${count(asked, "sum")} right first time` : "",
        missed: missed.length
          ? `Missed: ${missed.join(", ").replace(/ ([−×]) /g, "\u00a0$1\u00a0")}`
          : "",
      };
      for (const [part, text] of Object.entries(texts)) {
        if (row.get(part).textContent !== text) row.get(part).textContent = text;
      }
      row.get("watch").setAttribute("aria-label", `Watch ${entry.name}`);
      row.get("change").setAttribute("aria-label", `Change ${entry.name}`);
    }
    this.get("class").hidden = missed_most.length === 0;
    const told = missed_most.map(
      ({ sum, times }) => `${sum} · ${times > 1 ? `${times} times` : "once"}`,
    );
    keyed(this.get("missed-most"), told, (index) => make("li", "", told[index]));
  }

  /** @param {string} table */
  #offerChanges(table) {
    const { id, entries = [], closed } = this.feed.now;
    const { name = "", finished } = entries.find((entry) => entry.table === table) ?? {};
    /** @type {(label: string, action: () => Promise<unknown>, kind?: string) => HTMLElement} */
    const choice = (label, action, kind) =>
      button(
        label,
        this.#then(async () => {
          dialog.close();
          await action();
        }),
        kind,
      );
    const rename = () =>
      askFor("Rename", "Name", name, catalogue.longest_name, (name) =>
        api("PATCH /challenges/{id}/entries/{entrant}", { id, entrant: table, name }),
      );
    const giveBack = async () => {
      await api("PUT /tables/{id}/seats/{seat}", { id: table, seat: 0 });
      toast(`On any device, ${name} can now type the code and the same name, and carry on.`);
    };
    const remove = async () =>
      (await confirmed(`Remove ${name}?`, "Their game and their sums go for good.", "Remove")) &&
      api("DELETE /tables/{id}", { id: table });
    const choices = [
      choice("Rename", rename),
      finished || closed ? "" : choice("Give the place back", giveBack),
      choice("Remove", remove, "danger"),
    ];
    const dialog = openDialog(name, make("div", "menu", ...choices));
  }
}
customElements.define("desk-page", DeskPage);
