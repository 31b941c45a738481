import re
import socket

import pytest
from playwright.sync_api import expect

from tests.page.driver import PHONE, sensible_move
from tests.server import Server, until

pytestmark = pytest.mark.long

NETWORK_ERRORS = ["net::ERR_", "WebSocket", "409"]


def join(guest, table_id, name):
    guest.visit(f"/t/{table_id}")
    guest.page.get_by_label("Your name").fill(name)
    guest.press("Sit down")
    expect(guest.page.locator("join-form")).to_be_hidden()


@pytest.mark.parametrize(
    ("game", "rules"), [("box", {"size": 3, "run": 3}), ("golf", {"holes": 1, "pick_up": 5})]
)
def test_three_phones_and_a_spectator_through_a_drop_and_a_restart(person, tmp_path, game, rules):
    with Server(tmp_path) as server:
        *players, spectator = everyone = [person(PHONE, server=server) for _ in range(4)]
        ann, bo, cy = players
        for one in everyone:
            one.expected_errors += NETWORK_ERRORS
        ann.open_table(game=game, players=[{"name": "Ann"}, *[{"open": True}] * 2], rules=rules)
        join(bo, ann.table_id, "Bo")
        join(cy, ann.table_id, "Cy")
        spectator.visit(f"/t/{ann.table_id}")
        until(lambda: ann.table()["present"] == [0, 1, 2])

        while not (view := ann.await_go())["over"]:
            for one in everyone:
                one.sees(view["ply"])
            mover, move = players[view["turn"]], sensible_move(view)
            expect(mover.page).to_have_title(re.compile("Your go"))
            expect(spectator.page).not_to_have_title(re.compile("Your go"))
            if view["ply"] == 2:
                dropped = players[(view["turn"] + 1) % 3]
                dropped.context.set_offline(True)
                expect(dropped.page.locator(".trouble")).to_contain_text("Connection lost")
                dropped.shot("offline")
                mover.move(view, move)
                dropped.context.set_offline(False)
                expect(dropped.page.locator(".trouble")).to_be_empty()
            elif view["ply"] == 5:
                server.kill()
                expect(spectator.page.locator(".trouble")).to_contain_text("Connection lost")
                mover.make(view, move)  # it waits, and is played once the server is back
                server.start()
                mover.sees(6)
            else:
                mover.move(view, move)

        for one in everyone:
            expect(one.page.locator("game-result")).to_be_visible()
        players[view["winners"][0]].press("Play again")
        for one in everyone:
            expect(one.page.locator("play-area .terms")).to_contain_text("Game 2")


def test_a_take_back_a_moved_seat_and_a_bot_stepping_in(person, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with Server(tmp_path, "--public-url", f"http://localhost:{port}", port=port) as server:
        ann, bo, tablet = (person(PHONE, server=server) for _ in range(3))
        ann.visit("/new/box")
        ann.add_player(kind="open")
        ann.press("Start the game")
        link = ann.page.get_by_label("Link", exact=True)
        expect(link).to_have_value(re.compile(f"http://localhost:{port}/t/"))
        ann.press("Copy")
        expect(ann.page.locator("#toast")).to_have_text("Link copied.")
        join(bo, ann.table_id, "Bo")

        view = ann.await_go()
        mover, other = (ann, bo) if view["turn"] == 0 else (bo, ann)
        mover.sees(0)
        mover.move(view, "a1")
        mover.menu("Take back my move")
        expect(other.page.locator("table-notices")).to_contain_text("Everyone has seen a1")
        other.shot("take-back")
        other.press("Allow")
        mover.sees(0)

        bo.menu("Players")
        bo.press("Change seat 2, Bo")
        bo.press("Move to another device")
        link = bo.page.get_by_label("Link", exact=True)
        expect(link).to_have_value(re.compile("#seat="))
        tablet.page.goto(link.input_value())
        expect(tablet.page.locator("box-run").last).to_contain_text("You")
        expect(bo.page.locator("box-run").last).to_contain_text("Bo")

        tablet.page.close()
        ann.menu("Players")
        ann.press("Change seat 2, Bo")
        ann.press("Bix")
        expect(bo.page.locator("move-log")).to_contain_text("Bix took over from Bo.")


def test_games_are_still_there_on_another_port(person, tmp_path):
    with Server(tmp_path) as server:
        ann = person(server=server)
        ann.from_home("Golf", "Play a bot")
        expect(ann.visit().page.locator("saved-game")).to_have_count(1)
    with socket.create_server(("127.0.0.1", server.port)), Server(tmp_path) as ann.server:
        ann.visit()
        ann.page.get_by_role("link", name="Resume").click()
        ann.sees()
        view = ann.await_go()
        ann.move(view, sensible_move(view))
