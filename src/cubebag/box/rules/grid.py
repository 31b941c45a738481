"""The grid is the stack's floor plan: columns named like a chessboard, and their neighbours."""

from functools import cache
from typing import NamedTuple

SIDES = ("south", "east", "north", "west")
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Grid(NamedTuple):
    """Columns are numbered from a1, west to east, then south to north."""

    names: tuple[str, ...]
    numbers: dict[str, int]
    neighbours: tuple[tuple[int, ...], ...]
    """Each column's are in the order of `SIDES`.

    Column `len(names)` is beyond the edge, and empty.
    """

    def place(self, key: str) -> int:
        """Say where a cube such as "a1/6" comes in a record's stack."""
        return (int(key[3]) - 1) * len(self.names) + self.numbers[key[:2]]

    def beside(self, name: str, other: str) -> bool:
        """Say whether two columns are the same, or share a side."""
        return name == other or self.numbers[other] in self.neighbours[self.numbers[name]]


@cache
def grid(size: int) -> Grid:
    places = [(x, y) for y in range(size) for x in range(size)]
    names = tuple(f"{'abcdef'[x]}{y + 1}" for x, y in places)
    number_at = {place: number for number, place in enumerate(places)}
    neighbours = tuple(
        tuple(number_at.get((x + dx, y + dy), len(places)) for dx, dy in _STEPS) for x, y in places
    )
    return Grid(names, {name: number for number, name in enumerate(names)}, neighbours)
