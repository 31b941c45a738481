"""Solve a hand a part at a time, and keep the values of all that can be left of it.

`hand.solve` answers for one position, and keeps nothing. These values serve a hand's later shots,
and everyone else who is dealt the same hand.
"""

from collections import OrderedDict
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations

import numpy as np

from cubebag.golf.solver.goal import Floats, Goal, Stage
from cubebag.golf.solver.hand import Losses, Played, holdings, landing, played_from, shoot
from cubebag.golf.solver.shots import Places

KEPT_BYTES = 48 * 2**20
"""This is the most that one process keeps of its solved hands."""


class Kept:
    """This keeps arrays that were costly to make.

    Past `KEPT_BYTES`, the longest unused are dropped.
    """

    def __init__(self) -> None:
        self._arrays = OrderedDict[object, Floats]()
        self._bytes = 0

    def get(self, key: object, make: Callable[[], Floats]) -> Floats:
        if key not in self._arrays:
            self._arrays[key] = make()
            self._bytes += self._arrays[key].nbytes
        self._arrays.move_to_end(key)
        array = self._arrays[key]
        while self._bytes > KEPT_BYTES:
            self._bytes -= self._arrays.popitem(last=False)[1].nbytes
        return array


_kept = Kept()


class Hand:
    """This hand is played for the fewest shots. Each part is solved when it is first needed."""

    def __init__(self, cubes: tuple[str, ...], colour: int, goal: Goal) -> None:
        self.cubes, self.colour, self.goal = cubes, colour, goal
        self._played: dict[tuple[int, int], Played] = {}

    def losses(self, held: tuple[int, ...], stage: Stage) -> Losses:
        """Give what `solve` would for just the cubes at the places `held`."""
        numbers = _numbers(len(self.cubes), len(held) - 1)
        left = np.zeros((len(self.cubes), 1), int)  # A spent cube's row is worked out, and unused.
        for at, place in enumerate(held):
            left[place] = numbers[held[:at] + held[at + 1 :]]
        every = self._losses(stage, len(held), left)
        return Losses(every.place.take(held, axis=2), every.roll.take(held, axis=2))

    def _losses(self, stage: Stage, held: int, left: Places) -> Losses:
        distances, shots = self.goal.distances(stage.hole), self.goal.shots(stage)
        landed = np.empty((1, distances, left.max() + 1))
        holdings_left = slice(landed.shape[2])

        def values(after: Stage) -> Floats:
            # Shots already taken only add to a loss, so one array serves for any number of them.
            return after.taken + self.values(after._replace(taken=0), held - 1)[..., holdings_left]

        landed[:] = landing(stage, False, values, self.goal)
        landed[:, :1] = landing(stage, True, values, self.goal)
        if (key := (stage.hole, stage.shots)) not in self._played:
            self._played[key] = played_from([self.cubes], self.colour, shots, distances)
        return shoot(landed.take(left, axis=2), self._played[key])

    def values(self, stage: Stage, held: int) -> Floats:
        """Give best play's expected loss, by distance and by each holding of this many cubes."""

        def solved() -> Floats:
            if not held:
                return self.goal.refill_loss(stage)[None, : self.goal.distances(stage.hole), None]
            left, shots = holdings(len(self.cubes), held)
            return self._losses(stage, held, left).best(shots)

        return _kept.get((self.cubes, self.colour, self.goal, stage, held), solved)


kept_hand = lru_cache(maxsize=16)(Hand)


@cache
def _numbers(size: int, held: int) -> dict[tuple[int, ...], int]:
    """Give each holding's place on the last axis of an array of values."""
    return {holding: number for number, holding in enumerate(combinations(range(size), held))}
