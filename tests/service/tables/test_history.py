"""Moves and wins stay with the people who made them, and nobody is taken for anyone else."""

import json

import pytest

import cubebag
from tests.cli.commands import run
from tests.server import until
from tests.support import case
from tests.web.client import ANN, OPEN, Seat


def review(seat, query=""):
    answer = until(lambda: (got := seat.ask("GET", f"/review{query}")).status_code != 202 and got)
    return [verdict["text"] for verdict in answer.json()["moves"]]


def movers(snapshot):
    return [line["name"] for line in snapshot["log"]]


@pytest.fixture
def changed_hands(http):
    """A finished game of Box. Cy took over Player 2's seat for its last move, and won."""
    record = case("standard/box-two")
    host = Seat.create(http, record={**record, "moves": record["moves"][:-1]})
    host.ask("PUT", "/seats/1", {}).raise_for_status()
    assert set(movers(host.now)) == {"Player 1", "Player 2"}
    host.guest("Cy").play(record["moves"][-1]).raise_for_status()
    return host


def test_old_moves_keep_their_player_in_the_log_the_review_and_the_file(changed_hands, tmp_path):
    host = changed_hands
    assert movers(host.now)[-3:] == ["Player 2", "Player 1", "Cy"]
    assert "Cy" not in movers(host.ask("GET", "?at=30").json())
    texts = review(host)
    assert [text.split()[0] == "Cy" for text in texts] == [False] * 81 + [True]
    record = host.ask("GET", "/record").json()
    assert movers(Seat.create(host.http, record=record).now) == movers(host.now)
    assert [verdict["text"] for verdict in cubebag.review(record)["moves"]] == texts
    (tmp_path / "game.json").write_text(json.dumps(record))
    told = run("replay", tmp_path / "game.json").out.splitlines()
    assert sum(line.startswith("Cy kept") for line in told) == 1


def test_a_move_made_again_after_a_take_back_is_the_newcomers(http):
    host = Seat.create(http, "box")
    host.play()
    host.play()
    first = host.now["log"][0]["seat"]
    host.ask("PUT", f"/seats/{1 - first}", {})
    cy = host.guest("Cy")
    cy.post("/take-back")
    host.post("/take-back/answer", agree=True)
    assert movers(cy.play().json())[-1] == "Cy"


def test_a_newcomer_inherits_no_wins_and_a_player_who_returns_has_theirs(changed_hands):
    host = changed_hands.at(changed_hands.post("/rematch").json()["id"])
    for name, tally in (("Di", [0, 0]), ("Cy", [0, 1])):
        assert host.ask("PUT", "/seats/1", {}).json()["tally"] == [0, 0]
        host.guest(name)
        assert (host.now["tally"], host.now["round"]) == (tally, 2)


def test_the_review_addresses_the_seat_that_it_is_asked_to(http):
    host = Seat.create(http, record=case("standard/box-two"))
    plain, addressed = " ".join(review(host)), " ".join(review(host, "?you=0"))
    assert "Player 1's" in plain
    assert "Player 1" not in addressed
    assert (
        addressed.lower() == plain.replace("Player 1's", "your").replace("Player 1", "you").lower()
    )
    assert "You kept" in addressed and "You's" not in addressed


def test_a_terminal_save_keeps_its_tally_on_the_page_and_is_marked_as_from_a_file(http):
    saved = {**case("standard/box-two"), "earlier_winners": [[0], [0, 1]]}
    host = Seat.create(http, record=http.post("/files/record", content=json.dumps(saved)).json())
    assert [host.now[key] for key in ("round", "tally", "from_file")] == [3, [2, 2], True]
    following = host.at(host.post("/rematch").json()["id"]).now
    assert [following[key] for key in ("round", "tally", "from_file")] == [4, [2, 2], False]


@pytest.mark.parametrize("junk", [7, "x", {"a": 1}, [[[]], [{}, 9, True, "0"], None], [["\ud800"]]])
@pytest.mark.parametrize("key", ["earlier_winners", "former_players"])
def test_junk_beside_a_game_counts_for_nothing(http, tmp_path, key, junk):
    text = json.dumps({**case("house/box-quick"), key: junk})
    host = Seat.create(http, record=http.post("/files/record", content=text).json())
    assert sum(host.now["tally"]) == len(host.view["winners"])
    (tmp_path / "game.json").write_text(text)
    result = run("play", tmp_path / "game.json", "--again", typed=["y", "", "quit"])
    assert (result.code, result.err) == (0, "")


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Ann", "Bo"], ["Ann", "Bo"]),
        (["Sam", "sam\u200b "], ["Blue Sam", "Orange sam\u200b"]),
        (["Ann", "YOU"], ["Ann", "Orange “YOU”"]),
        (["\u200b\u2060", "\u3164"], ["Blue player", "Orange player"]),
        (["Wolfeschlegelstein A", "Wolfeschlegelstein B"], None),
        (["Sam", "Sam", "Blue Sam"], ["Blue Sam", "Orange Sam", "Purple Blue Sam"]),
    ],
)
def test_names_that_could_mislead_are_kept_but_told_apart(http, names, labels):
    labels = labels or [f"Blue {names[0]}", f"Orange {names[1]}"]
    host = Seat.create(http, "box", [{"name": name} for name in names])
    now = host.play().json()
    assert [seat["name"] for seat in now["seats"]] == names
    assert now["labels"] == labels
    assert movers(now) == [labels[now["log"][0]["seat"]]]


def test_the_terminal_tells_names_apart_too():
    result = run("play", "box", "--players", "Sam,Sam", typed=["a1", "f6"])
    for said in ("Blue Sam, you need", "Orange Sam, you need"):
        assert said in result.text


def test_two_guests_of_one_name_are_told_apart_before_they_have_colours(http):
    host = Seat.create(http, players=[ANN, OPEN, OPEN, OPEN])
    host.guest("Ann")
    assert host.now["labels"] == ["Player 1 Ann", "Player 2 Ann", "Open seat", "Open seat"]
