"""The bag. It has no order: each cube is picked at the moment it is drawn."""

from random import Random

from cubebag.core.cubes import CubeSet
from cubebag.core.errors import IllegalMove, quoted


def can_mark(cube: str) -> bool:
    """The marker is a cube with a 1 on any face."""
    return "1" in cube


class Bag:
    def __init__(self, cubes: CubeSet) -> None:
        self.cubes = list(cubes)
        self.spent: list[str] = []
        self.refills = 0

    def draw(self, rng: Random) -> str:
        cubes = self._stocked()
        return cubes.pop(rng.randrange(len(cubes)))

    def draw_marker(self, rng: Random) -> str:
        return self.take(rng.choice([cube for cube in self.cubes if can_mark(cube)]))

    def take(self, cube: str) -> str:
        """Draw the cube that a record names."""
        try:
            self._stocked().remove(cube)
        except ValueError:
            raise IllegalMove(f"The cube {quoted(cube)} is not in the bag.") from None
        return cube

    def _stocked(self) -> list[str]:
        """When a cube must be drawn from an empty bag, all the spent ones go back in."""
        if not self.cubes:
            self.cubes, self.spent = self.spent, []
            self.refills += 1
        return self.cubes
