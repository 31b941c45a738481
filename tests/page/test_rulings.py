"""The log and the card stay true through rulings and changes of seats."""

import pytest
from playwright.sync_api import expect

from tests.page.driver import PHONE
from tests.page.test_together import join

pytestmark = pytest.mark.long

ANN, BO = {"name": "Ann"}, {"name": "Bo"}


def play_while(one, going):
    while going((table := one.table())["view"]):
        move = {"move": table["view"]["legal"][0], "revision": table["revision"]}
        one.api("POST", f"/tables/{one.table_id}/moves", move)


def test_quick_rulings_all_count_in_order_and_have_their_column(person):
    ann = person(PHONE)
    ann.open_table(game="golf", players=[ANN, BO], rules={"spoken": ["Moo"], "pick_up": 4})
    play_while(ann, lambda view: len(view["lengths"]) < 3)
    ann.await_go()
    ann.menu("Enforce a spoken rule")
    ann.button("Ann: up one").dblclick()
    expect(ann.page.locator("move-log li", has_text="went up one")).to_have_count(2)
    ann.press(ann.dialog.locator("[data-part=undo]"))
    ann.press("Ann: up one")
    expect(ann.page.locator("move-log li").nth(1)).to_contain_text("took a ruling back")
    expect(ann.page.locator("move-log li").first).to_contain_text("Ann went up one, by")
    ann.press("Close")
    expect(ann.page.locator("golf-card .host")).to_have_text(["Host", "", "", "+2", ""])
    ann.shot("rulings-card")


def test_whoever_lost_a_seat_is_told_on_their_return_and_shares_its_credit(person):
    ann, bo = person(PHONE), person(PHONE)
    rules = {"holes": 2, "pick_up": 4, "handicaps": [0, 20]}
    ann.open_table(game="golf", players=[ANN, {"open": True}], rules=rules)
    join(bo, ann.table_id, "Bo")
    for _ in range(2):
        for seat, one in enumerate((ann, bo)):
            play_while(one, lambda view, seat=seat: view["turn"] == seat and not view["card"][seat])
    bo.visit()
    expect(ann.page.locator("golf-card [data-where=away]")).to_be_attached()
    ann.api("PUT", f"/tables/{ann.table_id}/seats/1", {"bot": "casual"})
    bo.visit(f"/t/{ann.table_id}")
    expect(bo.page.locator("table-notices")).to_contain_text("Casual bot took over from Bo")
    bo.shot("seat-lost")
    ann.play_to_end()
    expect(ann.dialog).to_contain_text("Bo + Casual bot wins")
    expect(ann.dialog.locator("golf-card")).to_contain_text("Bo + Casual bot")
    ann.shot("shared-credit")


def test_right_to_left_names_keep_their_scores_beside_them(person):
    ann, names = person(PHONE), ["שרה", "דן"]
    rules = {"holes": 1, "pick_up": 4, "handicaps": [3, 20]}
    ann.open_table(game="golf", players=[{"name": name} for name in names], rules=rules)
    play_while(ann, lambda view: not view["over"])
    ann.press("Play again")
    places = """(line, parts) => parts.map(part => {
      const text = line.firstChild, range = new Range(), at = text.data.lastIndexOf(part);
      range.setStart(text, at);
      range.setEnd(text, at + part.length);
      return range.getBoundingClientRect().x;
    })"""
    for start, scores in (("Wins", ["0", "1"]), ("Handicaps", ["3", "20"])):
        line = ann.page.locator(".terms li", has_text=start)
        expect(ann.page.locator(".terms")).to_contain_text("Game 2")
        found = line.evaluate(places, [names[0], scores[0], names[1], scores[1]])
        assert found == sorted(found)


def test_a_rule_that_was_removed_is_not_announced_as_new(person):
    ann = person()
    rules = {"holes": 1, "pick_up": 4, "invented": ["if rolled and odd then free"]}
    ann.open_table(game="golf", players=[ANN], rules=rules)
    play_while(ann, lambda view: not view["over"])
    gone = {"name": "invented", "value": rules["invented"][0], "remove": True}
    ann.api("POST", f"/tables/{ann.table_id}/rematch", {"rule": gone})
    notice = ann.page.locator("[data-part=new-rule]")
    expect(notice).to_contain_text("No longer in force")
    expect(notice).not_to_contain_text("New rule")
