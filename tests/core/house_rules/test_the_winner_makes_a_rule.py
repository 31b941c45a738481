"""What happens at a table between one game and the next."""

from cubebag.box.shelf import SURPRISES
from tests.box.rules.stacks import MISS, SOLID, WHEEL, after_taking
from tests.web.client import Seat, refusal

WILDS = {"name": "wilds", "value": True}


def finished(http, head_start, **rules):
    """The host and three players. Nobody kept a cube, so the head starts decided the game."""
    game = after_taking("- " * 26, seats=WHEEL[:3], size=3, head_start=head_start, **rules)
    record = {**game.record(), "cubes": [*SOLID, *[MISS] * 200]}  # enough for a full stack
    host = Seat.create(http, record=record)
    for seat in range(3):
        host.ask("PUT", f"/seats/{seat}", {}).raise_for_status()
    ann, bo, cy = map(host.guest, ("Ann", "Bo", "Cy"))
    cy.play().raise_for_status()
    return host, ann, bo, cy


def next_game(player, **choice):
    return player.at(player.post("/rematch", **choice).raise_for_status().json()["id"])


def test_the_winner_changes_one_house_rule_and_the_earlier_ones_stay(http):
    _, ann, _, _ = finished(http, [1, 0, 0], streak=True)
    assert next_game(ann, rule=WILDS).view["rules"] == {**ann.view["rules"], "wilds": True}


def test_the_winner_may_add_a_spoken_rule_instead(http):
    _, ann, _, _ = finished(http, [1, 0, 0], spoken=["Hum"])
    table = next_game(ann, rule={"name": "spoken", "value": "Whistle"})
    assert table.view["rules"]["spoken"] == ["Hum", "Whistle"]


def test_the_winner_may_leave_the_rules_as_they_are(http):
    _, ann, _, _ = finished(http, [1, 0, 0])
    assert next_game(ann).view["rules"] == ann.view["rules"]


def test_the_same_people_play_the_next_game(http):
    _, ann, _, _ = finished(http, [1, 0, 0])
    view = next_game(ann, rule=WILDS).view
    assert (view["players"], view["ply"]) == (ann.view["players"], 0)


def test_neither_a_loser_nor_the_host_makes_the_rule(http):
    host, _, bo, _ = finished(http, [1, 0, 0])
    for other in (bo, host):
        assert refusal(other.post("/rematch", rule=WILDS)) == (403, "not_winner")


def test_after_a_shared_win_the_quicker_winner_decides(http):
    _, ann, bo, _ = finished(http, [1, 1, 0])
    assert next_game(bo, rule=WILDS).view["rules"]["wilds"]
    assert refusal(ann.post("/rematch")) == (409, "already_decided")


def test_the_host_may_start_the_next_game_without_waiting_for_a_rule(http):
    host, *_ = finished(http, [1, 0, 0])
    assert next_game(host).view["rules"] == host.view["rules"]


def test_the_host_may_go_back_to_the_standard_game(http):
    host, *_ = finished(http, [1, 0, 0], spoken=["Hum"])
    assert next_game(host, clear=True).now["in_force"] == []


def test_a_bot_that_wins_offers_one_rule_that_makes_the_game_no_longer(http):
    record = after_taking("r4", size=4, run=5, head_start=[4, 0]).record()
    record["players"][0]["bot"] = "easy"
    host = Seat.create(http, record=record)
    old, new = host.view["rules"], next_game(host, accept=True).view["rules"]
    [change] = [(name, new[name]) for name in new if new[name] != old[name]]
    quick = [("invented", [line]) for line, short in SURPRISES.items() if short]
    assert change in [("run", 4), ("wilds", True), ("countdown", True), *quick]
