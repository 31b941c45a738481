"""Solving a hand: a dynamic program over the cubes still held, the distance and the stage.

Every shot spends a cube, so the holdings of k cubes depend only on those of k - 1, and each
such layer is one array. Nothing here is a matrix product, whose library would start threads.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubebag.golf.solver.goal import Floats, Goal, Stage

Places = NDArray[np.intp]


class Losses(NamedTuple):
    """The expected loss after each first shot, by hand, distance, cube and starting stage."""

    place: Floats
    roll: Floats

    def best(self) -> Floats:
        """The same for the best shot, so without the cube's axis."""
        best: Floats = np.minimum(self.place, self.roll).min(axis=2)
        return best


def solve(
    hands: Sequence[Sequence[str]], colour: int, starts: Sequence[Stage], goal: Goal
) -> Losses:
    """Solve hands of one size side by side."""
    faces = np.array([[[int(digit) for digit in cube] for cube in hand] for hand in hands])
    size = faces.shape[1]
    distances = goal.distances(min(stage.hole for stage in starts))
    # Where each shot stops, by face, hand, distance and cube.
    stops = abs(np.arange(distances)[:, None] - faces.transpose(2, 0, 1)[:, :, None, :])

    *layers, emptied = _stages_by_shot(starts, size, goal)
    values = {stage: goal.refill_loss(stage)[None, :distances, None] for stage in emptied}
    for held, stages in enumerate(reversed(layers), 1):
        left, shots = _holdings(size, held)
        landed = np.empty((len(hands), distances, left.max() + 1, len(stages)))
        for column, stage in enumerate(stages):
            landed[..., column] = _landed(stage, False, values, goal)
            landed[:, :1, :, column] = _landed(stage, True, values, goal)
        place, roll = _shoot(landed.take(left, axis=2), stops, colour)
        better = np.minimum(place, roll).reshape(len(hands), distances, left.size, len(stages))
        best = better.take(shots, axis=2).min(axis=2)
        values = {stage: best[..., column] for column, stage in enumerate(stages)}
    return Losses(place[:, :, :, 0], roll[:, :, :, 0])


def _stages_by_shot(starts: Sequence[Stage], shots: int, goal: Goal) -> list[list[Stage]]:
    """The unfinished stages that can be reached in no shots, one shot, and so on."""
    layers = [list(starts)]
    for _ in range(shots):
        reached = {
            stage.after_shot(goal.rules, holed) for stage in layers[-1] for holed in (False, True)
        }
        layers.append(sorted(stage for stage in reached if stage.hole <= goal.last))
    return layers


def _landed(
    stage: Stage, holed: bool, values: Mapping[Stage, Floats], goal: Goal
) -> Floats | float:
    """The loss once a shot from `stage` has stopped, by hand, distance and holding."""
    after = stage.after_shot(goal.rules, holed)
    if after.hole > goal.last:
        return goal.loss(after.taken)
    if after.hole == stage.hole:
        return values[after]
    by_length = values[after][:, goal.lengths(after.hole)]
    on_tee: Floats = (by_length * goal.odds[:, None]).sum(axis=1, keepdims=True)
    return on_tee


def _shoot(landed: Floats, stops: Places, colour: int) -> tuple[Floats, Floats]:
    """The losses for placing and for rolling, by hand, distance, cube, holding and stage."""
    _, hands, _, cubes = stops.shape
    hand, cube = np.arange(hands)[:, None, None], np.arange(cubes)
    place = landed[hand, stops[colour], cube]
    roll = place.copy()
    for face, stop in enumerate(stops):
        if face != colour:
            roll += landed[hand, stop, cube]
    roll /= len(stops)
    return place, roll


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
