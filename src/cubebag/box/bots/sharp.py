"""The sharp bot plays tactically."""

from math import inf
from random import Random
from typing import NamedTuple

from cubebag.box.bots.foresight import rule_gain
from cubebag.box.bots.powers import power_that_pays
from cubebag.box.bots.sight import Sight
from cubebag.box.view import BoxView


class Tactics(NamedTuple):
    """Tactics say what a cube is worth, where keeping it oneself is worth 1."""

    block: float  # This is for a cube that a rival needs now.
    early_block: float  # This is for a cube that a rival needs next.
    gift: float  # This is for uncovering a cube that a rival needs now.


KEEP_FIRST = Tactics(block=0.8, early_block=0.3, gift=0.8)


class Sharp:
    """It hunts its own number, takes what rivals need now or next, and avoids uncovering that."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: BoxView) -> str:
        sight = Sight(view)
        return power_that_pays(sight) or most_tactical(sight, KEEP_FIRST, self._rng)


def most_tactical(sight: Sight, tactics: Tactics, rng: Random) -> str:
    block, early_block, gift = tactics
    need, rivals = sight.need(sight.mover), sight.rivals(sight.mover)
    hunted = [(sight.need(rival), sight.need(rival, 1)) for rival in rivals]

    def worth(move: str) -> float:
        if sight.wins(move):
            return inf
        place, uncovered = sight.takeable[move], sight.uncovered_by(move)
        harm = 0.0
        for now, later in hunted:
            harm += block * sight.odds(place, now) + early_block * sight.odds(place, later)
            harm -= gift * sum(sight.odds(cube, now) for cube in uncovered)
        return sight.odds(place, need) + harm / max(1, len(rivals)) + rule_gain(sight, move)

    moves = list(sight.view.plays)
    rng.shuffle(moves)  # Chance then breaks any ties.
    return max(moves, key=worth)
