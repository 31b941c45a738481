"""Put every shot that a hole allows into arrays."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubebag.core.cubes import COLOURS
from cubebag.core.house_rules.inventions import Invention
from cubebag.golf.rules.house_rules import INVENTED_PICK_UP
from cubebag.golf.rules.invented_words import Stroke
from cubebag.golf.rules.shot import LONGEST_HOLE, strike

Places = NDArray[np.intp]

PLACED = len(COLOURS)
"""There are seven ways to play a digit: rolled on one of the six faces, or placed."""


class Shots(NamedTuple):
    """This says what every shot does. Each array goes by way, digit and distance."""

    stops: Places
    extra: Places
    """This is what a shot costs beyond the usual one."""
    banned: Places


@lru_cache(maxsize=256)
def every_shot(
    inventions: Sequence[Invention], colour: int, hole: int, length: int, lead: int
) -> Sequence[Shots]:
    """Give the arrays for a hole's first shot, its second, and so on.

    The last stands for all later ones.
    """
    number, way, digit, start = np.ogrid[:INVENTED_PICK_UP, : PLACED + 1, :10, : LONGEST_HOLE + 1]
    face, rolled = np.where(way == PLACED, colour, way), way != PLACED
    stroke = Stroke(COLOURS[colour], hole, length, lead, number + 1, start, digit, face, rolled)
    strike(inventions, stroke)
    *parts, _ = np.broadcast_arrays(
        stroke.ball, stroke.cost - 1, stroke.banned, way + digit + start
    )
    by_number = np.stack(parts, axis=1)
    differing = np.flatnonzero((by_number != by_number[-1]).any(axis=(1, 2, 3, 4)))
    return [Shots(*shots) for shots in by_number[: 2 + max(differing, default=-1)]]


def plain_shots(hole: int) -> Sequence[Shots]:
    return every_shot((), 0, 0, 0, 0)
