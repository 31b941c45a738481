"""Counting a class's mistakes gives the solver's own values, and solves each hand once."""

from random import Random

import pytest

from cubebag import catalogue
from cubebag.golf.solver import kept, spending
from cubebag.golf.solver.outlook import fewest_shots, move_values
from tests.support import random_cubes

GOLF = catalogue.find("golf")


def played(seed, rules, cubes=None):
    """One entrant's game of a shared deal, at random."""
    game, rng = GOLF.dealt(GOLF.setup(1, rules, cubes), "deal"), Random(seed)
    while not game.over:
        game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize(
    ("rules", "cubes"),
    [
        ({"pick_up": 8, "holes": 3}, None),
        ({"hand": 4, "holes": 3, "long_holes": [2]}, None),
        ({"hand": 5, "holes": 3, "pick_up": 4}, random_cubes(1, 20) * 2),
        ({"hand": 5, "holes": 2, "invented": ["if overshoots then tee"]}, None),
        ({"hand": 5, "holes": 2, "invented": ["if rolled then penalty"]}, None),
    ],
)
def test_every_move_has_the_value_that_a_hint_gives(rules, cubes):
    for seed in range(2):
        game, player = played(seed, rules, cubes), spending.Spending()
        for ply in range(game.ply):
            view = game.at(ply).view()
            expected = move_values(view, fewest_shots(view, 0))
            assert player.move_values(view) == pytest.approx(expected)


def test_a_class_shares_the_solving_within_a_bounded_memory(monkeypatch):
    solved, best = [], kept.Losses.best
    monkeypatch.setattr(kept.Losses, "best", lambda *given: solved.append(1) or best(*given))
    games = [played(seed, {"pick_up": 8, "holes": 2, "hand": 6}) for seed in range(20)]

    def count(some):
        monkeypatch.setattr(kept, "_kept", kept.Kept())
        solved.clear()
        lost = [GOLF.sums.lost_to_mistakes(*game.from_the_first_move()) for game in some]
        return lost, len(solved)

    count(games[:1])  # The values of fresh hands are worked out once, apart from this.
    apart, (lost, together) = [count([game]) for game in games], count(games)
    assert lost == [one for [one], _ in apart]
    assert together < sum(work for _, work in apart) / 5
    monkeypatch.setattr(kept, "KEPT_BYTES", 50_000)
    assert count(games[:3])[0] == lost[:3]
    assert 0 < sum(array.nbytes for array in kept._kept._arrays.values()) <= 50_000
