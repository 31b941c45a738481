"""Yardsticks for Box's expert: sharp's tactics, with exact odds from the cube list."""

from collections import defaultdict
from functools import cache
from random import Random

from cubebag.box.bots.sharp import KEEP_FIRST, Tactics, most_tactical
from cubebag.box.bots.sight import Sight
from cubebag.box.view import BoxView
from cubebag.core.cubes import BLANK, INITIALS, CubeSet, face_of

BLOCK_FIRST = Tactics(block=2, early_block=0.6, gift=2)
"""A block, and not uncovering a rival's cube, each outweigh keeping any cube but the last."""


class Counting:
    def __init__(self, rng: Random, tactics: Tactics = KEEP_FIRST) -> None:
        self._rng, self._tactics = rng, tactics

    def choose(self, view: BoxView) -> str:
        return most_tactical(_CountedSight(view), self._tactics, self._rng)


class _CountedSight(Sight):
    """For a set in which no cube repeats, such as the standard one."""

    def __init__(self, view: BoxView) -> None:
        super().__init__(view)
        self._bearing = _cubes_by_face(view.cubes)
        self._taken = set(view.taken)
        self._fits: dict[str, set[str]] = {}

    def odds(self, place: str, need: str | None) -> float:
        if place not in self._fits:
            bearing = [self._bearing[face] for face in self.faces(place) if face != BLANK]
            self._fits[place] = set.intersection(*bearing) - self._taken if bearing else set()
        fits = self._fits[place]
        if need is None or not fits:
            return super().odds(place, need)
        return len(fits & self._bearing[need]) / len(fits)


@cache
def _cubes_by_face(cubes: CubeSet) -> dict[str, set[str]]:
    bearing = defaultdict(set)
    for cube in cubes:
        for colour in range(len(INITIALS)):
            bearing[face_of(cube, colour)].add(cube)
    return bearing
