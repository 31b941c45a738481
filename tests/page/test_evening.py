"""A family's evening has help, fair rules, characters, reading aloud, and uncluttered screens."""

import re

import pytest
from playwright.sync_api import expect

from cubebag import catalogue
from tests.page.driver import PHONE, sensible_move, top_of
from tests.server import until

pytestmark = pytest.mark.long

CONTROLS = """within => [...within.querySelectorAll("a, button, input, select, textarea, summary")]
  .filter(one => one.checkVisibility() && !one.matches(".characters > :not(:first-child)"))
  .filter(one => !one.closest("details:not([open]) > :not(summary)")).length"""

STAND_IN_VOICE = """
window.heard = [];
const voices = [
  { name: "Far away", lang: "en-GB", localService: false, default: true },
  { name: "Here", lang: "en-US", localService: true, default: false },
];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices.slice(0, window.voicesHere ?? 2),
  cancel() {},
  speak: ({ text, voice }) => heard.push(voice.localService ? text : `SENT AWAY: ${text}`),
}});
"""
QUICK = "size=4&run=5"
# Under these rules blue wins 5 to 0, whatever the stack holds.
ONE_SIDED = "invented=if+player+blue+then+gain&invented=if+player+orange+then+lose"


def controls(locator):
    return locator.evaluate(CONTROLS)


def family(one, *names):
    for name in names:
        one.api("POST", "/people", {"name": name})


def seat_all(one, *names):
    for name in names:
        one.press(one.button(name, one.page.get_by_role("group", name="People")))


def finish(one):
    """Play the rest of a game without the board, and wait for its result."""
    while not (now := one.table())["view"]["over"]:
        if not now["seats"][now["view"]["turn"]]["bot"]:
            move = {"move": sensible_move(now["view"]), "revision": now["revision"]}
            one.api("POST", f"/tables/{one.table_id}/moves", move)
    expect(one.page.locator("game-result")).to_be_visible()
    return now


def next_game(one, press):
    before = one.table_id
    press()
    one.page.wait_for_url(lambda url: before not in url)
    one.sees(0)


def test_home_set_up_and_a_result_have_few_controls(person):
    ann = person(PHONE).visit()
    assert controls(ann.page.locator("home-page")) <= 14
    ann.shot("home-new")
    family(ann, "Ann", "Bo", "Cy")
    for game in ("box", "golf"):
        ann.visit(f"/new/{game}")
        seat_all(ann, "Bo", "Cy")
        expect(ann.page.locator("seat-field")).to_have_count(3)
        assert controls(ann.page.locator("setup-page")) <= 15
    ann.press("Three holes")
    ann.press("Start the game")
    ann.sees()
    now = finish(ann)
    assert controls(ann.dialog) <= 5
    expect(ann.dialog).not_to_contain_text("House rules")
    for word in filter(None, now["ending"]["kind_words"]):
        expect(ann.dialog).to_contain_text(word)
    ann.shot("result-golf")
    ann.page.keyboard.press("Escape")
    ann.visit()
    expect(ann.page.locator("header .person")).to_be_visible()
    assert controls(ann.page.locator("home-page")) <= 14
    ann.press(ann.page.get_by_role("link", name="Puzzles"))
    expect(ann.page.locator("practice-page play-area")).to_be_visible(timeout=120_000)


