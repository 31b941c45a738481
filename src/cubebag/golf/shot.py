"""What a shot does. The engine, the solver, the bots and the previews all read it from here."""

from functools import lru_cache

from cubebag.core.cubes import CubeSet
from cubebag.golf.rules import GolfRules

LONGEST_HOLE = 29


def hit(rules: GolfRules, distance: int, value: int, number: int) -> tuple[int, int | None]:
    """The distance left by a hole's shot `number`, and the hole's score if the player is done.

    A shot goes towards the flag, and past it if it is too long. Picking up costs one more.
    """
    left = abs(distance - value)
    if left == 0:
        return left, number
    return left, number + 1 if number == rules.pick_up else None


@lru_cache(maxsize=64)
def landings(rules: GolfRules) -> tuple[tuple[int, ...], ...]:
    """The distance left, by distance and value, for those who cannot afford a call a shot."""
    distances = range(LONGEST_HOLE + 1)
    return tuple(tuple(hit(rules, far, value, 1)[0] for value in range(10)) for far in distances)


@lru_cache(maxsize=16)
def moves_by_cube(cubes: CubeSet) -> dict[str, tuple[str, str]]:
    return {cube: (f"place {cube}", f"roll {cube}") for cube in cubes}
