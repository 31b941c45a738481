"""The page keeps moves with their people, and says when something of theirs has gone."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.page.driver import PHONE, sensible_move
from tests.page.test_together import NETWORK_ERRORS, join
from tests.server import Server, until
from tests.support import case

pytestmark = pytest.mark.long

ANN, OPEN = {"name": "Ann"}, {"open": True}


def test_old_moves_stay_with_a_player_who_has_left(person):
    ann = person()
    ann.open_table(game="box", players=[ANN, {"name": "Bo"}])
    for _ in range(2):
        view = ann.await_go()
        ann.move(view, sensible_move(view))
    ann.api("PUT", f"/tables/{ann.table_id}/seats/1", {})
    for _ in range(2):
        log = ann.page.locator("move-log")
        expect(log).to_contain_text("Bo's seat is open")
        expect(log).to_contain_text(re.compile("Bo (kept|discarded)"))
        expect(log).not_to_contain_text(re.compile("Open seat (kept|discarded)"))
        ann.page.reload()


def test_someone_elses_saved_game_is_told_by_name_with_its_tally(person, tmp_path):
    record = {**case("standard/box-two"), "earlier_winners": [[1]]}
    record["players"][0]["bot"] = "casual"
    (tmp_path / "game.json").write_text(json.dumps(record))
    ann = person().visit()
    ann.page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    expect(ann.status).to_have_text("Player 2 wins")
    expect(ann.page.locator("play-area .terms")).to_contain_text("Player 1 0, Player 2 2")


def test_the_review_says_you_where_the_table_does(person):
    ann = person()
    rules = {"holes": 1, "pick_up": 4}
    ann.open_table(game="golf", players=[{"name": "Player 1"}, {"bot": "casual"}], rules=rules)
    ann.play_to_end()
    ann.press(ann.button("Review", ann.dialog))
    expect(ann.page.locator("review-panel course-graph")).to_be_visible()
    mine = next(line["ply"] for line in ann.table()["log"] if line["seat"] == 0 and line["ply"])
    ann.page.get_by_label("Moves played").fill(str(mine - 1))
    expect(ann.page.locator(".verdict")).to_contain_text("Hole 1: you needed")
    expect(ann.page.locator("review-panel")).not_to_contain_text("Player 1")


def test_names_that_could_mislead_are_told_apart(person):
    one = person(PHONE)
    names = ["Sam", "Sam", "You", "\u200b"]
    one.open_table(game="box", players=[{"name": name} for name in names])
    shown = ["Blue Sam", "Orange Sam", "Purple “You”", "Green player"]
    expect(one.page.locator("box-run .name")).to_have_text(shown)
    expect(one.status).to_contain_text(f"{shown[one.await_go()['turn']]}’s go")
    one.shot("alike-names")


def test_a_take_back_can_be_cancelled_by_anyone_and_its_end_is_told(person):
    everyone = ann, bo, cy = [person(PHONE) for _ in range(3)]
    ann.open_table(game="box", players=[ANN, OPEN, OPEN])
    join(bo, ann.table_id, "Bo")
    join(cy, ann.table_id, "Cy")
    view = ann.await_go()
    asker, second, third = (everyone[(view["turn"] + step) % 3] for step in range(3))
    asker.sees(0)
    asker.move(view, "a1")
    asker.sees(1)
    asker.menu("Take back my move")
    third.press("Allow")
    third.press("Cancel")
    expect(asker.page.locator("#toast")).to_contain_text("refused the take-back")
    asker.menu("Take back my move")
    expect(second.button("Allow")).to_be_visible()
    second.move(second.await_go(), "f6")
    expect(asker.page.locator("#toast")).to_contain_text("take-back is off")
    asker.shot("take-back-off")


def test_a_stale_seat_dialog_closes_and_a_replaced_guest_is_told_and_keeps_the_game(person):
    ann, bo = person(), person(PHONE)
    ann.open_table(game="box", players=[ANN, OPEN, OPEN])
    ann.press("Change seat 2, Open seat")
    join(bo, ann.table_id, "Bo")
    expect(ann.page.locator("dialog[open]")).to_have_count(0)
    expect(ann.page.locator("#toast")).to_contain_text("it is now “Bo”")
    ann.press("Change seat 2, Bo")
    ann.press("Bix")
    expect(bo.page.locator("#toast")).to_contain_text("took over from Bo. The seat is no longer")
    expect(bo.visit().page.locator("saved-game")).to_contain_text("Watch")


def test_after_a_restart_the_host_is_told_that_sharing_is_off_and_one_tap_mends_it(
    person, tmp_path
):
    with Server(tmp_path) as server:
        ann = person(server=server)
        ann.expected_errors += NETWORK_ERRORS
        ann.open_table(game="golf", players=[ANN, OPEN])
        ann.press("Turn sharing on")
        until(lambda: "Sharing is on" in server.output)
        url = f"{server.url}/api/tables/{ann.table_id}/join"
        assert ann.context.request.post(url, data={"name": "Bo"}).ok
        ann.sees(0)
        server.kill()
        server.start()
        assert "guests are locked out of 1 unfinished game" in server.output
        notice = ann.page.locator("[data-part=unshared]")
        expect(notice).to_be_visible()
        ann.shot("unshared")
        ann.press("Turn sharing on")
        expect(notice).to_be_hidden()
        assert "Sharing is on" in server.output


def test_a_damaged_game_is_listed_and_can_be_deleted(person, tmp_path):
    with Server(tmp_path) as server:
        ann = person(PHONE, server=server)
        body = {"game": "box", "players": [ANN, ANN]}
        damaged, _ = (ann.api("POST", "/tables", body)["id"] for _ in range(2))
        server.kill()
        with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as db, db:
            db.execute("UPDATE states SET state = '' WHERE id = ?", [damaged])
        server.start()
        expect(ann.visit().page.locator("saved-game")).to_have_count(2)
        ann.shot("damaged")
        ann.press("Delete the damaged game")
        ann.press(ann.button("Delete", ann.dialog))
        expect(ann.page.locator("saved-game")).to_have_count(1)


def test_the_page_sends_its_moves_over_the_socket(person):
    ann, sent = person(), []
    ann.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    ann.open_table(game="box", players=[ANN, {"name": "Bo"}])
    until(lambda: ann.table()["present"])
    ann.move(ann.await_go(), "a1")
    ann.sees(1)
    assert {"move": "a1", "revision": 0} in map(json.loads, sent)


def test_the_guided_game_takes_either_eight(person):
    ann = person(PHONE)
    ann.from_home("Golf", "Learn in two minutes")
    for move in ("place 956087", "place 035781"):
        ann.move(ann.await_go(), move)
    assert ann.table()["view"]["card"][0] == [2]
