"""How each game's rungs compare, with 95% intervals. None of the seeds was used in tuning."""

import argparse
from itertools import pairwise
from math import ceil
from statistics import mean

from benchmarks import box_bots, golf_bots

# Rungs that think are slow, so they play fewer games.
BOX_GAMES = {False: 2000, True: 300}
GOLF_GAMES = {False: 600, True: 300}


def box(scale: float) -> None:
    print("| Box | Games | Wins against the rung below |\n|---|---|---|")
    for below, rung in pairwise(box_bots.BOX.ladder):
        games = ceil(scale * BOX_GAMES[box_bots.BOX.ladder[rung].thinks])
        print(f"| `{rung}` | {games:,} | {box_bots.win_rate(rung, [below], games)} |", flush=True)


def box_levels(scale: float) -> None:
    print("| Box | Against | Games | Wins |\n|---|---|---|---|")
    for rung, level in (
        ("rung-5", "sharp"),
        ("rung-6", "sharp"),
    ):
        games = ceil(scale * BOX_GAMES[box_bots.BOX.ladder[rung].thinks])
        wins = box_bots.win_rate(rung, [level], games)
        print(f"| `{rung}` | `{level}` | {games:,} | {wins} |", flush=True)


def golf(scale: float) -> None:
    print("| Golf | Games | Shots against itself |\n|---|---|---|")
    for rung, level in golf_bots.GOLF.ladder.items():
        games = max(2, ceil(scale * GOLF_GAMES[level.thinks]))
        seeds = range(golf_bots.FIRST_SEED, golf_bots.FIRST_SEED + games)
        shots = [mean(golf_bots.play([rung, rung], seed).scores) for seed in seeds]
        print(f"| `{rung}` | {games:,} | {golf_bots.interval(shots, 2)} |", flush=True)


if __name__ == "__main__":
    tables = {"box": box, "box-levels": box_levels, "golf": golf}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", action="append", choices=tables, help="the default is all")
    parser.add_argument("--scale", type=float, default=1, help="of the games")
    options = parser.parse_args()
    for name in options.table or tables:
        tables[name](options.scale)
        print()
