"""Put every shot that a hole allows into arrays."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubebag.core.cubes import COLOURS
from cubebag.core.house_rules.inventions import SAY
from cubebag.core.house_rules.rulebook import NO_RULES, Rulebook
from cubebag.golf.rules.house_rules import INVENTED_PICK_UP
from cubebag.golf.rules.invented_words import Stroke
from cubebag.golf.rules.shot import LONGEST_HOLE, Lie, strike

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
    inventions: Rulebook, colour: int, hole: int, length: int, lead: int
) -> Sequence[Shots]:
    """Give the arrays for a hole's first shot, its second, and so on.

    The last stands for all later ones. The ball is short of the flag, and nothing is remembered.
    """
    number, _, _, start = np.ogrid[:INVENTED_PICK_UP, :1, :1, : LONGEST_HOLE + 1]
    stroke = every_way(Lie(COLOURS[colour], hole, length, lead, 1, start))
    stroke.number = number + 1
    strike(inventions, stroke)
    shape = np.zeros((1, PLACED + 1, 10, LONGEST_HOLE + 1), int)
    *parts, _ = np.broadcast_arrays(abs(stroke.ball), stroke.cost - 1, stroke.banned, shape)
    by_number = np.stack(parts, axis=1)
    differing = np.flatnonzero((by_number != by_number[-1]).any(axis=(1, 2, 3, 4)))
    return [Shots(*shots) for shots in by_number[: 2 + max(differing, default=-1)]]


def plain_shots(hole: int) -> Sequence[Shots]:
    return every_shot(NO_RULES, 0, 0, 0, 0)


def every_way(lie: Lie) -> Stroke:
    """Give all the strokes from a lie. They go by way, digit, and the lie's array of gaps."""
    way, digit, _ = np.ogrid[: PLACED + 1, :10, :1]
    face = np.where(way == PLACED, COLOURS.index(lie.player), way)
    return Stroke(*lie, digit, face, way != PLACED)


@lru_cache(maxsize=256)
def steady(inventions: Rulebook) -> Rulebook:
    """Give the rules that shape every hole: those that change a shot, and are never used up."""
    return Rulebook(rule for rule in inventions if not rule.uses and rule.effect is not SAY)


@lru_cache(maxsize=256)
def need_a_search(inventions: Rulebook) -> bool:
    """Say whether what a shot does depends on more than `every_shot` tells apart."""
    felt = Rulebook(rule for rule in inventions if rule.effect is not SAY)
    return felt.keeps_ledgers or felt.has("same", "total", "multiply")
