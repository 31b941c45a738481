"""`cubebag join`, as the real command against a real server."""

import os
import pickle
import re
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager

import pytest

import cubebag
from cubebag.service.refusals import Refusal
from cubebag.service.tables.gameplay import make_move
from cubebag.terminal.link import Link
from cubebag.terminal.remote import RemoteTable
from tests.cli.commands import COMMAND, run
from tests.server import Server, until
from tests.support import random_cubes
from tests.web.client import ANN, OPEN, Challenge, Seat, http_client

SPY = """
import pickle
class Spy:
    def choose(self, view):
        with open(f"view-{view.ply}.pickle", "wb") as file:
            pickle.dump(view, file)
        return view.legal[-1]
"""


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def http(server):
    with http_client(server) as client:
        yield client


def link(seat):
    return f"{str(seat.http.base_url).removesuffix('/api/')}/t/{seat.id}"


@contextmanager
def joined(seat, *flags):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = os.environ | {"PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"}
    command = [*COMMAND, "join", seat if isinstance(seat, str) else link(seat), *flags]
    with subprocess.Popen(command, encoding="utf-8", env=environment, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def reads(process, text):
    assert any(text in line for line in process.stdout), process.stderr.read()


def types(process, line):
    process.stdin.write(f"{line}\n")
    process.stdin.flush()


def play_until_the_guests_go(host):
    while (view := until(lambda: host.view))["turn"] == 0:
        host.play().raise_for_status()
    return view


@pytest.mark.parametrize(
    ("game", "rules"), [("box", {"size": 4}), ("golf", {"holes": 3, "hand": 3, "pick_up": 8})]
)
def test_an_own_bot_gets_the_very_view_that_a_game_gives(http, tmp_path, game, rules):
    (tmp_path / "spy.py").write_text(SPY)
    cubes = random_cubes(1, 70)
    host = Seat.create(http, game, [{"bot": "random"}, OPEN], rules=rules, cubes=cubes)
    result = run("join", link(host), "--bot", "spy.py:Spy")
    assert (result.code, result.err) == (0, "")
    assert "win" in result.out.splitlines()[-1]
    assert host.now["seats"][1] == {**host.now["seats"][1], "name": "Spy", "bot": "spy.py:Spy"}
    played = cubebag.load(host.ask("GET", "/record").json())
    goes = [ply for ply, seat in enumerate(played.movers) if seat == 1]
    assert len(goes) > 3
    for ply in goes:
        assert pickle.loads((tmp_path / f"view-{ply}.pickle").read_bytes()) == played.at(ply).view()


def test_two_bots_of_one_name_on_one_computer_get_a_seat_each(http):
    host = Seat.create(http, "box", [OPEN, OPEN], rules={"size": 3})
    with ExitStack() as stack:
        first = stack.enter_context(joined(host, "--bot", "casual"))
        reads(first, "Waiting for the other players")
        second = stack.enter_context(joined(host, "--bot", "casual"))
        assert [bot.communicate(timeout=60)[1] for bot in (first, second)] == ["", ""]
    assert host.view["over"]


@pytest.mark.long
def test_a_person_plays_through_a_restart_and_can_come_back_to_their_seat(tmp_path):
    with Server(tmp_path / "data") as server, http_client(server) as http:
        host = Seat.create(http, "box", [ANN, OPEN])
        with joined(host, "--name", "Bo") as bo:
            view = play_until_the_guests_go(host)
            reads(bo, "Take which cube?")
            server.kill()
            types(bo, view["legal"][0])
            reads(bo, "Reconnecting")
            server.start()
            reads(bo, "Waiting for Ann")
            assert host.view["ply"] == view["ply"] + 1
        view = play_until_the_guests_go(host)
        result = run("join", link(host), typed=["c3", "hint", "save", "quit"])
        for said in ("Bo, you need", "it needs three", "Bo took a hint", "waits for the end"):
            assert said in result.text
        assert (result.code, result.text.endswith("takes you back to it.")) == (0, True)


def test_a_person_answers_and_asks_for_a_take_back(http):
    host = Seat.create(http, "box", [ANN, OPEN, OPEN])
    with joined(host, "--name", "Bo") as bo:
        reads(bo, "Waiting for the other players")
        seats = [host, None, cy := host.guest("Cy")]
        while (view := host.view)["ply"] < 3 or view["turn"] != 0:
            if view["turn"] == 1:
                reads(bo, "Take which cube?")
                types(bo, view["legal"][0])
                until(lambda view=view: host.view["ply"] > view["ply"])
            else:
                seats[view["turn"]].play().raise_for_status()
        cy.post("/take-back").raise_for_status()
        reads(bo, "Cy asks to take a move back")
        types(bo, "n")
        reads(bo, "Bo refused the take-back.")
        host.play().raise_for_status()
        reads(bo, "Take which cube?")
        types(bo, "undo")
        reads(bo, "Waiting for an answer")
        for seat in (host, cy):
            seat.post("/take-back/answer", agree=True).raise_for_status()
        reads(bo, "Bo took a move back.")


def test_a_deleted_table_and_a_lost_seat_get_a_sentence(http):
    for change, said in ((("PUT", "/seats/1", {}), "seat has gone"), (("DELETE",), "deleted")):
        host = Seat.create(http, players=[ANN, OPEN, OPEN])
        with joined(host, "--name", "Bo") as bo:
            reads(bo, "Waiting for the other players")
            host.ask(*change).raise_for_status()
            error = bo.communicate(timeout=60)[1]
        assert (bo.returncode, error.count("\n"), said in error) == (2, 1, True)


def test_a_move_for_a_position_that_has_gone_is_not_played(http):
    host = Seat.create(http, "box")
    with closing(RemoteTable(Link.parse(link(host)), host.token, print)) as table:
        revision = table.now["revision"]
        host.play("a1").raise_for_status()
        while table.now["revision"] == revision:
            table.wait()
        with pytest.raises(Refusal, match="changed before that move"):
            table.call(make_move, move="f6", revision=revision)
    assert host.view["ply"] == 1


def test_what_goes_wrong_gets_a_sentence(http, server, tmp_path):
    (tmp_path / "bad.py").write_text("class Bad:\n    def choose(self, view):\n        1 / 0\n")
    waiting = Seat.create(http, players=[{"bot": "casual"}, OPEN])
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        nobody = f"127.0.0.1:{unused.getsockname()[1]}/t/abc"
        for arguments, cause in [
            ([server.url], "is not a table's link"),
            ([f"{server.url}/t/abc"], "no such table"),
            ([f"{server.url}/elsewhere/t/abc"], "Not Found"),
            ([nobody], "Cannot reach cubebag"),
            ([link(Seat.create(http))], "Every seat at this table is taken"),
            ([link(waiting), "--name", "x" * 31], "30 characters"),
            ([link(waiting), "--bot", "exprt"], "Did you mean expert?"),
            ([link(waiting), "--bot", "easy,easy"], "one bot"),
        ]:
            assert run("join", *arguments).refused(cause), cause
    assert waiting.view is None
    assert run("join", link(waiting), "--bot", "bad.py:Bad").refused("raised ZeroDivisionError")


def test_a_challenge_is_entered_by_its_link_and_asks_its_sums_before_it_tells(http, server):
    challenge = Challenge(http, game="golf", rules={"holes": 1, "pick_up": 4}, sums=True)
    address = f"{server.url}/c/{challenge.id}"
    assert run("join", address).refused("needs your name")
    first = run("join", address, "--name", "Ann", typed=["hint", "a", "x", "99"])
    assert "Give a number." in first.out and "Try once more" in first.out
    assert "leaves" not in first.out and " placed " not in first.out
    again = run(
        "join", f"{server.url}/c/{challenge.code.lower()}", "--name", "ann", typed=["98", "quit"]
    )
    assert re.search(r"Not 98\. \d+ − \d = \d+\.", again.out)
    assert run("join", address, "--bot", "casual").code == 0
    rows = [(row["name"], row["finished"], bool(row["sums_missed"])) for row in challenge.rows()]
    assert rows == [("Casual", "yes", False), ("Ann", "no", True)]


def test_once_the_code_has_changed_a_newcomer_is_told_where_to_put_the_new_one(http, server):
    def join(ending, name):
        return run("join", f"{server.url}/c/{ending}", "--name", name, typed=["quit"])

    challenge = Challenge(http, game="golf")
    assert join(challenge.code, "Ann").code == 0
    code = challenge.ask("POST", "/code").json()["code"]
    assert join(challenge.code, "Bo").refused("No challenge has that code")
    assert join(challenge.id, "Bo").refused(f"in the link: {server.url}/c/CODE")
    assert [join(code, "Bo").code, join(code, "Ann").code, join(challenge.id, "Ann").code] == [
        0
    ] * 3
    assert sorted(row["name"] for row in challenge.rows()) == ["Ann", "Bo"]


SUMS = {"game": "golf", "rules": {"holes": 1, "pick_up": 4}, "sums": True}


@pytest.mark.long
def test_a_sum_that_is_answered_while_the_server_is_down_is_asked_no_more(tmp_path):
    with Server(tmp_path / "data") as server, http_client(server) as http:
        challenge = Challenge(http, **SUMS)
        with joined(f"{server.url}/c/{challenge.code}", "--name", "Ann") as ann:
            types(ann, "a")
            for answer, said in (("99", "Try once more"), ("98", " = ")):
                reads(ann, "What is left?")
                server.kill()
                types(ann, answer)
                reads(ann, "Reconnecting")
                server.start()
                reads(ann, said)
            rest = ann.communicate("quit\n", timeout=60)[0]
        assert "What is left?" not in rest and " placed " in rest


def test_a_seat_that_is_taken_over_asks_its_sum_before_it_shows_anything(http, server):
    challenge = Challenge(http, **SUMS)
    ann = challenge.entrant("Ann")
    ann.play()
    ann.holding(challenge.token).ask("PUT", "/seats/0", {}).raise_for_status()
    typed = ["\uff19\uff19", "99", "a", "\uff51"]
    result = run("join", f"{server.url}/c/{challenge.code}", "--name", "Ann", typed=typed)
    before, _, after = result.out.partition("Not 99. Try once more.")
    assert "What is left?" in before and "── Golf" not in before and " placed " not in before
    assert re.search(r"Not 99\. \d+ − \d = ", after) and "Give a number" not in after
    assert ann.view["ply"] == 2


def test_someone_whose_seat_went_to_a_bot_is_told(http):
    host = Seat.create(http, players=[ANN, OPEN, OPEN])
    with joined(host, "--name", "Bo") as bo:
        reads(bo, "Waiting for the other players")
        host.ask("PUT", "/seats/1", {"bot": "casual"}).raise_for_status()
        assert "Your seat has gone to a bot" in bo.communicate(timeout=60)[1]
    host.guest("Cy")
    assert run("join", link(host)).refused("Your seat has gone to a bot")


@pytest.mark.parametrize("end", ["-", "-.", "", ").", "-&fbclid=IwAR0", "-/?utm_source=x"])
def test_a_link_survives_a_message(end):
    table, code = "A" * 15, "b" * 31
    assert Link.parse(f"http://host:8216/t/{table}{end}").table == f"{table}-"
    assert Link.parse(f"http://host/t/{table}-#seat={code}{end}").code == f"{code}-"
    assert Link.parse(f"HOST/C/CDFHJK{end.lstrip('-')}").table == "CDFHJK"
