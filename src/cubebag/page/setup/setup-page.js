import { confirmed } from "../display/dialog.js";
import { button, make, range, Widget } from "../display/dom.js";
import { attempt, toast } from "../display/feedback.js";
import { count, listed } from "../display/words.js";
import { catalogue, gameInfo, startTable } from "../games/catalogue.js";
import { characterButtons } from "../games/characters.js";
import { InventedList } from "../invent/invented-list.js";
import { query as addressQuery, linkTo, onSite } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { choose, findOrAdd, loadPeople, me, people, personWith } from "../people/device.js";
import { showPeople } from "../people/portraits.js";
import { PlanNote } from "../rules/plan-note.js";
import { ruleField, sameRule } from "../rules/rule-fields.js";
import { lastSets, rulesIn, showLink } from "../rules/rule-sets.js";
import { showRules } from "../rules/rules-sheet.js";
import { recall, remember } from "../settings/storage.js";
import { api } from "../transport/api.js";
import { challengeDraft, draftHere } from "./drafts.js";
import { OwnCubes } from "./own-cubes.js";
import { SeatField } from "./seat-field.js";

/** @import { SeatDraft } from "./drafts.js" */

/** Only this many of a game's presets are in sight. The rest are among its house rules. */
const PRESETS_IN_SIGHT = 3;

export class SetupPage extends Widget {
  #game;
  #fields;
  #plan = new PlanNote();
  #own = new OwnCubes(() => this.#show());
  /**
   * This has the usual value of each rule that some preset sets. Presets leave the other rules
   * alone.
   */
  #unset;

  #challenge;
  #previous;
  #draft = draftHere();
  /** This says whether the form is as it opened, and so not worth keeping. */
  #untouched = true;
  /** This says whether they have said whose the earlier games were. */
  #answered = false;
  #presets;

