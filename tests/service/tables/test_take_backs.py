import pytest

from tests.server import until
from tests.support import case
from tests.web.client import ANN, OPEN, Seat, refusal


@pytest.fixture
def three(http):
    """Three people at Box, starting with the one who has just made the first move."""
    host = Seat.create(http, "box", [ANN, OPEN, OPEN])
    seats = [host, host.guest("Bo"), host.guest("Cy")]
    first = host.view["turn"]
    seats[first].play("a1").raise_for_status()
    return seats[first:] + seats[:first]


def test_everyone_else_must_agree_and_box_keeps_its_stack(three):
    asker, second, third = three
    seen = asker.view
    assert "a1 (" in asker.post("/take-back").json()["take_back"]["seen"]
    assert refusal(asker.post("/take-back/answer", agree=True)) == (403, "own_request")
    waiting = second.post("/take-back/answer", agree=True).json()
    assert waiting["view"]["ply"] == 1
    done = third.post("/take-back/answer", agree=True).json()
    assert (done["view"]["ply"], done["revision"]) == (0, waiting["revision"] + 1)
    assert "a1 (" in done["notes"][-1]["text"]
    assert asker.play("a1").json()["view"] == seen


def test_one_refusal_ends_the_request(three):
    three[0].post("/take-back")
    after = three[1].post("/take-back/answer", agree=False).json()
    assert (after["take_back"], after["view"]["ply"]) == (None, 1)


def test_a_move_ends_the_request(three):
    three[0].post("/take-back")
    assert three[1].play().json()["take_back"] is None
    assert refusal(three[2].post("/take-back/answer", agree=True)) == (409, "not_asked")


def test_there_must_be_a_move_of_your_own_in_an_unfinished_game(three, http):
    assert refusal(three[1].post("/take-back")) == (409, "nothing_to_take_back")
    finished = Seat.create(http, record=case("standard/box-two"))
    assert refusal(finished.post("/take-back")) == (409, "game_over")


def test_bots_agree_and_their_replies_go_too(http):
    ann = Seat.create(http, "box", [ANN, {"bot": "casual"}])
    before = until(lambda: (view := ann.view)["turn"] == 0 and view)
    ann.play()
    until(lambda: ann.view["turn"] == 0)
    assert ann.post("/take-back").json()["view"] == before


def test_golf_rolls_afresh(http):
    ann = Seat.create(http)
    roll, faces = ann.view["legal"][1], set()
    for _ in range(20):
        faces.add(ann.play(roll).json()["view"]["line"][0]["value"])
        ann.post("/take-back").raise_for_status()
    assert len(faces) > 1


def test_the_table_is_told_when_a_move_or_a_change_of_seats_ends_a_request(three):
    asker, second, third = three
    name = asker.now["log"][0]["name"]
    for change in (second.play, lambda: third.ask("PUT", f"/seats/{third.view['turn']}", {})):
        asker.post("/take-back").raise_for_status()
        assert change().json()["notes"][-1]["text"] == (
            f"The game moved on, so {name}'s take-back is off."
        )


def test_a_host_with_no_seat_and_a_player_who_has_agreed_can_each_end_a_request(http):
    host = Seat.create(http, "box", [OPEN] * 3)
    seats = [host.guest(name) for name in ("Ann", "Bo", "Cy")]
    first = host.view["turn"]
    seats[first].play()
    for one in (host, seats[first - 1]):
        seats[first].post("/take-back").raise_for_status()
        seats[first - 1].post("/take-back/answer", agree=True).raise_for_status()
        assert one.post("/take-back/answer", agree=False).json()["take_back"] is None
