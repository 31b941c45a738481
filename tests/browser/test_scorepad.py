import pytest
from playwright.sync_api import expect

import cubebag
from tests.browser.driver import PHONE
from tests.rules.test_scorepad import taps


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
    ann.press(ann.page.get_by_role("link", name="Real cubes"))
    for seat, name in enumerate(["Ann", "Bo"], 1):
        ann.page.get_by_label(f"Player {seat}’s name").fill(name)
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
    for chip in ("the face is", "red", "I take a penalty shot"):
        ann.press(ann.dialog.locator(".words button", has_text=chip))
    expect(ann.dialog).to_contain_text("The scorepad cannot judge")
    expect(ann.button("Add this rule")).to_be_disabled()