  /**
   * @param {string} name
   * @param {Challenge | null} previous The round that this one follows.
   */
  constructor(name, challenge = false, previous = null) {
    super();
    const game = gameInfo(name);
    this.#game = game;
    this.#challenge = challenge;
    this.#previous = previous;
    const what = game.can.deal ? `a game of ${game.title}` : `a ${game.title}`;
    const round = previous && `${previous.title}: round ${previous.number + 1}`;
    const title = challenge ? (round ?? `Set a ${game.title} challenge`) : `Set up ${what}`;
    this.classList.toggle("for-pad", !game.can.deal);
    if (!game.can.deal) this.fill("about", game.blurb);
    document.title = `${title} · cubebag`;
    this.fill("title", title);
    this.get("challenge").hidden = !challenge;
    this.get("players").hidden = challenge;
    if (challenge) this.#offerChallenge();
    this.onClick("rules", () => showRules(game));
    this.get("notes").append(this.#plan);
    this.get("own").append(this.#own);

    const { invented, ...others } = game.rules;
    const list = new InventedList(/** @type {RuleDeclaration} */ (invented), () => this.#planned);
    this.#fields = new Map(Object.entries(others).map(([key, rule]) => [key, ruleField(rule)]));
    this.fill("fields", ...[...this.#fields.values()].map((field) => field.element));
    this.#fields.set("invented", list);
    this.fill("invented", list);
    this.onClick("link", () => showLink(game, this.#rules, this.#own.cubes !== null));
    const sets = lastSets(game).map(({ query, title }) => button(title, () => this.#open(query)));
    this.fill("sets", ...sets);
    this.get("earlier").hidden = sets.length === 0;
    const preset = game.presets.flatMap(({ rules }) => Object.keys(rules));
    this.#unset = Object.fromEntries(preset.map((key) => [key, game.defaults[key]]));
    const apply = (/** @type {Rules} */ rules) =>
      this.#show({ ...this.#rules, ...this.#unset, ...rules });
    this.#presets = game.presets.map(({ title, rules }) => button(title, () => apply(rules)));
    this.fill("presets", ...this.#presets.slice(0, PRESETS_IN_SIGHT));
    this.fill("more-presets", ...this.#presets.slice(PRESETS_IN_SIGHT));

    const draft = this.#draft.read();
    const usual = challenge ? [{ kind: "here", name: "Everyone" }] : lastPlayers(game);
    for (const seat of draft?.seats ?? usual) this.#addSeat(seat);
    this.fill("characters", ...characterButtons(game, (level) => () => this.#toggle(level)));
    this.onClick("add", () => {
      const seat = this.#addSeat({ kind: "here" });
      this.#show();
      seat.edit();
    });
    this.addEventListener("input", (event) => this.#edited(event));
    const start = attempt(
      () => this.#start(),
      (problem) => this.#plan.show(problem),
    );
    this.onSubmit("form", start);
    if (draft) {
      if (!challenge) this.get("hints", HTMLInputElement).checked = draft.hints;
      if (draft.cubes) this.#own.restore(draft.cubes);
      this.#show({ ...game.defaults, ...draft.rules });
    } else if (previous) {
      const same = previous.game === game.name;
      this.#show({ ...game.defaults, ...(same ? previous.rules : game.shared_rules) });
    } else {
      this.#open(addressQuery());
    }
    this.#untouched = false;
  }

  #offerChallenge() {
    const previous = this.#previous;
    const links = catalogue.games.map(({ name, title }) => {
      const link = make("a", name === this.#game.name ? "button primary" : "button", title);
      if (name === this.#game.name) link.setAttribute("aria-current", "page");
      const path = previous ? `/round/${previous.id}?game=${name}` : `/challenge/${name}`;
      return Object.assign(link, { href: linkTo(path) });
    });
    this.fill("games", ...links);
    const [title, sums, hints, hold] = ["name", "sums", "hints", "hold"].map((part) =>
      this.get(part, HTMLInputElement),
    );
    const kept = challengeDraft(previous?.id);
    const draft = kept.read() ?? previous;
    if (draft) {
      title.value = draft.title;
      [sums.checked, hints.checked, hold.checked] = [draft.sums, draft.hints, draft.hold];
    }
    this.addEventListener("input", () =>
      kept.write({
        title: title.value,
        sums: sums.checked,
        hints: hints.checked,
        hold: hold.checked,
      }),
    );
    this.get("name-field").hidden = previous !== null;
    this.get("name", HTMLInputElement).placeholder = `${this.#game.title} challenge`;
    this.get("sums-field").hidden = !this.#game.can.ask_sums;
    this.fill("go", previous ? "Begin the round" : "Get the code");
  }

  /** @param {string} query From a link to some rules. */
  #open(query) {
    const { rules, unread } = rulesIn(this.#game, query);
    if (!this.#challenge) this.#seatAllNamedIn(rules);
    this.#show(this.#challenge && !query ? { ...rules, ...this.#game.shared_rules } : rules);
    if (unread.length) toast(`Some of this link could not be read: ${listed(unread)}.`);
  }

  /** @param {Rules} rules With four handicaps, say, they are for four players. */
  #seatAllNamedIn(rules) {
    const { rules: declared, seats } = this.#game;
    const perSeat = Object.keys(declared).filter((name) => declared[name].shape === "per_seat");
    const wanted = Math.max(...perSeat.map((name) => [rules[name]].flat().length));
    while (this.#seats.length < wanted && seats.includes(this.#seats.length + 1)) {
      this.#addSeat({ kind: "here" });
    }
  }

  #keepDraft() {
    const seats = this.#seats.map((seat) => seat.draft);
    const hints = this.get("hints", HTMLInputElement).checked;
    this.#draft.write({ seats, rules: this.#rules, cubes: this.#own.cubes, hints });
  }

  /** @returns {PlanRequest} */
  get #planned() {
    const seats = this.#seats;
    return {
      game: this.#game.name,
      players: seats.length,
      bots: seats.filter((seat) => seat.isBot).length,
      names: seats.map((seat) => seat.label),
      colours: seats.map((seat) => seat.colour || null),
      rules: this.#rules,
      cubes: this.#own.cubes,
    };
  }

  get #seats() {
    return [...this.get("seats").children].filter((child) => child instanceof SeatField);
  }

  /** @returns {Rules} */
  get #rules() {
    return Object.fromEntries([...this.#fields].map(([name, field]) => [name, field.read()]));
  }

  get #freeColour() {
    const taken = this.#seats.map((seat) => seat.colour);
    return catalogue.colours.find((colour) => !taken.includes(colour)) ?? "";
  }

  /** @param {SeatDraft} draft */
  #addSeat(draft) {
    const seat = new SeatField(this.#game, { colour: this.#freeColour, ...draft });
    seat.addEventListener("leave", () => {
      this.#removeSeat(seat);
      this.get("add").focus();
    });
    this.get("add").before(seat);
    return seat;
  }

  /** @param {SeatDraft} draft */
  #seatIfThereIsRoom(draft) {
    if (this.#game.seats.includes(this.#seats.length + 1)) this.#addSeat(draft);
    else toast("Every seat is taken. Remove a player first.");
  }

  /** @param {Person} person They take a seat that nobody has, or else a new one. */
  #seat(person) {
    const empty = this.#seats.find((seat) => seat.isHere && !seat.person && !seat.typedName);
    if (empty) empty.seat(person);
    else this.#seatIfThereIsRoom({ kind: "here", person: person.id });
    this.#show();
    this.#seats
      .find((seat) => seat.person === person)
      ?.get("face")
      .focus();
  }

  /** @param {string} level A tap seats a character, or takes its seat away. */
  #toggle(level) {
    const its = this.#seats.find(({ kind }) => kind === level);
    if (!its) this.#seatIfThereIsRoom({ kind: level });
    else if (this.#seats.length > 1) this.#removeSeat(its);
    this.#show();
  }

  /** @param {SeatField} seat */
  #removeSeat(seat) {
    const gone = this.#seats.indexOf(seat);
    const rules = this.#rules;
    for (const [name, value] of Object.entries(rules)) {
      if (this.#game.rules[name].shape === "per_seat" && Array.isArray(value))
        value.splice(gone, 1);
    }
    seat.remove();
    this.#show(rules);
  }

  /** @param {Event} event */
  #edited({ target }) {
    const edited = this.#seats.find((seat) => seat.contains(/** @type {Node} */ (target)));
    if (target === this.get("theirs")) this.#answered = true;
    // Taking someone's colour gives them a free one.
    for (const seat of this.#seats) {
      if (seat !== edited && seat.colour && seat.colour === edited?.colour) {
        seat.colour = this.#freeColour;
      }
    }
    this.#show();
  }

  #show(wanted = this.#rules) {
    const game = this.#game;
    const seats = this.#seats;
    for (const [number, seat] of seats.entries()) seat.show(number, seats.length > game.seats[0]);
    const unseated = people.filter((one) => !seats.some(({ person }) => person?.id === one.id));
    showPeople(this.get("people"), unseated, (person) => this.#seat(person));
    for (const face of this.get("characters").querySelectorAll("button")) {
      face.setAttribute("aria-pressed", `${seats.some(({ kind }) => kind === face.dataset.level)}`);
    }
    this.#askWhoseGames();
    this.get("how").textContent = howItWillGo(seats);
    this.get("add").hidden = !game.seats.includes(seats.length + 1);

    const names = seats.map((seat) => seat.label);
    for (const [name, field] of this.#fields) field.write(wanted[name], wanted, names);
    const rules = this.#rules;
    this.#tellOfCuts(wanted, rules);
    const unlike = (/** @type {Rules} */ other) =>
      Object.keys(other).filter((name) => !sameRule(rules[name], other[name]));
    for (const [index, preset] of game.presets.entries()) {
      const pressed = unlike({ ...this.#unset, ...preset.rules }).length === 0;
      this.#presets[index].setAttribute("aria-pressed", `${pressed}`);
    }
    for (const [name, { element }] of this.#fields) {
      const pointless = game.rules[name].needs_rivals && seats.length === 1;
      element.hidden = pointless && !unlike(game.defaults).includes(name);
    }
    const inSight = game.presets.slice(0, PRESETS_IN_SIGHT).map((preset) => preset.rules);
    const beyond = (/** @type {Rules} */ preset) =>
      unlike({ ...game.defaults, ...preset }).filter((name) => name !== "invented").length;
    const changed = Math.min(...inSight.map(beyond));
    this.get("changed").textContent = changed ? `· ${changed} changed` : "";
    this.get("link").hidden = unlike(game.defaults).length === 0;
    this.get("refused").hidden = !this.#own.refusal;
    this.#plan.check(this.#planned);
    if (!this.#untouched) this.#keepDraft();
  }

  /** Games played with no name go to a typed name only if the form shows that they will. */
  #askWhoseGames() {
    const here = this.#seats.filter((seat) => seat.isHere);
    const seat = here.find(({ person, typedName }) => typedName && person?.games && !person.name);
    const theirs = this.get("theirs", HTMLInputElement);
    this.get("earlier-field").hidden = !seat;
    if (!this.#answered) theirs.checked = here.length === 1;
    const games = count(seat?.person?.games ?? 0, "game");
    this.fill("earlier-games", `${seat?.typedName} played the ${games} finished here so far`);
  }

  /**
   * One rule may bound another, as a shorter run does a head start.
   * @param {Rules} wanted
   * @param {Rules} rules
   */
  #tellOfCuts(wanted, rules) {
    const entered = (/** @type {RuleValue} */ value) => `${[value].flat().filter(Boolean)}`;
    const cut = Object.keys(rules).filter((name) => entered(rules[name]) !== entered(wanted[name]));
    const titles = cut.map((name) => this.#game.rules[name].title);
    if (cut.length) toast(`${listed(titles)}: cut down to fit this game.`);
  }

  async #start() {
    const own = this.#own;
    await own.reading;
    if (own.refusal) {
      const others = own.cubes ? "the list that you uploaded before" : "our cubes";
      const detail = `${own.refusal} If you start now, the game uses ${others}.`;
      if (!(await confirmed("Your cube list was refused", detail, "Start without it"))) return;
    }
    if (!(await this.#everyoneAgrees())) return;
    const terms = {
      game: this.#game.name,
      rules: this.#rules,
      cubes: own.cubes,
      hints: this.get("hints", HTMLInputElement).checked,
    };
    if (this.#challenge) {
      const title = this.get("name", HTMLInputElement).value.trim();
      const sums = this.#game.can.ask_sums && this.get("sums", HTMLInputElement).checked;
      const round = { ...terms, sums, hold: this.get("hold", HTMLInputElement).checked };
      const after = this.#previous?.id;
      const { id } = await (after
        ? api("POST /challenges/{id}/again", { ...round, id: after })
        : api("POST /challenges", { ...round, title }));
      for (const draft of [this.#draft, challengeDraft(after)]) draft.write(null);
      return go(`/c/${id}`);
    }
    const players = await this.#players();
    const drafts = this.#seats.map(({ kind, colour, typedName, help }, seat) => {
      const { person } = players[seat];
      return { kind, colour, ...(person ? { person } : { name: typedName, help }) };
    });
    remember(playersKey(this.#game), drafts);
    const [only, second] = players.filter(({ person }) => person);
    if (only?.person && !second) choose(only.person);
    await startTable({ ...terms, players, evening: true });
    this.#draft.write(null);
  }

  /** If an invented rule favours someone, the others at this screen are asked first. */
  async #everyoneAgrees() {
    const plan = this.#planned;
    const madeUp = `${this.#rules.invented}` !== "";
    if (!madeUp || this.#seats.filter((seat) => seat.isHere).length < 2) return true;
    const { unfair } = this.#plan.found ?? (await api("POST /plans", plan));
    return !unfair || confirmed("Does everyone agree?", unfair, "We all agree", "Change the rules");
  }

  /** Each name that is new becomes a person. Of two seats with one name, the second is nobody's. */
  async #players() {
    const here = this.#seats.filter((seat) => seat.isHere);
    const alone = here.length === 1;
    if (!me() && here[1] && !here[0].typedName) {
      // A newcomer who types no name still has their games kept.
      await api("POST /people", { name: null });
      await loadPeople();
      here[0].seat(me());
    }
    /** @type {NewSeat[]} */
    const players = [];
    const sameAsEarlier = this.get("theirs", HTMLInputElement).checked;
    for (const { isHere, typedName, person, player } of this.#seats) {
      const sitter = person ?? (isHere && alone ? me() : null);
      const unnamed = sitter?.games && !(person && sameAsEarlier) ? null : sitter;
      const id = typedName && !person?.name ? await findOrAdd(typedName, unnamed) : sitter?.id;
      const free = id && !players.some((one) => one.person === id);
      players.push(free ? { person: id, colour: player.colour } : player);
      if (free && personWith(id)?.help !== player.help) {
        await api("PATCH /people/{id}", { id, help: player.help });
      }
    }
    return players;
  }
}
customElements.define("setup-page", SetupPage);

/** @param {SeatField[]} seats */
function howItWillGo(seats) {
  if (seats.length === 1) return "Add someone, or tap a character. Or start, to play alone.";
  if (seats.every(({ help }) => help === "none")) return "";
  return seats.length === 2 && seats.some(({ isBot }) => isBot)
    ? "A game against one character is for the ladder, so help only makes the board clearer."
    : "Help gives a lead that suits these rules, and a clearer board on that player’s go.";
}

/** @param {GameInfo} game */
const playersKey = (game) => (game.can.seat_bots ? "players" : "pad-players");

/**
 * Give whoever was set up last, for any game, as far as this game has seats for them.
 * @param {GameInfo} game
 * @returns {SeatDraft[]}
 */
function lastPlayers(game) {
  const kinds = ["here", !onSite && "open", ...Object.keys(game.ladder)];
  const last = [recall(playersKey(game))].flat().filter((seat) => kinds.includes(seat?.kind));
  const usual = range(game.can.seat_bots ? 1 : 2).map(() => ({ kind: "here" }));
  /** @type {SeatDraft[]} */
  const drafts = last.length ? last.slice(0, game.seats.at(-1)) : usual;
  // Whoever is playing takes the only seat at this screen, or else a first one that is empty.
  const [first, second] = drafts.filter(({ kind }) => kind === "here");
  const seated = drafts.some(({ person }) => person === me()?.id);
  if (me() && first && !seated && !(second && (first.name || first.person)))
    first.person = me()?.id;
  return drafts;
}
