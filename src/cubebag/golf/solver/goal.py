"""What the solver plays for, and the stages that a round goes through on the way."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubebag.core.cubes import DIGITS, CubeSet
from cubebag.golf.rules import GolfRules

Floats = NDArray[np.float64]

SHORT = slice(10, 20)
LONG = slice(20, 30)
"""The lengths of each kind of hole, as places in an array that goes by distance."""


class Stage(NamedTuple):
    """Where a player is in the round, apart from their cubes and their distance."""

    hole: int
    shots: int = 0
    """On this hole. Only a pick-up depends on them, so without that rule they stay at 0."""
    taken: int = 0
    """Shots and penalties since the position being solved."""

    def after_shot(self, rules: GolfRules, holed: bool) -> "Stage":
        shots = self.shots + 1
        score = rules.score(shots, 0 if holed else 1)
        if score is None:
            return Stage(self.hole, shots if rules.pick_up else 0, self.taken + 1)
        return Stage(self.hole + 1, 0, self.taken + score - self.shots)


@lru_cache(maxsize=16)
def roll_odds(cubes: CubeSet) -> Floats:
    """The chance of each digit when a cube is drawn and rolled for a hole."""
    faces = "".join(cubes)
    return np.array([faces.count(digit) / len(faces) for digit in DIGITS])


@dataclass(frozen=True, eq=False)
class Goal:
    """Finish hole `last` with the least loss. Here the loss is the number of shots."""

    rules: GolfRules
    last: int
    odds: Floats
    """As from `roll_odds`."""
    fresh: Floats
    """Shots to finish with a fresh hand, by short holes still to begin, shots and distance."""

    def lengths(self, hole: int) -> slice:
        return slice(self.rules.length(hole, 0), self.rules.length(hole, 9) + 1)

    def distances(self, hole: int) -> int:
        """How many distances, from 0, can come up from this hole on."""
        return 1 + max(self.rules.length(later, 9) for later in range(hole, self.last + 1))

    def loss(self, taken: int) -> float:
        """The loss on finishing after so many more shots."""
        return taken

    def refill_loss(self, stage: Stage) -> Floats:
        """The expected loss on running out of cubes here, by distance."""
        return stage.taken + self.fresh_shots(stage)

    def fresh_shots(self, stage: Stage) -> Floats:
        """The expected shots still to play with a hand not yet dealt, by distance."""
        shots = self._from_table(stage.hole, stage.shots)
        if self.rules.pick_up:
            at_worst = self.rules.pick_up + 1 - stage.shots
            shots = np.minimum(shots, at_worst + self.fresh_from_tee(stage.hole + 1))
        return shots

    def fresh_from_tee(self, hole: int) -> float:
        """The same before a hole's length is known."""
        if hole > self.last:
            return 0.0
        return self.mean_over(self._from_table(hole, 0)[self.lengths(hole)])

    def _from_table(self, hole: int, shots: int) -> Floats:
        """Holes that the table does not reach, and long ones, each add their average cost."""
        table, ahead = self.fresh, self.last - hole
        top = len(table) - 1
        row: Floats = table[min(ahead, top), shots if table.shape[1] > 1 else 0]
        if ahead > top:
            a_hole = self.mean_over(table[top, 0, SHORT] - table[1, 0, SHORT]) / (top - 1)
            row = row + (ahead - top) * a_hole
        if long_holes := sum(hole < long <= self.last for long in self.rules.long_holes):
            row = row + long_holes * self.mean_over(table[top, 0, LONG] - table[top, 0, SHORT])
        return row

    def mean_over(self, by_length: Floats) -> float:
        return float((by_length * self.odds).sum())
