"""Rebuild the Golf solver's table of what a fresh hand from the standard set is worth.

Run it after changing the solver's model. It takes a few minutes, and gives the same file each time.
"""

from itertools import product
from random import Random

import numpy as np

from cubebag.core.cubes import COLOURS, STANDARD
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.solver.fresh import STANDARD_TABLES, sample_hands, sweep, sweeps_needed
from cubebag.golf.solver.goal import Floats

HOLES = GolfRules().holes
DISTANCES = 30
HANDS = {3: 3000, 4: 2400, 5: 1800, 6: 1200, 7: 900, 8: 624, 9: 414, 10: 1260, 11: 228, 12: 204}
"""How many hands of each size a sweep solves: most care goes to the standard game, and half as
much to long holes."""


def mean_sweep(table: Floats, size: int, long: bool, count: int, chance: Random) -> Floats:
    """A sweep over all the colours, which differ very little, in batches that stay small."""
    batch = max(1, 2 ** (9 - size))
    each = count // len(COLOURS)
    total = np.zeros_like(table)
    for colour in range(len(COLOURS)):
        hands = sample_hands(STANDARD, size, each, chance)
        for first in range(0, len(hands), batch):
            some = hands[first : first + batch]
            total += len(some) * sweep(table, some, colour, STANDARD, long)
    return total / (each * len(COLOURS))


def table_for(size: int, long: bool) -> Floats:
    chance = Random(size)
    table = np.ones((HOLES, 1, DISTANCES))
    needed = sweeps_needed(HOLES * 3 // 2 if long else HOLES, size)
    # Rough sweeps first, to forget the starting guess.
    for count in [24] * (needed + 1) + [HANDS[size] // (2 if long else 1)] * needed:
        table = mean_sweep(table, size, long, count, chance)
    return table


def main() -> None:
    lines = [
        "# Made by scripts/golf_fresh_hands.py. Columns: cubes in a hand; 1 if the holes still to",
        "# begin are long; how many they are; the expected shots from each distance, from 0 up.",
    ]
    for size, long in product(HANDS, (False, True)):
        for ahead, row in enumerate(table_for(size, long)[:, 0]):
            lines.append(f"{size},{long:d},{ahead}," + ",".join(f"{shots:.3f}" for shots in row))
    STANDARD_TABLES.write_text("\n".join(lines) + "\n", "ascii", newline="\n")


if __name__ == "__main__":
    main()
