"""The stack knows which faces show, and which cubes can be taken."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from random import Random
from sys import intern

from cubebag.box.rules.grid import SIDES, Grid, grid
from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.rules.rotations import ROTATIONS
from cubebag.core.cubes import WILD, WILDCUBES, CubeSet, face_of
from cubebag.core.errors import IllegalMove, quoted
from cubebag.core.shared_chance import pick, shuffled
from cubebag.core.state import Part
from cubebag.core.view import FrozenDict

Showing = FrozenDict[str, FrozenDict[str, str]]
Tops = FrozenDict[str, tuple[str, ...]]


def can_take(plan: Grid, heights: list[int], column: int, faces: int) -> bool:
    """Say whether a column's top cube shows at least so many faces, counting its top.

    `heights` ends with a 0 for the column beyond the edge.
    """
    top = heights[column]
    south, east, north, west = plan.neighbours[column]
    sides = (
        (heights[south] < top)
        + (heights[east] < top)
        + (heights[north] < top)
        + (heights[west] < top)
    )
    return 1 + sides >= faces and top > 0


class Stack(Part):
    def __init__(self, rules: BoxRules, cubes: Sequence[str], rotations: Sequence[str]) -> None:
        """Both lists run from the bottom level up, each level in the grid's order."""
        size, self._faces = rules.size, rules.faces
        self._grid = grid(size)
        self._area = size * size
        self.cubes = tuple(cubes)
        self.rotations = tuple(rotations)
        self._heights = [size] * self._area + [0]
        self._takeable = [
            can_take(self._grid, self._heights, column, self._faces) for column in range(self._area)
        ]
        self.left = size**3
        # Only views need the showing faces, so they are brought up to date on demand.
        self._showing: dict[str, FrozenDict[str, str]] = {}
        self._tops: dict[str, tuple[str, ...]] = {}
        self._unseen: list[tuple[int, int]] = []

    @property
    def heights(self) -> tuple[int, ...]:
        return tuple(self._heights[:-1])

    def takeable(self) -> list[str]:
        return list(compress(self._grid.names, self._takeable))

    def top_of(self, name: str) -> tuple[tuple[str, ...], int]:
        """Give the faces that a column's top cube shows, the top first, and its level."""
        column = self._grid.numbers[name]
        level, heights = self._heights[column], self._heights
        place = (level - 1) * self._area + column
        top, *sides = _faces_by_side(self.cubes[place], self.rotations[place])
        beside = zip(sides, self._grid.neighbours[column], strict=True)
        return (top, *(face for face, other in beside if heights[other] < level)), level

    def take(self, name: str) -> tuple[str, int]:
        """Take a column's top cube, and give the cube and the level that it was on."""
        column = self._grid.numbers.get(name) if isinstance(name, str) else None
        if column is None or not self._takeable[column]:
            raise IllegalMove(self._why_not(name, column))
        heights = self._heights
        level = heights[column]
        heights[column] = level - 1
        self.left -= 1
        self._takeable[column] = can_take(self._grid, heights, column, self._faces)
        for neighbour in self._grid.neighbours[column]:
            # No other top cube has gained a showing side, and none has lost one.
            if heights[neighbour] == level and not self._takeable[neighbour]:
                self._takeable[neighbour] = can_take(self._grid, heights, neighbour, self._faces)
        self._unseen.append((column, level))
        return self.cubes[(level - 1) * self._area + column], level

    def showing(self) -> tuple[Showing, Tops]:
        """Give every showing face, by place and then by side, and those of each top cube."""
        heights, neighbours = self._heights, self._grid.neighbours
        if not self._showing:
            for column, height in enumerate(heights[:-1]):
                buried = min(height - 1, *(heights[beside] for beside in neighbours[column]))
                for level in range(buried + 1, height + 1):
                    self._look_at(column, level)
        else:
            for column, level in self._unseen:
                self._showing.pop(f"{self._grid.names[column]}/{level}", None)
                self._look_at(column, level - 1)
                for beside in neighbours[column]:
                    if heights[beside] >= level:
                        self._look_at(beside, level)
        self._unseen.clear()
        return FrozenDict(self._showing), FrozenDict(self._tops)

    def _look_at(self, column: int, level: int) -> None:
        heights, name = self._heights, self._grid.names[column]
        if not heights[column]:
            self._tops[name] = ()
        if not 0 < level <= heights[column]:
            return
        place = (level - 1) * self._area + column
        top, south, east, north, west = _faces_by_side(self.cubes[place], self.rotations[place])
        to_south, to_east, to_north, to_west = self._grid.neighbours[column]
        faces = {"top": top} if level == heights[column] else {}
        # These are written out, because a loop here slows a game between simple bots by a tenth.
        if heights[to_south] < level:
            faces["south"] = south
        if heights[to_east] < level:
            faces["east"] = east
        if heights[to_north] < level:
            faces["north"] = north
        if heights[to_west] < level:
            faces["west"] = west
        # Every stack shares one string for a place, so a busy server reads less memory.
        self._showing[intern(f"{name}/{level}")] = FrozenDict(faces)
        if level == heights[column]:
            self._tops[name] = tuple(faces.values())

    def _why_not(self, name: str, column: int | None) -> str:
        if column is None:
            return f"{quoted(name)} is not a column: they run from a1 to {self._grid.names[-1]}."
        if not self._heights[column]:
            return f"No cubes are left at {name}."
        faces = "two faces show" if len(self.top_of(name)[0]) == 2 else "one face shows"
        needed = "two" if self._faces == 2 else "three"
        return f"Only {faces} on the cube at {name}; it needs {needed}."


@lru_cache(maxsize=8192)  # There is room for the standard set in every rotation.
def _faces_by_side(cube: str, rotation: str) -> tuple[str, ...]:
    return tuple(face_of(cube, ROTATIONS[rotation][side]) for side in ("top", *SIDES))


def jumbled(rules: BoxRules, cubes: CubeSet, rng: Random) -> Stack:
    """Build the stack as chance would step by step, but in a fraction of the time."""
    drawn = [*cubes, *[WILD] * WILDCUBES]
    rng.shuffle(drawn)
    return Stack(rules, drawn[: rules.size**3], rng.choices(list(ROTATIONS), k=rules.size**3))


def dealt(rules: BoxRules, cubes: CubeSet, key: str) -> Stack:
    """Give the stack of a shared deal."""
    drawn, ways = shuffled(key, [*cubes, *[WILD] * WILDCUBES])[: rules.size**3], sorted(ROTATIONS)
    return Stack(rules, drawn, [pick(key, f"lies {place}", ways) for place in range(len(drawn))])
