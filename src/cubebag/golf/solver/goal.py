"""A goal is what the solver plays for. A round goes through stages on the way to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubebag.core.cubes import DIGITS, CubeSet
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.shot import LONGEST_HOLE, hole_score
from cubebag.golf.solver.shots import Shots, plain_shots

Floats = NDArray[np.float64]


class Stage(NamedTuple):
    """A stage is where a player is in the round, apart from their cubes and their distance."""

    hole: int
    shots: int = 0
    """This counts the shots on this hole, but only as far as any rule depends on them."""
    taken: int = 0
    """This counts the cubes played, and the pick-ups, since the position being solved."""


@lru_cache(maxsize=16)
def roll_odds(cubes: CubeSet) -> Floats:
    """Give the chance of each digit when a cube is drawn and rolled for a hole."""
    faces = "".join(cubes)
    return np.array([faces.count(digit) / len(faces) for digit in DIGITS])


@dataclass(frozen=True, eq=False)
class Goal:
    """This goal is to finish hole `last` with the least loss, which here is the number of shots."""

    rules: GolfRules
    last: int
    odds: Floats
    """These are the odds of each digit for a hole's length, as `roll_odds` gives them."""
    fresh: Floats
    """These are the shots to finish with a fresh hand, by holes to begin, shots and distance."""
    fresh_if_long: Floats
    """These are the same, if those holes are long rather than short."""
    shots_on: Callable[[int], Sequence[Shots]] = plain_shots
    """This gives each hole's shots, under the invented rules."""
    counted: Callable[[int], int] | None = None
    """For each hole, this gives how many of its shots the invented rules tell apart."""
    searches: bool = False
    """This says whether `shots_on` is only an estimate, so that this hole must be searched."""

    def stage(self, hole: int, shots: int, taken: int = 0) -> Stage:
        counted = self.counted(hole) if self.counted else self.rules.pick_up or 1
        return Stage(hole, min(shots, counted - 1), taken)

    def after_shot(self, stage: Stage, holed: bool) -> Stage:
        score = hole_score(self.rules, stage.shots + 1, stage.taken + 1, holed=holed)
        if score is None:
            return self.stage(stage.hole, stage.shots + 1, stage.taken + 1)
        return Stage(stage.hole + 1, 0, score)

    def shots(self, stage: Stage) -> Shots:
        by_number = self.shots_on(stage.hole)
        return by_number[min(stage.shots, len(by_number) - 1)]

    def lengths(self, hole: int) -> slice:
        return slice(self.rules.length(hole, 0), self.rules.length(hole, 9) + 1)

    def distances(self, hole: int) -> int:
        """Say how many distances, from 0, can come up from this hole on."""
        if self.rules.inventions.has("subtract", "multiply"):
            return 1 + LONGEST_HOLE
        return 1 + max(self.rules.length(later, 9) for later in range(hole, self.last + 1))

    def loss(self, taken: int) -> float:
        """Give the loss on finishing after so many more shots."""
        return taken

    def refill_loss(self, stage: Stage) -> Floats:
        """Give the expected loss on running out of cubes here, by distance."""
        return stage.taken + self.fresh_shots(stage)

    def fresh_shots(self, stage: Stage) -> Floats:
        """Give the expected shots still to play with a hand not yet dealt, by distance."""
        shots = self._from_tables(stage.hole, stage.shots)
        if (most := self.rules.pick_up) and not self.rules.invented:
            at_worst = hole_score(self.rules, most, most - stage.shots, holed=False) or 0
            shots = np.minimum(shots, at_worst + self.fresh_from_tee(stage.hole + 1))
        return shots

    def fresh_from_tee(self, hole: int) -> float:
        """Give the expected shots with a hand not yet dealt, before a hole's length is known."""
        if hole > self.last:
            return 0.0
        return self.mean_over(self._from_tables(hole, 0)[self.lengths(hole)])

    def _from_tables(self, hole: int, shots: int) -> Floats:
        """Look the shots up.

        A mix of short and long holes is taken to cost that mix of the tables.
        """
        ahead = self.last - hole
        row = _row(self.fresh, ahead, shots)
        if long := sum(hole < number <= self.last for number in self.rules.long_holes):
            row = row + (_row(self.fresh_if_long, ahead, shots) - row) * long / ahead
        return row

    def mean_over(self, by_length: Floats) -> float:
        return float((by_length * self.odds).sum())


def _row(table: Floats, ahead: int, shots: int) -> Floats:
    """Read a table's row. Each hole beyond its reach adds the average cost of those within it."""
    top = len(table) - 1
    row: Floats = table[min(ahead, top), min(shots, table.shape[1] - 1)]
    if ahead <= top:
        return row
    a_hole = float((table[top, 0] - table[1, 0]).mean()) / (top - 1)
    return row + (ahead - top) * a_hole
