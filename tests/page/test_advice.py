"""What the page tells a player about a move, and for how long."""

import pytest
from playwright.sync_api import expect

from tests.box import positions as box
from tests.golf import positions as golf
from tests.page.driver import DESKTOP, PHONE
from tests.page.test_invented import choose

pytestmark = pytest.mark.long

WATER, GIMME = "if overshoots then tee", "if leaves 1 then gimme"


def near_the_flag(one, *lines):
    """Ann needs 3 on a hole of 12, and has chosen a cube that places a 5."""
    hands = ["999999 513246 222222"] * 2
    one.open_table(record=golf.position(hands, 2, ["place 999999"], invented=lines).record())
    one.await_go()
    choose(one, "513246")
    return (one.page.locator(f"[data-part={verb}-odds]") for verb in ("place", "roll"))


def test_a_preview_says_where_the_ball_ends_up_and_on_how_many_faces(person):
    ann = person(PHONE)
    place, roll = near_the_flag(ann, WATER)
    expect(place).to_have_text("leaves 12: Water, back to the tee")
    expect(roll).to_have_text("1 in 6 for a birdie; Water on 3 faces")
    ann.press("Hint")
    expect(ann.page.locator("hint-panel")).to_contain_text("it leaves 12 (Water, back to the tee)")


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_preview_names_each_rule_but_one_that_is_overruled(person, size):
    ann = person(size)
    _, roll = near_the_flag(ann, GIMME, WATER)
    expect(roll).to_have_text("2 in 6 for a birdie; Water on 3 faces; Gimme on 1 face")
    ann.shot("two-rules")


@pytest.mark.parametrize("ruling", ["Ann: up one", "Pass over Ann"])
def test_a_ruling_takes_the_hint_down(person, ruling):
    ann = person(DESKTOP)
    ann.open_table(record=box.position({"f6/6": box.RED_0}, {"spoken": ["No talking"]}).record())
    ann.press("Hint")
    expect(ann.page.locator("hint-panel")).to_contain_text("a sure keep")
    ann.menu("Enforce a spoken rule")
    ann.press(ruling)
    expect(ann.page.locator("hint-panel")).to_be_hidden()
    expect(ann.page.locator(".face.chosen")).to_have_count(0)


def test_boxs_keys_work_after_a_hint(person):
    ann = person(DESKTOP)
    ann.open_table(record=box.position({"f6/6": box.RED_0}).record())
    ann.press("Hint")
    expect(ann.page.locator("hint-panel [aria-pressed=true]")).to_be_focused()
    ann.page.keyboard.type("a1")
    expect(ann.page.locator("[data-part=choice]")).to_contain_text("a1")
    ann.page.keyboard.press("Enter")
    ann.sees(1)
    assert ann.table()["view"]["recent"][0]["column"] == "a1"


@pytest.mark.parametrize(("bo", "ending"), [(1, "is left, so block"), (2, "is left")])
def test_the_heading_says_to_block_only_while_that_can_help(person, bo, ending):
    ann = person(PHONE)
    ann.open_table(record=box.out_of_red_1(bo).record())
    ann.await_go()
    assert ann.status.inner_text().endswith(ending)
