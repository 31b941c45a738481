"""Solving a hand: a dynamic program over the cubes still held, the distance and the stage.

A holding is a part of the hand. Every shot spends a cube, so the holdings of k cubes depend only on
those of k - 1, and are all solved at once. Matrix products are avoided: they would start threads.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubebag.golf.shot import landings
from cubebag.golf.solver.goal import Floats, Goal, Stage

Places = NDArray[np.intp]
Values = Mapping[Stage, Floats]
"""The expected loss with best play, by stage, then by hand, distance and holding."""


class Losses(NamedTuple):
    """The expected loss of each shot, by hand, distance, cube played and holding left."""

    place: Floats
    roll: Floats

    def best(self, shots: Places) -> Floats:
        """The best shot's loss, by hand, distance and holding. `shots` is from `_holdings`."""
        better = np.minimum(self.place, self.roll).reshape(*self.place.shape[:2], -1)
        best: Floats = better.take(shots, axis=2).min(axis=2)
        return best

    def least(self) -> Floats:
        """For a whole hand: the best shot's loss, by hand and distance."""
        least: Floats = np.minimum(self.place, self.roll).min(axis=(2, 3))
        return least


def solve(
    hands: Sequence[Sequence[str]], colour: int, starts: Sequence[Stage], goal: Goal
) -> dict[Stage, Losses]:
    """Solve hands of one size side by side, from each of the starting stages."""
    size = len(hands[0])
    distances = goal.distances(min(stage.hole for stage in starts))
    stops = _stops(hands, np.array(landings(goal.rules)[:distances]).T)

    def losses(stage: Stage, left: Places, values: Values) -> Losses:
        landed = np.empty((len(hands), distances, left.max() + 1))
        landed[:] = _landed(stage, False, values, goal)
        landed[:, :1] = _landed(stage, True, values, goal)
        return _shoot(landed.take(left, axis=2), stops, colour)

    *layers, emptied = _stages_by_shot(starts, size, goal)
    values = {stage: goal.refill_loss(stage)[None, :distances, None] for stage in emptied}
    for held in range(1, size):
        left, shots = _holdings(size, held)
        values = {stage: losses(stage, left, values).best(shots) for stage in layers[-held]}
    left, _ = _holdings(size, size)
    return {stage: losses(stage, left, values) for stage in starts}


def _stages_by_shot(starts: Sequence[Stage], shots: int, goal: Goal) -> list[list[Stage]]:
    """The unfinished stages that can be reached in no shots, one shot, and so on."""
    layers = [list(starts)]
    for _ in range(shots):
        reached = {
            stage.after_shot(goal.rules, holed) for stage in layers[-1] for holed in (False, True)
        }
        layers.append(sorted(stage for stage in reached if stage.hole <= goal.last))
    return layers


def _landed(stage: Stage, holed: bool, values: Values, goal: Goal) -> Floats | float:
    """The loss once a shot from `stage` has stopped, by hand, distance and holding."""
    after = stage.after_shot(goal.rules, holed)
    if after.hole > goal.last:
        return goal.loss(after.taken)
    if after.hole == stage.hole:
        return values[after]
    by_length = values[after][:, goal.lengths(after.hole)]
    on_tee: Floats = (by_length * goal.odds[:, None]).sum(axis=1, keepdims=True)
    return on_tee


def _stops(hands: Sequence[Sequence[str]], left: Places) -> Places:
    """Where each shot stops, by face, hand, distance and cube, as a row number for `_shoot`."""
    faces = np.array([[[int(digit) for digit in cube] for cube in hand] for hand in hands])
    count, size, _ = faces.shape
    distances = left.shape[1]
    stops = left[faces].transpose(2, 0, 3, 1)
    rows: Places = (np.arange(count)[:, None, None] * distances + stops) * size + np.arange(size)
    return rows


def _shoot(landed: Floats, stops: Places, colour: int) -> Losses:
    """From the losses by where a shot stops, to the losses by where it starts."""
    rows = landed.reshape(-1, landed.shape[-1])
    place = rows.take(stops[colour], axis=0)
    roll = place.copy()
    for face, stop in enumerate(stops):
        if face != colour:
            roll += rows.take(stop, axis=0)
    roll /= len(stops)
    return Losses(place, roll)


@cache
def _holdings(size: int, held: int) -> tuple[Places, Places]:
    """How the holdings of `held` cubes, out of `size`, lead to those of one cube fewer.

    The first array has a row for each cube: the smaller holdings that playing it can leave.
    The second has a column for each larger holding: its shots, as places in the first, flattened.
    """
    smaller = list(combinations(range(size), held - 1))
    shots = [(cube, rest) for cube in range(size) for rest in smaller if cube not in rest]
    holding_number = {rest: number for number, rest in enumerate(smaller)}
    shot_number = {shot: number for number, shot in enumerate(shots)}
    left = [holding_number[rest] for _, rest in shots]
    choices = [
        [shot_number[cube, holding[:at] + holding[at + 1 :]] for at, cube in enumerate(holding)]
        for holding in combinations(range(size), held)
    ]
    return np.array(left).reshape(size, -1), np.array(choices).T
