"""Value a hand that is not yet dealt, as the mean of some sample hands' solutions.

A table gives the shots still to play, by holes still to begin, shots on this hole and
distance. Its second axis has one place only, unless some rule counts the shots.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import ceil
from pathlib import Path
from pkgutil import get_data
from random import Random

import numpy as np

from cubebag.core.cubes import STANDARD, CubeSet
from cubebag.core.house_rules.rulebook import NO_RULES, Rulebook
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.solver.goal import Floats, Goal, Stage, roll_odds
from cubebag.golf.solver.hand import solve
from cubebag.golf.solver.shots import Shots, every_shot, plain_shots

STANDARD_TABLES = Path(__file__).with_name("fresh.csv")
"""This file has the standard set's tables. `scripts/golf_fresh_hands.py` makes it."""

# These limits keep a table that is made during play to a fraction of a second.
LARGEST_SAMPLE = 7
HOLES = 5
WORK = 5_000_000
MOST_COUNTED = 3


def often_reached(pick_up: int, hand: int, long: bool) -> bool:
    """Say whether good play picks up often enough to matter. A larger hand needs fewer shots."""
    return 0 < pick_up <= max(11 - hand, 5 if long else 0)


@lru_cache(maxsize=64)
def fresh_table(
    cubes: CubeSet,
    colour: int,
    hand: int,
    pick_up: int,
    long: bool,
    inventions: Rulebook = NO_RULES,
    work: int = WORK,
) -> Floats:
    """Make the table for a set of cubes. `long` says whether the holes still to begin are long."""
    if not often_reached(pick_up, hand, long):
        pick_up = 0  # A rare pick-up is allowed for well enough by the cap in `Goal.fresh_shots`.
    if cubes == STANDARD and not pick_up and not inventions:
        return _standard(hand, long)
    # Rules are judged as for a player who is level, on a middling hole that no rule names.
    shots = every_shot(inventions, colour, 0, 25 if long else 15, 0)
    size = min(hand, LARGEST_SAMPLE)
    plain = _standard(size, long)[:HOLES]
    table = plain.repeat(pick_up or min(len(shots), MOST_COUNTED), axis=1)
    sweeps = sweeps_needed(HOLES, size)
    # This counts a hand's shots, and adds some overhead.
    work_a_hand = table.size * size * (2 ** (size - 1) + 6)
    rng = Random(0)
    for _ in range(sweeps):
        hands = sample_hands(cubes, size, max(2, work // (sweeps * work_a_hand)), rng)
        table = sweep(table, hands, colour, cubes, long, pick_up, lambda hole: shots)
        # Solving the same hands with no rules lets the sample's luck cancel out.
        if cubes == STANDARD:
            plain = sweep(plain, hands, colour, cubes, long)
    # The cubes and the rules are taken to change a larger hand's shots in the same proportion.
    return np.maximum(0 if inventions else 1, _standard(hand, long)[:HOLES] * table / plain)


def sweeps_needed(holes: int, hand: int) -> int:
    """Count the sweeps needed. Each looks one hand further, and a hole takes about three cubes."""
    return ceil(3 * holes / hand) + (hand < 6)


def sweep(
    table: Floats,
    hands: Sequence[Sequence[str]],
    colour: int,
    cubes: CubeSet,
    long: bool,
    pick_up: int = 0,
    shots_on: Callable[[int], Sequence[Shots]] = plain_shots,
) -> Floats:
    """Improve a table: play out each hand, and trust `table` for the hand after it."""
    holes, counted, _ = table.shape
    # Calling the first hole long has every distance solved, and changes no value.
    long_holes = tuple(range(1, holes + 1)) if long else (1,)
    rules = GolfRules(holes=holes, long_holes=long_holes, pick_up=pick_up)
    starts = [Stage(holes - ahead, shot) for ahead in range(holes) for shot in range(counted)]
    goal = Goal(rules, holes, roll_odds(cubes), table, table, shots_on, lambda hole: counted)
    solved = solve(hands, colour, starts, goal)
    return np.array([solved[stage].least().mean(axis=0) for stage in starts]).reshape(table.shape)


def sample_hands(cubes: CubeSet, size: int, count: int, rng: Random) -> list[list[str]]:
    """Deal out the whole set, again and again. Using each cube equally often steadies the mean."""
    hands: list[list[str]] = []
    while len(hands) < count:
        bag = rng.sample(cubes, len(cubes))
        hands += [bag[end - size : end] for end in range(size, len(bag) + 1, size)]
    return hands[:count]


@cache
def _standard(hand: int, long: bool) -> Floats:
    # On the site the file is in an archive, so it has no path.
    text = get_data(__package__, STANDARD_TABLES.name) or b""
    rows = np.loadtxt(text.decode().splitlines(), delimiter=",")
    table: Floats = rows[(rows[:, 0] == hand) & (rows[:, 1] == long), None, 3:]
    return table
