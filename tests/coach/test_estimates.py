import pytest

from cubebag.catalogue import GAMES
from cubebag.coach import estimates as module
from cubebag.coach.estimates import estimate
from cubebag.lab import simulate


def estimated(game, players=2, **rules):
    return estimate(GAMES[game], GAMES[game].setup(players, rules))


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [("box", 2, {}), ("box", 4, {"size": 4, "run": 5}), ("golf", 3, {"holes": 3})],
)
def test_it_is_near_a_longer_run(game, players, rules):
    report = simulate(game, ["casual"] * players, 100, rules=rules, seed=1, jobs=1)
    assert estimated(game, players, **rules).moves == pytest.approx(report.moves.value, rel=0.15)


def test_it_repeats_and_reads_as_a_sentence():
    assert estimated("box", size=3, endless=True).sentence == "About 25 moves, or 6 minutes."
    assert estimated("golf") == estimated("golf")


def test_bots_make_the_same_game_quicker():
    people, with_a_bot = estimated("box"), estimated("box", [{}, {"bot": "expert"}])
    assert with_a_bot.moves == people.moves
    assert with_a_bot.minutes < people.minutes


def test_a_game_longer_than_the_budget_gets_a_lower_bound(monkeypatch):
    monkeypatch.setattr(module, "MOST_MOVES", 100)
    assert estimated("golf", holes=72).sentence == "More than 100 moves, or 20 minutes."
