"""Memory, limits, powers, targets and `say`, from the rule maker to the table."""

import re

import pytest
from playwright.sync_api import expect

from cubebag.catalogue import GAMES
from tests.box import positions as box
from tests.golf import positions as golf
from tests.page.driver import PHONE
from tests.page.test_access import axe_violations, layout_problems
from tests.page.test_invented import TWO, chip, choose

pytestmark = pytest.mark.long

WIDE = (1440, 900)
THREE = [*box.PLAYERS, {"name": "Cy", "colour": "green"}]
HANDS = ["413245 513245 113245 013245", "113245 213245 313245 713245"]
LISTEN = """
window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ localService: true, lang: "en-GB" }],
  speak: ({ text }) => heard.push(text),
  cancel() {},
}});
"""


def card(one, name):
    return one.page.locator("power-cards").get_by_role("button", name=name)


def use(one, name, choice="Use it"):
    one.press(card(one, name))
    expect(one.page.locator("dialog.arriving")).to_have_count(0)
    one.press(choice)


def test_a_winner_builds_a_power_by_taps_and_uses_it_in_the_next_game(person):
    ann = person(PHONE)
    ann.open_table(game="golf", players=TWO, rules={"holes": 1, "pick_up": 4})
    ann.play_to_end()
    ann.press("Make a rule")
    expect(ann.page.locator("rule-maker button:visible")).to_have_count(24)
    ann.shot("parts-maker-open")
    for name in ("Any time I choose", "I may take my last shot back"):
        chip(ann, name)
    expect(ann.page.locator("rule-maker plan-note")).to_contain_text("Comes up")
    ann.shot("parts-maker-power")
    ann.press("Play with this rule")
    expect(card(ann, "Mulligan 1 left")).to_be_visible()
    view = ann.await_go()
    ann.press(card(ann, "Mulligan"))
    expect(ann.dialog).to_contain_text("It is not the moment")
    ann.page.keyboard.press("Escape")
    ann.move(view, view["legal"][0])
    ann.page.reload()
    ann.sees(1)
    ann.shot("parts-power-ready")
    use(ann, "Mulligan")
    ann.sees(2)
    expect(ann.status).to_contain_text(f"{view['distance']} · shot 2 (0 on the card)")
    expect(card(ann, "Mulligan none left")).to_be_visible()
    ann.shot("parts-power-used")


def test_each_part_is_one_chip_on_a_whole_sentence(person):
    ann = person(PHONE).visit("/new/box")
    ann.press("Bix")
    ann.press("Invent a rule")
    sentence = ann.page.locator("rule-maker .sentence")
    chip(ann, "I keep the cube")
    expect(sentence.locator(".option")).to_have_count(0)
    chip(ann, "I miss a go")
    expect(sentence.locator(".option")).to_have_text(
        ["last time", "if I choose", "only once", "who?"]
    )
    ann.shot("parts-maker-chips")
    for name in ("if I choose", "once a game", "3 times a game", "who?"):
        chip(ann, name)
    ann.shot("parts-maker-who")
    for choice in ann.page.locator("rule-maker button:visible").all():
        assert choice.locator("svg, .face, .rule-spot").count(), choice.inner_text()
    chip(ann, "the rival with the most")
    ann.press("Add this rule")
    ann.press("Invent a rule")
    for name in ("I take a wildcube", "the game says “…”"):
        chip(ann, name)
    ann.page.get_by_label("Your words").fill('<b>$& "Moo" then</b>')
    ann.shot("parts-maker-say")
    ann.page.keyboard.press("Enter")
    chip(ann, "only once")
    ann.press("Add this rule")
    ann.press("Start the game")
    ann.sees()
    assert ann.table()["view"]["rules"]["invented"] == [
        "if last kept then may miss on leader 3 times",
        'if wild then say "<b>$& ”Moo” then</b>" once',
    ]


@pytest.mark.parametrize("name", GAMES)
def test_the_page_reads_writes_and_words_a_line_as_the_server_does(person, name):
    words = GAMES[name].rules.words()
    odd = 'if not last last odd and last number 7-9 then say "a then b and {} $&" 42 times'
    aimed = [
        f"may {e.name} on {t.name}" for e in words.effects if e.aimed for t in words.targets[:3]
    ]
    lines = [*words.surprises, odd, *aimed]
    found = (
        person()
        .visit()
        .page.evaluate(
            """async ([words, lines]) => {
          const { cardOf, draftOf, lineOf } = await import("./static/invent/lines.js");
          return lines.map((line) => [lineOf(draftOf(words, line)), cardOf(words, line).sentence]);
        }""",
            [GAMES[name].rules.declaration("invented").to_json()["words"], lines],
        )
    )
    assert found == [[line, words.read(line).sentence] for line in lines]


@pytest.mark.parametrize("size", [PHONE, WIDE])
def test_a_hint_points_at_a_power_which_is_played_on_a_rival_by_keyboard(person, size):
    ann = person(size, pace="quick")
    rules = {"invented": ["may swap on anyone", "may again 3 times"], "head_start": [1, 4, 9]}
    ann.open_table(record=box.position(None, rules, THREE).record())
    ann.await_go()
    ann.press("Hint")
    expect(ann.page.locator("hint-panel")).to_contain_text("you go from 1 to 9")
    expect(card(ann, "Swap")).to_have_class(re.compile("suggested"))
    ann.shot("parts-box-hint")
    card(ann, "Swap").focus()
    ann.page.keyboard.press("Enter")
    expect(ann.dialog.get_by_role("button", name="Use it on Bo")).to_be_focused()
    ann.shot("parts-box-rival")
    ann.page.keyboard.press("Tab")
    ann.page.keyboard.press("Enter")
    ann.sees(1)
    assert ann.table()["view"]["scores"] == [9, 4, 1]
    expect(ann.page.locator("move-log li").first).to_contain_text("Ann swapped scores with Cy")


