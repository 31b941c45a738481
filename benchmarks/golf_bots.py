"""How Golf's levels score, and how long they, the caddie and a review take on one core.

Every level plays the same seeds, none of which was used in tuning. Times are processor time.
"""

import argparse
import multiprocessing
import os
import random
import time
from collections.abc import Callable, Sequence
from math import sqrt
from statistics import mean, stdev
from typing import Any

import cubebag
from cubebag.catalogue import GAMES
from cubebag.workers import ONE_THREAD

FIRST_SEED = 1_000_000
GOLF = GAMES["golf"]


def heavy_rules() -> list[dict[str, Any]]:
    """The largest hand over long holes. In a round of three, expert also studies its rivals."""
    return [
        {"hand": 12, "holes": holes, "long_holes": [*range(1, holes + 1)], **more}
        for holes in (72, 3)
        for more in ({"pick_up": 20}, {"pick_up": 6, "playoff": True}, {"match": True})
    ]


def own_cubes(count: int) -> list[str]:
    rng = random.Random(FIRST_SEED)
    return ["".join(rng.choices("0123456789", k=6)) for _ in range(count)]


def play(levels: Sequence[str], seed: int, **setup: Any) -> cubebag.Game:
    game = cubebag.new("golf", len(levels), seed=seed, **setup)
    bots = [cubebag.bot("golf", level, seed * 4 + seat) for seat, level in enumerate(levels)]
    while game.turn is not None:
        game.play(bots[game.turn].choose(game.view()))
    return game


def interval(samples: Sequence[float], decimals: int) -> str:
    error = 1.96 * stdev(samples) / sqrt(len(samples))
    return f"{mean(samples):.{decimals}f} ± {error:.{decimals}f}"


def strength(games: int) -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    print(f"{games:,} standard two-player games for each figure, with 95% intervals\n")
    print("| Level | Shots against itself | Shots against `casual` | Wins against `casual` |")
    print("|---|---|---|---|")
    for level in GOLF.levels:
        # The two scores of one game share its holes, so together they make one sample.
        alike = [mean(play([level, level], seed).scores) for seed in seeds]
        against = [play([level, "casual"], seed) for seed in seeds]
        scores = [game.scores[0] for game in against]
        wins = [100 * (0 in game.winners) / len(game.winners) for game in against]
        cells = interval(alike, 2), interval(scores, 2), interval(wins, 1) + "%"
        print(f"| `{level}` | {' | '.join(cells)} |", flush=True)


def review(game: cubebag.Game) -> cubebag.Review:
    return cubebag.review(game.record())


def luck(games: int) -> None:
    """Luck would average zero if the estimates were perfect."""
    print(f"{games:,} games between two casual bots for each figure\n")
    print("| Set-up | Expected | Mean luck |\n|---|---|---|")
    for title, setup in {
        "Standard": {},
        "`hand` 3": {"rules": {"hand": 3}},
        "`pick_up` 4": {"rules": {"pick_up": 4}},
        "Four long holes": {"rules": {"long_holes": [2, 4, 6, 9]}},
        "150 random cubes": {"cubes": own_cubes(150)},
    }.items():
        seeds = range(FIRST_SEED, FIRST_SEED + games)
        splits = [review(play(["casual"] * 2, seed, **setup))["players"] for seed in seeds]
        expected = mean(split["expected"] for split in splits[0])
        samples = [mean(split["luck"] for split in pair) for pair in splits]
        print(f"| {title} | {expected:.2f} | {interval(samples, 2)} |", flush=True)


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def first_move(rules: dict[str, Any], level: str) -> float:
    """With 1,000 cubes of the user's own. A full hand on the tee is the most there is to solve."""
    view = cubebag.new("golf", 4, rules, FIRST_SEED, own_cubes(1000)).view()
    if level == "hint":
        return seconds(lambda: GOLF.coach().hint(view))
    return seconds(lambda: cubebag.bot("golf", level).choose(view))


def review_of(level: str) -> float:
    game = play([level] * 4, FIRST_SEED)
    return seconds(lambda: review(game))


def from_cold(work: Callable[..., float], *arguments: object) -> float:
    """In a new process, so that loading NumPy and filling every cache are counted."""
    os.environ.update(ONE_THREAD)  # as in the server's workers
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(work, arguments)


def speed() -> None:
    for level, games in (("casual", 2000), ("expert", 20)):
        spent = sum(seconds(lambda s=s, b=level: play([b, b], s)) for s in range(games))
        print(f"Two {level} bots: {games / spent:,.0f} games a second")
    for level in ("sharp", "expert", "hint"):
        slowest = max(from_cold(first_move, rules, level) for rules in heavy_rules())
        print(f"Slowest {level} under the heaviest rules, from cold: {slowest:.2f} s")
    for level in ("casual", "random"):
        print(f"Review of four {level} players, from cold: {from_cold(review_of, level):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="0 measures only the times")
    games = parser.parse_args().games
    if games:
        strength(games)
        print()
        luck(max(2, games // 8))
        print()
    speed()
