"""The bag has no order: each cube is picked at the moment that it is drawn."""

from bisect import bisect_left
from functools import lru_cache

from cubebag.core.cubes import CubeSet
from cubebag.core.errors import IllegalMove, quoted
from cubebag.core.state import Part


def can_mark(cube: str) -> bool:
    """Say whether a cube can be the marker, which needs a 1 on any face."""
    return "1" in cube


@lru_cache(maxsize=16)
def markers_in(cubes: CubeSet) -> int:
    return sum(map(can_mark, cubes))


class Bag(Part):
    def __init__(self, cubes: CubeSet) -> None:
        self.cubes = sorted(cubes)  # They are sorted so that a cube is quick to find.
        self.spent: list[str] = []

    def take(self, cube: str) -> bool:
        """Take a cube out, and say whether the spent ones first had to go back in."""
        refilled = not self.cubes
        cubes = sorted(self.spent) if refilled else self.cubes
        place = bisect_left(cubes, cube)
        if place == len(cubes) or cubes[place] != cube:
            raise IllegalMove(f"The cube {quoted(cube)} is not in the bag.")
        del cubes[place]
        if refilled:
            self.cubes, self.spent = cubes, []
        return refilled