def test_help_is_one_tap_is_remembered_and_follows_the_evening_from_box_to_golf(person):
    ann = person(PHONE)
    family(ann, "Ann", "Bo", "Cy")
    ann.visit(f"/new/box?{QUICK}")
    seat_all(ann, "Bo", "Cy")
    ann.press("No help for Cy")
    ann.press("A little help for Cy")
    expect(ann.page.locator("plan-note")).to_contain_text("About")
    expect(ann.page.locator("plan-note .warning")).to_be_empty()
    ann.shot("set-up-three")
    ann.page.reload()
    ann.press("Start the game")
    ann.sees()
    assert ann.await_go()["rules"]["head_start"] == [0, 0, 4]
    for _ in range(3):
        view = ann.await_go()
        if view["over"]:
            break
        showing = [face for faces in view["showing"].values() for face in faces.values()]
        marked = showing.count(view["needs"][2]) if view["turn"] == 2 else 0
        expect(ann.page.locator(".face.wanted")).to_have_count(marked)
        ann.move(view, sensible_move(view))
    tally = finish(ann)["tally"]
    ann.shot("result-box")

    next_game(ann, lambda: ann.more("Play Golf next"))
    now = ann.table()
    assert (now["game"], now["tally"], now["view"]["rules"]["handicaps"]) == (
        "golf",
        tally,
        [0, 0, 7],
    )
    while (view := ann.await_go())["turn"] != 2:
        expect(ann.page.locator("golf-hand .faces:visible")).to_have_count(
            len(view["hands"][view["turn"]])
        )
        ann.move(view, sensible_move(view))
    ann.press(ann.page.locator("golf-hand button").first)
    expect(ann.page.locator("golf-hand .faces:visible")).to_have_count(1)
    ann.shot("quieter-hand")
    expect(ann.visit("/new/golf").button("A lot of help for Cy")).to_be_visible()
    ann.press("Start the game")
    ann.sees()
    assert ann.table()["tally"] == tally


def test_a_rigged_rule_is_named_asked_about_and_crossed_out_and_help_is_offered(person):
    ann = person(PHONE)
    family(ann, "Ann", "Bo")
    ann.visit(f"/new/box?{QUICK}&{ONE_SIDED}&streak=true")
    seat_all(ann, "Bo")
    expect(ann.page.locator("plan-note")).to_contain_text("These rules favour Ann")
    ann.shot("set-up-unfair")
    ann.press("Start the game")
    ann.press("We all agree")
    ann.sees()
    assert finish(ann)["view"]["scores"] == [5, 0]
    next_game(ann, lambda: ann.press("Play again"))
    assert finish(ann)["view"]["scores"] == [5, 0]
    expect(ann.dialog).to_contain_text("Wins in 2 games: Ann 2")
    expect(ann.dialog).not_to_contain_text(re.compile(r"\b0 (cube|win)"))
    for colour in ("blue", "orange"):
        cross = ann.dialog.get_by_role("button", name=f"Remove: If I am {colour}")
        ann.press(cross)
        expect(cross).to_be_hidden()
    ann.shot("result-offer")
    ann.press("Give Bo a little help")

    ann.press("Make a rule")
    maker = ann.page.locator("rule-maker")
    for chip in ("I am …", "blue", "I move on a number"):
        for choice in maker.locator("button").all():
            assert choice.locator("svg, .face, .rule-spot").count(), choice.inner_text()
        ann.shot(f"maker-{chip[:4]}")
        ann.press(ann.button(chip, maker))
    expect(maker).to_contain_text("These rules favour Ann")
    ann.shot("maker-unfair")
    next_game(ann, lambda: ann.press("Play with this rule"))
    expect(ann.page.locator("table-notices")).to_contain_text("Bo, will you play it?")
    expect(ann.button("Take")).to_be_disabled()
    ann.shot("asking")
    ann.page.reload()
    ann.press("Not this rule")
    expect(ann.button("Not this rule")).to_be_hidden()
    rules = ann.table()["view"]["rules"]
    assert (rules["run"], rules["streak"], rules["head_start"]) == (5, True, [0, 3])
    assert rules["invented"] == []


def test_a_guest_is_told_whom_the_rules_favour_before_sitting_down(person):
    ann, bo = person(), person(PHONE)
    players = [{"name": "Ann", "colour": "blue"}, {"open": True}]
    ann.open_table(game="box", players=players, rules={"invented": ["if player purple then lose"]})
    bo.visit(f"/t/{ann.table_id}").page.get_by_role("radio", name="Purple").check()
    expect(bo.page.locator("join-form")).to_contain_text("These rules favour Ann")


class Listener:
    """A child who cannot read. They know buttons by their pictures, and do what they hear."""

    def __init__(self, one):
        self.one, self.page = one, one.page
        one.context.add_init_script(STAND_IN_VOICE)

    @property
    def heard(self):
        return self.page.evaluate("heard")

    def tap_picture(self, selector):
        control = self.page.locator(f"{selector}:visible").first
        expect(control.locator("svg").first).to_be_visible()
        self.one.press(control)

    def follow_the_guide(self):
        while not self.one.await_go()["over"]:
            ply, says = self.one.table()["view"]["ply"], self.one.table()["lesson"]["says"]
            for page in says:
                until(lambda page=page: page in self.heard)
                self.tap_picture("lesson-guide button")
            self.tap_picture("button.suggested")
            until(lambda ply=ply: self.one.table()["view"]["ply"] > ply)


