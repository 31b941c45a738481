"""Solve a hand, by a dynamic program over the cubes still held, the distance and the stage.

A holding is a part of the hand. Every shot spends a cube, so the holdings of k cubes depend only on
those of k - 1, and are all solved at once. Matrix products are avoided: they would start threads.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from cubebag.golf.solver.goal import Floats, Goal, Stage
from cubebag.golf.solver.shots import PLACED, Places, Shots

Values = Callable[[Stage], Floats]
"""This is the expected loss with best play, by stage, then by hand, distance and holding."""

BANNED = 2.0**16
"""This is added to a banned shot's loss, so that it is best only where all are banned."""


class Losses(NamedTuple):
    """This has each shot's expected loss, by hand, distance, cube played and holding left."""

    place: Floats
    roll: Floats

    def best(self, shots: Places) -> Floats:
        """Give the best shot's loss, by hand, distance and holding. `shots` is from `holdings`."""
        better = np.minimum(self.place, self.roll).reshape(*self.place.shape[:2], -1)
        return unbanned(better.take(shots, axis=2).min(axis=2))

    def least(self) -> Floats:
        """Give the best shot's loss for a whole hand, by hand and distance."""
        return unbanned(np.minimum(self.place, self.roll).min(axis=(2, 3)))


class Played(NamedTuple):
    """This has some hands' shots, by way (as in `Shots`), hand, distance and cube."""

    stops: Places
    """These are where the shots stop, as row numbers for `shoot`."""
    extra: tuple[Floats, Floats] | None
    """This is what invented rules add to the loss of placing and of rolling, if anything."""


def unbanned(losses: Floats) -> Floats:
    return losses if losses.max() < BANNED / 2 else losses - BANNED * (losses > BANNED / 2)


def solve(
    hands: Sequence[Sequence[str]], colour: int, starts: Sequence[Stage], goal: Goal
) -> dict[Stage, Losses]:
    """Solve hands of one size side by side, from each of the starting stages."""
    size = len(hands[0])
    distances = goal.distances(min(stage.hole for stage in starts))
    # The shots are kept beside their `id`, so that no other object can take it.
    played: dict[int, tuple[Shots, Played]] = {}

    def losses(stage: Stage, left: Places, values: Values) -> Losses:
        landed = np.empty((len(hands), distances, left.max() + 1))
        landed[:] = landing(stage, False, values, goal)
        landed[:, :1] = landing(stage, True, values, goal)
        if id(shots := goal.shots(stage)) not in played:
            played[id(shots)] = shots, played_from(hands, colour, shots, distances)
        return shoot(landed.take(left, axis=2), played[id(shots)][1])

    *layers, emptied = _stages_by_shot(starts, size, goal)
    values = {stage: goal.refill_loss(stage)[None, :distances, None] for stage in emptied}
    for held in range(1, size):
        left, shots = holdings(size, held)
        after = values.__getitem__
        values = {stage: losses(stage, left, after).best(shots) for stage in layers[-held]}
    left, _ = holdings(size, size)
    return {stage: losses(stage, left, values.__getitem__) for stage in starts}


def _stages_by_shot(starts: Sequence[Stage], shots: int, goal: Goal) -> list[list[Stage]]:
    """Give the unfinished stages that can be reached in no shots, one shot, and so on."""
    layers = [list(starts)]
    for _ in range(shots):
        reached = {goal.after_shot(stage, holed) for stage in layers[-1] for holed in (False, True)}
        layers.append(sorted(stage for stage in reached if stage.hole <= goal.last))
    return layers


def landing(stage: Stage, holed: bool, values: Values, goal: Goal) -> Floats | float:
    """Give the loss once a shot from `stage` has stopped, by hand, distance and holding."""
    after = goal.after_shot(stage, holed)
    if after.hole > goal.last:
        return goal.loss(after.taken)
    if after.hole == stage.hole:
        return values(after)
    by_length = values(after)[:, goal.lengths(after.hole)]
    on_tee: Floats = (by_length * goal.odds[:, None]).sum(axis=1, keepdims=True)
    return on_tee


def played_from(
    hands: Sequence[Sequence[str]], colour: int, shots: Shots, distances: int
) -> Played:
    ways, digits = ways_of(tuple(map(tuple, hands)), colour)
    _, count, size = digits.shape

    def by_cube(table: Places) -> Places:
        return table[ways, digits, :distances].transpose(0, 1, 3, 2)

    rows = (np.arange(count)[:, None, None] * distances + by_cube(shots.stops)) * size
    if not (shots.extra.any() or shots.banned.any()):
        return Played(rows + np.arange(size), None)
    extra, banned = by_cube(shots.extra), by_cube(shots.banned)
    place = extra[-1] + BANNED * banned[-1]
    roll = extra[:-1].mean(axis=0) + BANNED * banned[:-1].all(axis=0)
    return Played(rows + np.arange(size), (place, roll))


@lru_cache(maxsize=2)
def ways_of(hands: Sequence[Sequence[str]], colour: int) -> Places:
    """Give the way and the digit of each face, and then of placing, by hand and cube.

    A cube that is only partly known has more than six faces, each as likely as the next.
    """

    def of(cube: str) -> list[tuple[int, int]]:
        rolls = [(min(cube.index(digit), PLACED - 1), int(digit)) for digit in cube]
        return [*rolls, (PLACED, int(cube[colour]))]

    shots = [[of(cube) for cube in hand] for hand in hands]
    return np.array(shots).transpose(3, 2, 0, 1)


def shoot(landed: Floats, played: Played) -> Losses:
    """Turn the losses by where a shot stops into the losses by where it starts."""
    rows = landed.reshape(-1, landed.shape[-1])
    first, *others, placed = played.stops
    place, roll = rows.take(placed, axis=0), rows.take(first, axis=0)
    for stop in others:
        roll += rows.take(stop, axis=0)
    roll /= 1 + len(others)
    if played.extra:
        place += played.extra[0][..., None]
        roll += played.extra[1][..., None]
    return Losses(place, roll)


@cache
def holdings(size: int, held: int) -> tuple[Places, Places]:
    """Say how the holdings of `held` cubes, out of `size`, lead to those of one cube fewer.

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
