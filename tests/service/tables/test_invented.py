from tests.golf import positions as golf
from tests.web.client import ANN, OPEN, Seat, finish, refusal

BUNKER = "if leaves 7 then penalty"


def rematch(seat, **rule):
    return seat.ask("POST", "/rematch", {"rule": {"name": "invented", **rule}})


def test_a_winner_adds_a_line_or_removes_one(http):
    seat = Seat.create(http, rules={"holes": 1, "pick_up": 4, "invented": [BUNKER]})
    finish(seat)
    assert "Did you mean tee?" in rematch(seat, value="if odd then te").json()["detail"]
    assert "not in force" in rematch(seat, value="if odd then tee", remove=True).json()["detail"]
    seat = seat.at(rematch(seat, value="IF odd THEN tee").json()["id"])
    assert seat.view["rules"]["invented"] == [BUNKER, "if odd then tee"]
    finish(seat)
    seat = seat.at(rematch(seat, value=BUNKER, remove=True).json()["id"])
    assert seat.view["rules"]["invented"] == ["if odd then tee"]
    assert seat.now["new_rule"].startswith("No longer in force: Bunker")


def test_a_rule_is_told_straight_after_its_move(http):
    moves = ["place 000000", "place 000000"]
    record = golf.position(["913245 000000 000000"] * 2, 6, moves, invented=[BUNKER]).record()
    seat = Seat.create(http, record=record)
    assert [line["says"] for line in seat.play("place 913245").json()["log"][-3:]] == [
        "placed [r9]",
        "took a penalty shot, by the Bunker rule",
        "drew a new hand",
    ]


def test_only_the_host_steps_in_and_everyone_sees_it_until_it_is_taken_back(http):
    host = Seat.create(http, "box", [ANN, OPEN], rules={"spoken": ["No talking"]})
    guest = host.guest("Bo")
    assert refusal(guest.post("/by-hand", change="up", seat=1)) == (403, "not_host")
    assert refusal(host.post("/by-hand", change="up", seat=1, revision=0))[1] == "stale_revision"
    for junk in ({"change": "up", "seat": -1}, {"change": "win", "seat": 0}):
        assert refusal(host.post("/by-hand", **junk))[0] == 422
    host.post("/by-hand", change="up", seat=1).raise_for_status()
    line = guest.now["log"][-1]
    assert (line["name"], line["says"]) == ("Bo", "went up one, by the host's ruling")
    assert refusal(guest.post("/take-back")) == (409, "nothing_to_take_back")
    now = host.post("/take-back").json()
    assert (now["view"]["scores"], now["log"]) == ([0, 0], [])
