"""Rebuild the Golf solver's table of what a fresh hand from the standard set is worth.

Run it after changing the solver's model. It takes a few minutes, and gives the same file each time.
"""

from random import Random

import numpy as np

from cubebag.core.cubes import COLOURS, STANDARD
from cubebag.golf.rules import GolfRules
from cubebag.golf.solver.fresh import STANDARD_TABLES, sample_hands, sweep, sweeps_needed
from cubebag.golf.solver.goal import LONG, Floats

HOLES = GolfRules().holes
HANDS = {3: 3000, 4: 2400, 5: 1800, 6: 1200, 7: 900, 8: 624, 9: 414, 10: 1260, 11: 228, 12: 204}
"""How many hands of each size a sweep solves. The standard size gets extra care."""


def mean_sweep(table: Floats, size: int, count: int, chance: Random) -> Floats:
    """A sweep over all the colours, which differ very little, in batches that stay small."""
    batch = max(1, 2 ** (9 - size))
    total = np.zeros_like(table)
    for colour in range(len(COLOURS)):
        hands = sample_hands(STANDARD, size, count // len(COLOURS), chance)
        for first in range(0, len(hands), batch):
            some = hands[first : first + batch]
            total += len(some) * sweep(table, some, colour, STANDARD)
    return total / count


def table_for(size: int) -> Floats:
    chance = Random(size)
    table = np.ones((HOLES, 1, LONG.stop))
    needed = sweeps_needed(HOLES, size)
    # Rough sweeps first, to forget the starting guess.
    for count in [24] * (needed + 1) + [HANDS[size]] * needed:
        table = mean_sweep(table, size, count, chance)
    return table


def main() -> None:
    lines = [
        "# Made by scripts/golf_fresh_hands.py. Columns: cubes in a hand, holes still to begin,",
        "# then the expected shots still to play from each distance, starting at 0.",
    ]
    for size in HANDS:
        for ahead, row in enumerate(table_for(size)[:, 0]):
            lines.append(f"{size},{ahead}," + ",".join(f"{shots:.3f}" for shots in row))
    STANDARD_TABLES.write_text("\n".join(lines) + "\n", "ascii", newline="\n")


if __name__ == "__main__":
    main()
