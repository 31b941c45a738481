"""With "Do the sums myself", nothing gives the answer first, and no question goes astray."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.driver import PHONE
from tests.page.test_together import join
from tests.server import until

pytestmark = pytest.mark.long


def learner(person, other, **rules):
    ann = person(PHONE, **{"golf-sums": True, "reader": True})
    ann.open_table(game="golf", players=[{"name": "Ann"}, other], rules=rules)
    return ann


def shoot(one):
    """Play a first shot, and give it once its question is showing."""
    view = one.await_go()
    one.move(view, view["legal"][0])
    expect(one.page.locator("golf-sum")).to_be_visible()
    return [event for event in one.table()["view"]["recent"] if event["type"] == "shot"][-1]


def test_a_hint_names_the_move_and_no_other_number(person):
    ann = learner(person, {"name": "Bo"})
    ann.await_go()
    ann.press("Hint")
    expect(ann.page.locator("hint-panel")).to_be_visible()
    ann.shot("sums-hint")
    reasons = "all => all.map(button => button.lastChild.textContent)"
    for reason in ann.page.locator("hint-panel li button").evaluate_all(reasons):
        assert re.fullmatch(r"(Place your \d|Roll this one)\D*", reason)
    ann.press("Menu")
    ann.page.get_by_label("Do the sums myself").uncheck()
    expect(ann.page.locator("hint-panel")).not_to_contain_text("The sum is yours")


def test_an_open_question_outlives_a_reload_and_nothing_answers_it(person):
    ann = learner(person, {"name": "Bo"})
    shot, question = shoot(ann), ann.page.locator("golf-sum")
    ann.page.reload()
    expect(question).to_contain_text(f"You needed {shot['before']} and hit {shot['value']}.")
    ann.sees(0)
    ann.press("Hint")
    expect(ann.page.locator("#toast")).to_have_text("First answer the question.")
    ann.press("This hole")
    expect(ann.page.locator("reader-panel")).to_contain_text("Shots so far: none")
    assert not re.search(r"to go|needs|leaves", ann.page.locator("body").inner_text())

    ann.answer(99)
    ann.shot("second-try")
    full_width = "".join(chr(0xFF10 + int(digit)) for digit in str(shot["after"]))
    question.get_by_role("textbox").fill(full_width)
    ann.press("Check")
    expect(ann.page.locator("#voice")).to_contain_text("Right.")
    ann.sees(1)
    ann.page.reload()
    ann.sees(1)
    expect(question).to_be_hidden()


def test_a_reload_asks_though_the_others_have_played_on(person):
    ann, bo = learner(person, {"open": True}, pick_up=4), person()
    join(bo, ann.table_id, "Bo")

    def play_while(seat, one):
        while (table := one.table())["view"]["turn"] == seat:
            move = {"move": table["view"]["legal"][0], "revision": table["revision"]}
            one.api("POST", f"/tables/{one.table_id}/moves", move)

    play_while(1, bo)
    shot = shoot(ann)
    play_while(0, ann)
    play_while(1, bo)
    ann.page.reload()
    expect(ann.page.locator("golf-sum")).to_contain_text(f"You needed {shot['before']} and")
    ann.answer(shot["after"])
    ann.sees(ann.table()["view"]["ply"])


@pytest.mark.parametrize("reload", [False, True])
def test_a_take_back_drops_the_question(person, reload):
    ann = learner(person, {"name": "Bo"})
    shoot(ann)
    if reload:
        ann.page.reload()
        expect(ann.page.locator("golf-sum")).to_be_visible()
    ann.menu("Take back my move")
    expect(ann.page.locator("golf-sum")).to_be_hidden()
    expect(ann.page.locator("move-log")).to_contain_text("took a move back")
    expect(ann.page.locator("#voice")).not_to_contain_text("placed")
    ann.answer(shoot(ann)["after"])
    ann.sees(1)


def entrant(person):
    """A teacher, and a child who owes the sum for a first shot."""
    teacher, ann = person(), person(PHONE)
    challenge = teacher.api("POST", "/challenges", {"game": "golf", "sums": True})["id"]
    ann.visit(f"/t/{ann.api('POST', f'/challenges/{challenge}/join', {'name': 'Ann'})['id']}")
    return teacher, ann, shoot(ann)


def asks_and_plays_on(one, shot):
    expect(one.page.locator("golf-sum")).to_contain_text(f"You needed {shot['before']} and")
    one.answer(shot["after"])
    one.sees(1)
    shoot(one)


def test_a_sum_that_is_owed_moves_with_its_seat(person):
    _, ann, shot = entrant(person)
    code = ann.api("POST", f"/tables/{ann.table_id}/seats/0/handover")["code"]
    asks_and_plays_on(person(PHONE).visit(f"/t/{ann.table_id}#seat={code}"), shot)


def test_whoever_takes_an_open_seat_is_asked_its_sum_and_has_not_seen_the_answer(person):
    teacher, ann, shot = entrant(person)
    table = ann.table_id
    ann.visit()
    until(lambda: not teacher.api("GET", f"/tables/{table}")["present"])
    teacher.api("PUT", f"/tables/{table}/seats/0", {})
    again = person(PHONE).visit(f"/t/{table}")
    again.sees(0)
    again.press("Sit down")
    again.dialog.get_by_role("textbox").fill("Ann")
    again.page.keyboard.press("Enter")
    asks_and_plays_on(again, shot)


def test_an_answer_whose_reply_was_lost_keeps_the_second_try(person):
    _, ann, shot = entrant(person)
    ann.expected_errors.append("ERR_FAILED")
    ann.page.route("**/sum", lambda route: (route.fetch(), route.abort()), times=1)
    ann.answer(99)
    until(lambda: ann.table()["sum"]["tried"])
    expect(ann.page.locator("golf-sum [data-part=again]")).not_to_be_empty()
    ann.press("Check")
    expect(ann.page.locator("golf-sum")).to_contain_text("Not 99. Try once more.")
    ann.answer(99)
    expect(ann.page.locator("golf-sum")).to_contain_text(f"= {shot['after']}")
