"""How often Box's levels win, and how long they, a hint and a review take on one core.

None of the seeds was used in tuning. Times are processor time.
"""

import argparse
import random
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import ceil
from multiprocessing import get_context

import cubebag
from benchmarks.box_counting import BLOCK_FIRST, Counting
from cubebag.catalogue import GAMES
from cubebag.core.chance import stream
from cubebag.lab.intervals import rate

BOX = GAMES["box"]
FIRST_SEED = 2_000_000

# A level, its rivals, and its games.
MATCHES = [
    ("casual", ["random"], 1000),
    ("sharp", ["casual"], 4000),
    ("counting", ["casual"], 1000),
    ("counting", ["sharp"], 1000),
    ("expert", ["casual"], 500),
    ("expert", ["sharp"], 200),
    ("expert", ["counting"], 150),
    ("expert", ["blocking"], 400),
    ("expert", ["casual"] * 3, 200),
]
HEAVY_RULES = {"endless": True, "colours": 6, "wilds": True, "streak": True}


class FollowsHints:
    def choose(self, view: cubebag.BoxView) -> str:
        return BOX.coach().hint(view)[0].move


MAKERS = {
    **{name: level.make for name, level in {**BOX.levels, **BOX.ladder}.items()},
    "counting": Counting,
    "blocking": partial(Counting, tactics=BLOCK_FIRST),
    "hint": lambda _: FollowsHints(),
}


def play(levels: list[str], seed: int) -> cubebag.Game:
    bots = [MAKERS[level](stream(f"seat {seat}", seed)) for seat, level in enumerate(levels)]
    game = cubebag.new("box", len(levels), seed=seed)
    while game.turn is not None:
        game.play(bots[game.turn].choose(game.view()))
    return game


def win_rate(level: str, rivals: list[str], games: int) -> str:
    """The level takes each seat in turn. A win shared by k counts 1/k."""
    wins = 0.0
    for number in range(games):
        seat = number % (len(rivals) + 1)
        winners = play([*rivals[:seat], level, *rivals[seat:]], FIRST_SEED + number).winners
        wins += (seat in winners) / len(winners)
    figure = rate(wins, games)
    return f"{figure.value:.1%} ({100 * figure.low:.1f}–{100 * figure.high:.1f})"


def print_strength(scale: float) -> None:
    print("| Level | Against | Games | Wins |\n|---|---|---|---|")
    for level, rivals, usual in MATCHES:
        games = ceil(usual * scale)
        against = f"`{rivals[0]}`" + (f" × {len(rivals)}" if rivals[1:] else "")
        wins = win_rate(level, rivals, games)
        print(f"| `{level}` | {against} | {games:,} | {wins} |", flush=True)


def move_times(heavy: bool) -> dict[str, list[float]]:
    """Of every level and the hint, at each position of five games of random moves."""
    rng = random.Random(FIRST_SEED)
    cubes = [f"{rng.randrange(10**6):06}" for _ in range(500)] * 2
    setup = {"players": 6, "rules": HEAVY_RULES, "cubes": cubes} if heavy else {}
    names = [*BOX.levels, "hint"]
    thinkers = {name: MAKERS[name](stream(name, FIRST_SEED)).choose for name in names}
    times = defaultdict(list)
    for number in range(5):
        game = cubebag.new("box", seed=FIRST_SEED + number, **setup)
        while not game.over:
            view = game.view()
            for name, think in thinkers.items():
                start = time.process_time()
                think(view)
                times[name].append(time.process_time() - start)
            game.play(rng.choice(view.legal))
    return times


def print_move_times() -> None:
    # New processes, so that the slowest move counts loading NumPy and filling every cache.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        standard, heavy = pool.map(move_times, (False, True))
    print("| Milliseconds | Standard, mean | Heaviest set-up, mean | Slowest |\n|---|---|---|---|")
    for name in standard:
        means = [f"{1000 * sum(t[name]) / len(t[name]):.2f}" for t in (standard, heavy)]
        print(
            f"| `{name}` | {' | '.join(means)} | {1000 * max(standard[name] + heavy[name]):.1f} |"
        )


def print_casual_pace(games: int = 3000) -> None:
    start = time.process_time()
    for number in range(games):
        play(["casual", "casual"], FIRST_SEED + number)
    print(f"Two casual bots: {games / (time.process_time() - start):.0f} games a second")


def print_review_time(seats: int) -> None:
    """Of the longest of several games between random players."""
    records = [play(["random"] * seats, FIRST_SEED + number).record() for number in range(200)]
    record = max(records, key=lambda record: len(record["moves"]))
    start = time.process_time()
    cubebag.review(record)
    moves = record["moves"]
    print(f"Review of {len(moves)} moves by {seats} players: {time.process_time() - start:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="of the games; 0 only times")
    if scale := parser.parse_args().scale:
        print_strength(scale)
        print()
    print_move_times()
    print()
    print_casual_pace()
    print_review_time(2)
    print_review_time(6)
