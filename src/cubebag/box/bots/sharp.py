"""The tactical player."""

from math import inf
from random import Random

from cubebag.box.foresight import rule_gain
from cubebag.box.sight import Sight
from cubebag.box.view import BoxView

# What a cube is worth, where keeping it oneself is worth 1.
BLOCK = 0.8  # a rival needs it now
EARLY_BLOCK = 0.3  # a rival needs it next
GIFT = 0.8  # the move uncovers it, and a rival needs it now


class Sharp:
    """Hunts its own number, takes what rivals need now or next, and avoids uncovering it."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: BoxView) -> str:
        return most_tactical(Sight(view), self._rng)


def most_tactical(sight: Sight, rng: Random) -> str:
    need, rivals = sight.need(sight.mover), sight.rivals(sight.mover)
    hunted = [(sight.need(rival), sight.need(rival, 1)) for rival in rivals]

    def worth(move: str) -> float:
        if sight.wins(move):
            return inf
        place, uncovered = sight.takeable[move], sight.uncovered_by(move)
        harm = 0.0
        for now, later in hunted:
            harm += BLOCK * sight.odds(place, now) + EARLY_BLOCK * sight.odds(place, later)
            harm -= GIFT * sum(sight.odds(cube, now) for cube in uncovered)
        return sight.odds(place, need) + harm / max(1, len(rivals)) + rule_gain(sight, move)

    moves = list(sight.view.legal)
    rng.shuffle(moves)  # so that chance breaks ties
    return max(moves, key=worth)
