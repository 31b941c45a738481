import pytest
from playwright.sync_api import expect

import cubebag
from tests.page.driver import DESKTOP, PHONE
from tests.scorepad.test_state import taps
from tests.server import until


class Pad:
    def __init__(self, one):
        self.one, self.root = one, one.page.locator("score-pad")
        self.distance = self.root.locator(".distance")

    def tap(self, digits):
        for digit in digits:
            self.one.press(self.one.button(digit, self.root))

    def give_tee_to(self, name):
        if f"{name} to tee off" not in self.root.inner_text():
            self.one.press("Change")
        expect(self.root).to_contain_text(f"{name} to tee off")


@pytest.mark.long
def test_the_sheets_examples_with_undo_the_caddie_and_the_winners_rule(person):
    ann = person(PHONE).visit()
    ann.more("Real cubes")
    for seat, name in enumerate(["Ann", "Bo"], 1):
        ann.change_seat(f"Player {seat}", name)
    ann.press("Three holes")
    ann.press("Start the game")
    expect((pad := Pad(ann)).distance).to_have_text("1?")
    pad.give_tee_to("Ann")
    pad.tap("8")
    expect(pad.distance).to_have_text("18 to go")

    ann.press("Caddie")
    for digit in "997":
        ann.press(ann.button(digit, ann.dialog))
    ann.press("Ask")
    expect(ann.dialog.locator("li").first).to_contain_text("Place your 9")
    expect(ann.dialog).to_contain_text("Rolls are estimates")
    ann.press("Close")

    pad.tap("99" + "986")
    expect(pad.distance).to_have_text("5 past")
    pad.tap("8")
    ann.page.reload()
    expect(pad.distance).to_have_text("3 to go")
    pad.tap("4")
    ann.press("Undo")
    pad.tap("3" + "8" + "864" + "9711")
    ann.page.keyboard.type("0" + "55" + "1")
    expect(pad.root).to_contain_text("Draw 10 new cubes for Bo.")
    pad.tap("9")
    expect(ann.dialog).to_contain_text("Ann wins")
    ann.press("Close")
    ann.press("Undo")
    pad.tap("81")
    expect(ann.dialog).to_contain_text("Ann wins")
    assert ann.table()["view"]["card"] == [[2, 3, 2], [5, 4, 3]]

    ann.press("Make a rule")
    ann.press("Bunker")
    ann.press("Play with this rule")
    expect(pad.root).to_contain_text("Game 2. Wins: Ann 1, Bo 0")
    expect(pad.root).to_contain_text("Bunker")
    ann.visit()
    expect(ann.page.locator("saved-game")).to_have_count(2)


def test_a_whole_round_gives_the_engines_card(person):
    rules = {"holes": 4, "handicaps": [0, 1], "invented": ["if rolled and odd then free"]}
    players = [{"name": "Ann"}, {"name": "Bo"}]
    game, bot = cubebag.new("golf", players, rules, 2), cubebag.bot("golf", "easy", 2)
    while not game.over:
        game.play(bot.choose(game.view()))

    ann = person(PHONE)
    ann.open_table(game="scorepad", players=players, rules=rules)
    (pad := Pad(ann)).give_tee_to(players[game.record()["first"]]["name"])
    for verb, digit in map(str.split, taps(game.view())):
        if verb == "roll":
            ann.press(ann.page.get_by_label("Rolled"))
        pad.tap(digit)
    expect(ann.dialog.locator("golf-card")).to_be_visible()
    kept, real = ann.table()["view"], game.view().to_json()
    assert (kept["card"], kept["scores"]) == (real["card"], real["scores"])


@pytest.mark.long
def test_a_rule_that_it_cannot_judge_is_refused_at_set_up(person):
    ann = person().visit("/new/scorepad?invented=if+face+red+then+free")
    ann.expected_errors.append("422")
    expect(ann.page.locator("plan-note")).to_contain_text("The scorepad cannot judge")
    ann.visit("/new/scorepad").press("Invent a rule")
    for chip in ("More", "the face is", "red", "I take a penalty shot"):
        ann.press(ann.dialog.locator(".words button", has_text=chip))
    expect(ann.dialog).to_contain_text("The scorepad cannot judge")
    expect(ann.button("Add this rule")).to_be_disabled()


def open_pad(person, size=PHONE, **rules):
    ann = person(size)
    ann.open_table(game="scorepad", players=[{"name": "Ann"}], rules=rules)
    (pad := Pad(ann)).tap("9")
    expect(pad.distance).to_have_text("19 to go")
    return ann, pad


def caddies_hand(one):
    one.press("Caddie")
    return one.dialog.locator(".hand button")


@pytest.mark.long
@pytest.mark.parametrize("size", [(360, 640), PHONE, DESKTOP])
def test_the_caddie_follows_the_pad_and_its_keys_stay_put(person, size):
    ann, pad = open_pad(person, size)
    hand, key = caddies_hand(ann), ann.button("5", ann.dialog)
    place = key.bounding_box()
    for digit in "9876543210":
        ann.press(ann.button(digit, ann.dialog))
        assert key.bounding_box() == place
    ann.press("Ask")
    expect(ann.dialog.locator("li").first).to_be_in_viewport()
    ann.shot("caddie-full")
    ann.press("Close")
    pad.tap("9")
    expect(pad.distance).to_have_text("10 to go")
    ann.page.reload()
    expect(caddies_hand(ann)).to_have_text([*"876543210"])
    ann.press("Close")
    ann.press("Undo")
    expect(caddies_hand(ann)).to_have_text([*"9876543210"])
    ann.press("Remove 4")
    ann.press("Close")
    pad.tap("4")
    caddies_hand(ann)
    expect(ann.dialog).to_contain_text("Which cube gave your 4?")
    expect(ann.button("Ask")).to_be_disabled()
    ann.shot("caddie-unsure")
    ann.press("Remove 0")
    ann.page.get_by_label("Give all six faces").check()
    ann.page.keyboard.type("013657" + "924")
    expect(hand).to_have_count(9)
    ann.shot("caddie-whole")


@pytest.mark.long
def test_no_second_tap_on_the_last_shot_reaches_the_result(person):
    ann, pad = open_pad(person, holes=1)
    pad.tap("99")
    expect(pad.distance).to_have_text("1 to go")
    ann.page.clock.install()
    ann.page.clock.pause_at(ann.page.evaluate("Date.now()") / 1000 + 0.2)
    pad.tap("1")
    again = ann.button("Play again").bounding_box()
    for spot in ((again["x"] + 20, again["y"] + 20), (2, 2)):
        ann.page.touchscreen.tap(*spot)
    ann.page.clock.resume()
    ann.press("Close")
    ann.press("Undo")
    expect(pad.distance).to_have_text("1 to go")


@pytest.mark.long
def test_the_screen_stays_awake_while_a_round_is_going(person):
    ann = person(PHONE)
    ann.context.add_init_script("""window.locks = [];
      navigator.wakeLock.request = async () => {
        const lock = { released: false, async release() { lock.released = true } };
        locks.push(lock);
        return lock;
      }""")
    ann.open_table(game="scorepad", players=[{"name": "Ann"}], rules={"holes": 1})

    def held():
        return ann.page.evaluate("locks.filter(lock => !lock.released).length")

    until(lambda: held() == 1)
    Pad(ann).tap("055")
    until(lambda: held() == 0)
