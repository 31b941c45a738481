"""Work out what someone who has memorised the cube list can tell about the cubes in the stack."""

from collections import Counter
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cubebag.box.rules.grid import grid
from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.rules.take import is_kept
from cubebag.box.view import BoxView
from cubebag.core.cubes import INITIALS, WILD, WILDCUBES, CubeSet, faces_of

Flags = NDArray[np.bool_]

MOST_SHOWING = 5


class Memory:
    """This holds what the cube list reveals.

    A cube is its number in that list, with wildcubes last.
    """

    def __init__(self, view: BoxView) -> None:
        self._view = view
        self._cubes = (*view.cubes, *[WILD] * WILDCUBES)
        self.size = len(self._cubes)
        self._fits = self._cubes_that_fit()

    def guess(self, stacks: int, rng: np.random.Generator) -> NDArray[np.intp]:
        """Guess stacks that fit all that has been seen, giving a cube for each place in each stack.

        Places are drawn one by one, so a cube may turn up twice. That is harmless in a short
        playout, and far quicker than dealing.
        """
        counts = self._fits.sum(axis=1, keepdims=True)
        starts = counts.cumsum(axis=0) - counts
        picks = starts + (rng.random((len(counts), stacks)) * counts).astype(np.intp)
        cubes: NDArray[np.intp] = np.flatnonzero(self._fits)[picks] % self.size
        return cubes

    def digits(self, place: str, need: str) -> dict[int, float]:
        """Give odds as `Sight.digits` does, from the cubes that could be at a place."""
        fitting = np.flatnonzero(self._fits[grid(self._view.rules.size).place(place)])
        cubes, colour = [self._cubes[number] for number in fitting], INITIALS.index(need[0])
        digits = Counter(-1 if cube == WILD else int(cube[colour]) for cube in cubes)
        return {digit: ways / len(cubes) for digit, ways in digits.items()}

    def kept_as(self, need: str) -> Flags:
        """For each cube, say whether someone with this need would keep it."""
        return _kept_as(self._cubes, need, self._view.rules)

    def _cubes_that_fit(self) -> Flags:
        """For each place and cube, say whether the cube could be there."""
        view = self._view
        rows, bearing = _bearing(self._cubes)
        fits = np.tile(self._not_taken(), (view.rules.size**3, 1))
        places, shown = [], []
        for place, faces in view.showing.items():
            places.append(grid(view.rules.size).place(place))
            # Repeats pad each cube's faces to one length, and change nothing.
            shown.append(([rows[face] for face in faces.values()] * MOST_SHOWING)[:MOST_SHOWING])
        fits[places] &= bearing[np.array(shown)].all(axis=1)
        # A cube that is known to be in one place is in no other.
        filled = (np.arange(view.rules.size)[:, None] < np.array(view.heights)).ravel()
        known = filled & (fits.sum(axis=1) == 1)
        fits[~known] &= ~fits[known].any(axis=0)
        # An empty place is never looked at, so any cube will do.
        fits[~filled] = np.arange(self.size) == 0
        return fits

    def _not_taken(self) -> Flags:
        taken = Counter(self._view.taken)
        left = []
        for cube in self._cubes:
            gone = taken.get(cube, 0)
            left.append(not gone)
            if gone:
                taken[cube] = gone - 1
        return np.array(left)


@lru_cache(maxsize=8)
def _bearing(cubes: CubeSet) -> tuple[dict[str, int], Flags]:
    """Give each face's row number, and for each row and cube whether the cube has that face."""
    faces = [faces_of(cube) for cube in cubes]
    names = sorted({face for six in faces for face in six})
    bearing = np.array([[name in six for six in faces] for name in names])
    return {name: row for row, name in enumerate(names)}, bearing


@lru_cache(maxsize=256)
def _kept_as(cubes: CubeSet, need: str, rules: BoxRules) -> Flags:
    return np.array([is_kept(cube, need, rules) for cube in cubes])