@pytest.mark.parametrize("game", ["Box", "Golf"])
def test_the_guided_game_is_played_by_pictures_and_speech_alone(person, game):
    child = Listener(person(PHONE))
    child.one.visit()
    child.tap_picture(f"game-card[aria-label={game}] [data-part=learn]")
    child.one.sees(0)
    child.tap_picture(".aloud")
    first = child.one.table()["lesson"]["says"][0]
    assert child.heard[0].startswith(first)
    child.page.locator("lesson-guide p").click()
    child.one.shot(f"lesson-{game}")
    child.follow_the_guide()
    until(lambda: any(text.startswith("You win!") for text in child.heard))
    assert not any(text.startswith("SENT AWAY") for text in child.heard)


def test_a_real_game_is_played_by_pictures_and_speech_alone(person):
    child = Listener(one := person(PHONE, aloud=True))
    rules = {"size": 4, "run": 3, "invented": ["if top blue then again"]}
    one.open_table(game="box", players=[{"name": "Ann"}, {"bot": "rung-1"}], rules=rules)
    one.await_go()
    until(lambda: any("If its top is blue" in text for text in child.heard))
    while not (view := one.await_go())["over"]:
        colour, digit = until(
            lambda: re.search(r"Your go: find (\w)\w+ (\d)", child.heard[-1])
        ).groups()
        seen = {column: view["showing"][top_of(view, column)].values() for column in view["legal"]}
        assert view["needs"][0] == colour + digit
        one.tap_cube(top_of(view, max(seen, key=lambda column: colour + digit in seen[column])))
        child.page.evaluate("heard.push('')")
        child.tap_picture("button[data-part=take]")
        until(lambda view=view: one.table()["view"]["ply"] > view["ply"])
    until(lambda: re.search("win", child.heard[-1]))


def test_a_device_with_no_voice_of_its_own_says_so_and_sends_nothing(person):
    child = Listener(person(PHONE))
    child.one.context.add_init_script("window.voicesHere = 1")
    child.one.from_home("Box", "Learn in two minutes")
    child.one.press("Read aloud")
    expect(child.page.locator("#toast")).to_contain_text("no English voice of its own")
    assert child.heard == []


def test_a_result_alone_says_that_more_is_coming(person):
    ann, held = person(PHONE), []
    ann.page.route("**/result", lambda route: held.append(route))
    ann.from_home("Golf", "Today’s")
    finish(ann)
    expect(ann.dialog).to_contain_text("Seeing how you did…")
    ann.shot("result-day-waiting")
    until(lambda: ann.page.title() and held)  # Playwright hears of a request only during a call.
    held[0].continue_()
    expect(ann.dialog).to_contain_text("Bix")
    expect(ann.dialog).not_to_contain_text("Seeing how you did…")


def test_todays_ends_with_the_streak_a_grid_and_the_phones_own_sheet(person):
    ann = person(PHONE)
    ann.context.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    ann.from_home("Golf", "Today’s")
    finish(ann)
    for words in ("Bix", "A streak begins!", "The next deal comes at midnight"):
        expect(ann.dialog).to_contain_text(words)
    expect(ann.dialog).not_to_contain_text("lost to mistakes")
    assert controls(ann.dialog) <= 5
    ann.shot("result-day")
    ann.press("Share")
    shared = ann.page.wait_for_function("window.shared").json_value()
    assert shared["url"] == f"{ann.server.url}/"
    assert len(re.findall("[🟦🟩🟨🟥]", shared["text"])) == 9