def test_a_child_is_asked_a_times_table_and_the_fairway_shows_it(person):
    ann = person(PHONE, **{"golf-sums": True})
    rules = {"invented": [GAMES["golf"].rules.words().shelf["Times table"]], "long_holes": [1]}
    ann.open_table(record=golf.position(HANDS, 3, ["place 413245"], **rules).record())
    ann.await_go()
    use(ann, "Times table")
    expect(card(ann, "In use")).to_be_visible()
    ann.move(ann.await_go(), "place 513245")
    expect(ann.page.locator("golf-sum")).to_contain_text("What is 4 × 5?")
    ann.shot("parts-times-sum")
    ann.answer(20)
    ann.sees(3)
    expect(ann.page.locator("golf-fairway .line li").last).to_contain_text("×")


@pytest.mark.parametrize("size", [PHONE, WIDE])
def test_previews_allow_for_a_power_and_a_review_points_at_one(person, size):
    ann = person(size, pace="quick")
    rules = {"invented": ["may multiply", "may gimme"], "long_holes": [1]}
    ann.open_table(record=golf.position(HANDS, 0, ["place 413245", "use 1"], **rules).record())
    view = ann.await_go()
    choose(ann, "513245")
    expect(ann.page.locator("[data-part=place]")).to_contain_text("in, for")
    ann.shot("parts-times-preview")
    ann.move(view, "place 513245")
    ann.sees(3)
    use(ann, "Gimme")
    ann.press(ann.button("Review", ann.dialog))
    expect(ann.page.locator("review-panel")).to_contain_text("Using your gimme power was")
    expect(card(ann, "Gimme")).to_have_class(re.compile("suggested"))
    ann.shot("parts-review")


@pytest.mark.parametrize("size", [PHONE, WIDE])
def test_words_are_shown_and_heard_and_the_host_acts_on_them_in_two_taps(person, size):
    ann = person(size)
    ann.context.add_init_script(LISTEN)
    rules = {"invented": ['if discarded then say "<i>Moo</i> like a cow"'], "head_start": [2, 1]}
    ann.open_table(record=box.position(None, rules).record())
    ann.move(ann.await_go(), "a1")
    banner = ann.page.locator("say-banner")
    expect(banner).to_contain_text("<i>Moo</i> like a cow")
    assert ann.page.evaluate("heard") == ["<i>Moo</i> like a cow"]
    ann.page.reload()
    expect(banner).to_be_visible()
    ann.shot("parts-say")
    ann.press("Make something happen")
    ann.shot("parts-by-hand")
    ann.press("Miss a go")
    expect(ann.page.get_by_role("img", name="goes to miss: 1")).to_be_visible()
    ann.press(ann.page.locator("box-run").last)
    ann.press("Swap with the top rival")
    expect(ann.page.locator("move-log li").first).to_contain_text("Bo swapped scores, by the host")
    ann.press("Rule on Bo")
    ann.press("End the game")
    expect(ann.dialog).to_contain_text("The scores as they stand")
    ann.press("End the game")
    expect(ann.page.locator("game-result")).to_contain_text("The host ended the game")
    ann.page.keyboard.press("Escape")
    ann.press("Undo my ruling")
    expect(ann.status).to_contain_text("Bo’s go")
    ann.move(ann.await_go(), "f1")


def test_the_pad_has_powers_words_and_rulings(person):
    ann = person(PHONE)
    rules = {"invented": ["may multiply", 'if number 4 then say "Fore!"']}
    ann.open_table(game="scorepad", players=TWO, rules=rules)
    for digit in "64":
        ann.press(digit)
    expect(ann.page.locator("say-banner")).to_contain_text("Fore!")
    ann.shot("parts-pad")
    use(ann, "Multiply")
    expect(card(ann, "In use")).to_be_visible()
    ann.press("3")
    expect(ann.page.locator("score-pad .about")).to_contain_text("total 12")
    ann.press("Rule on Bo")
    ann.press("Take a penalty shot")
    expect(ann.page.locator("move-log li").first).to_contain_text("Bo took a penalty shot")


def test_on_the_site_a_bot_and_a_hint_understand_powers(person, host):
    ann = person(PHONE, server=host).visit().started()
    lines = ["may multiply", "may mulligan", "if same and last odd then free once"]
    record = golf.position(HANDS, 0, ["place 413245"], invented=lines, long_holes=[1]).record()
    record["players"][1]["bot"] = "expert"
    ann.open_table(record=record)
    ann.await_go()
    ann.press("Hint")
    expect(ann.page.locator("hint-panel")).to_contain_text("your 5 holes out", timeout=60_000)
    use(ann, "Multiply")
    ann.sees(2)
    ann.move(ann.await_go(), "place 513245")
    expect(ann.page.locator("game-result")).to_be_visible(timeout=60_000)


def test_cards_words_and_rulings_fit_a_small_phone_with_large_text_and_pass_axe(person):
    ann = person(PHONE, "light")
    lines = ["may swap on anyone", "may again", "may pass", f'if discarded then say "{"o" * 60}"']
    ann.open_table(record=box.position(None, {"invented": lines}, THREE, ["a1"]).record())
    expect(ann.page.locator("say-banner")).to_be_visible()
    for opener in (None, "Make something happen", card(ann, "Swap")):
        if opener:
            ann.press(opener)
        assert axe_violations(ann) == []
        shapes = ((360, 640), 16), ((844, 390), 16), (PHONE, 32), (PHONE, 16)
        assert not "\n".join(found for shape in shapes for found in layout_problems(ann, *shape))
        ann.page.keyboard.press("Escape")
