import pytest

from tests.support import case
from tests.web.client import OPEN, Seat, refusal


@pytest.fixture
def finished(http):
    """The host, the winner and the loser of a game of Box that Bo won."""
    record = case("standard/box-two")
    host = Seat.create(http, record={**record, "moves": record["moves"][:-1]})
    for seat in (0, 1):
        host.ask("PUT", f"/seats/{seat}", {})
    loser, winner = host.guest("Cy"), host.guest("Bo")
    winner.play(record["moves"][-1]).raise_for_status()
    return host, winner, loser


def test_the_winner_makes_one_rule_and_the_same_tokens_work(finished):
    host, winner, loser = finished
    rule = {"name": "wilds", "value": True}
    assert refusal(loser.post("/rematch", rule=rule)) == (403, "not_winner")
    assert refusal(loser.post("/rematch")) == (403, "not_winner")
    assert refusal(winner.post("/rematch", rule={"name": "run", "value": 2})) == (422, "bad_setup")
    new_id = winner.post("/rematch", rule=rule).json()["id"]
    assert host.now["next"] == new_id
    assert refusal(host.post("/rematch")) == (409, "already_decided")
    new = host.at(new_id).now
    assert (new["in_force"], new["tally"], new["round"]) == (["Wildcubes count"], [0, 1], 2)
    assert not new["stack_known"]
    assert [(note["kind"], note["seat"]) for note in new["notes"]] == [("made_rule", 1)]
    assert [loser, winner][new["view"]["turn"]].at(new_id).play().status_code == 200


def test_the_host_may_skip_the_choice(finished):
    host = finished[0]
    assert host.at(host.post("/rematch").json()["id"]).now["in_force"] == []


def test_only_the_host_clears_the_rules(finished, http):
    assert refusal(finished[1].post("/rematch", clear=True)) == (403, "not_host")
    host = Seat.create(http, record=case("house/box-quick"))
    assert host.at(host.post("/rematch", clear=True).json()["id"]).now["in_force"] == []


def test_a_winning_bot_proposes_a_rule(http):
    host = Seat.create(http, "box", [{"bot": "casual"}] * 2)
    proposal = host.until_over()["proposal"]
    assert host.at(host.post("/rematch", accept=True).json()["id"]).now["in_force"] == [proposal]


def test_there_is_no_rematch_before_the_end(http):
    assert refusal(Seat.create(http).post("/rematch")) == (409, "not_finished")
    assert refusal(Seat.create(http, players=[OPEN] * 2).post("/rematch")) == (409, "not_started")


def test_deleting_a_rematch_lets_the_old_table_start_another(finished):
    host = finished[0]
    host.at(host.post("/rematch").json()["id"]).ask("DELETE").raise_for_status()
    assert host.now["next"] is None
    assert host.post("/rematch").status_code == 201