@pytest.mark.parametrize("game", ["box", "golf"])
def test_a_review_leads_with_your_own_choices_and_marks_what_you_played(person, game):
    ann = person(PHONE)
    rules = {"box": {"size": 4, "run": 5}, "golf": {"holes": 3, "pick_up": 5}}[game]
    ann.open_table(game=game, players=[{"name": "Ann"}, {"bot": "rung-1"}], rules=rules)
    while not (view := ann.await_go())["over"]:
        shunned = sensible_move(view)
        move = next((one for one in view["legal"] if one != shunned), shunned)
        body = {"move": move, "revision": ann.table()["revision"]}
        ann.api("POST", f"/tables/{ann.table_id}/moves", body)
    ann.shot(f"result-rung-{game}")
    ann.press(ann.button("Review", ann.dialog))
    choices = ann.page.locator("review-panel [data-part=points] button")
    choices.first.wait_for(timeout=120_000)
    assert all(text.endswith("· You") for text in choices.all_inner_texts())
    expect(ann.page.locator(".face.played, [data-played$=ed]").first).to_be_attached()
    expect(ann.page.locator("review-panel [data-part=luck]")).to_contain_text(
        re.compile("Luck|usual")
    )
    ann.shot(f"review-{game}")


def test_names_that_begin_alike_are_never_cut(person):
    names = ["Alexandria B", "Alexandria C"]
    for game in ("box", "golf"):
        one = person((360, 640))
        one.open_table(game=game, players=[{"name": name} for name in names])
        one.sees(0)
        shown = one.page.locator("play-area .name:visible", has_text="Alexandria")
        assert {text.strip() for text in shown.all_inner_texts()} == set(names)
        assert shown.evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")
        one.shot(f"alike-{game}")


HEARD_AND_FELT = """
window.made = { knocks: 0, ticks: 0 };
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...when) {
  made.knocks += 1;
  start.apply(this, when);
};
navigator.vibrate = () => (made.ticks += 1);
"""


@pytest.mark.parametrize(
    ("sound", "motion", "heard", "felt"),
    [
        (True, "no-preference", True, True),
        (True, "reduce", True, False),
        (False, None, False, False),
    ],
)
def test_a_roll_is_heard_and_felt_unless_it_is_muted(person, sound, motion, heard, felt):
    ann = person(PHONE, sound=sound)
    ann.context.add_init_script(HEARD_AND_FELT)
    ann.page.emulate_media(reduced_motion=motion)
    ann.open_table(game="golf", players=[{"name": "Ann"}])
    view = ann.await_go()
    ann.move(view, f"roll {view['hands'][0][0]}")
    ann.sees(1)
    made = ann.page.evaluate("made")
    assert (made["knocks"] >= 8, made["ticks"] > 0) == (heard, felt)


def test_every_hole_of_a_round_looks_different(person):
    ann, skies = person(PHONE), {}
    ann.open_table(game="golf", players=[{"name": "Ann"}], rules={"pick_up": 4})
    while not (view := ann.await_go())["over"]:
        sky = ann.page.locator("golf-fairway").evaluate("fairway => fairway.style.background")
        skies[len(view["lengths"])] = sky
        move = {"move": sensible_move(view), "revision": ann.table()["revision"]}
        ann.api("POST", f"/tables/{ann.table_id}/moves", move)
    assert len(set(skies.values())) == 9


def test_a_character_reacts_to_a_block_and_then_keeps_quiet(person):
    """The guided game's stack has a lucky gamble at move 3, and a block at move 5."""
    ann, script = person(PHONE, pace="quick"), catalogue.dealt("box").lesson.record
    players = [script["players"][0], {"name": "Pip", "colour": "orange", "bot": "rung-1"}]
    ann.open_table(record={**script, "players": players, "moves": script["moves"][:4]}, pace=5)
    ann.move(ann.await_go(), script["moves"][4])
    expect(ann.page.locator(".rival b")).to_have_text("Oh, bother.")
    ann.shot("reaction")
    expect(ann.page.locator(".rival b")).to_have_count(0)


def test_a_cube_can_be_chosen_while_a_character_is_still_moving(person):
    ann = person(PHONE, pace="relaxed")
    ann.open_table(game="box", players=[{"name": "Ann"}, {"bot": "rung-1"}])
    view = ann.await_go()
    ann.move(view, view["legal"][0])
    until(lambda: ann.table()["view"]["ply"] == view["ply"] + 2)
    ann.page.locator(".viewport").press("n")
    assert ann.page.locator("play-area").get_attribute("data-ply") != str(view["ply"] + 2)
    expect(ann.page.locator(".face.chosen").first).to_be_attached()
