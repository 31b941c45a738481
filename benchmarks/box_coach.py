"""How well Box's coach plays, how true its chances are, and how often it faults `sharp`.

None of the seeds was used in fitting or tuning.
"""

import argparse
from collections import Counter
from math import ceil

import numpy as np

import cubebag
from cubebag.box.coach import judge, review
from cubebag.box.coach.options import options
from cubebag.box.coach.tally import Tally
from cubebag.box.coach.verdicts import GIFT, MISSED_CUBE
from cubebag.lab.intervals import rate

FIRST_SEED = 8_000_000
TENTHS = range(1, 10)
EVEN_MATCHES = [
    ("casual", False, 10_000),
    ("casual", True, 4000),
    ("sharp", False, 3000),
    ("sharp", True, 3000),
]
"""A level, whether the game is endless, and how many games."""
EVERY = 9
"""Positions close together say much the same, so only one in so many is valued."""


def share(game: cubebag.Game, seat: int) -> float:
    return (seat in game.winners) / len(game.winners)


def print_strength(games: int) -> None:
    wins = 0.0
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game, bot, seat = cubebag.new("box", seed=seed), cubebag.bot("box", "sharp", seed), seed % 2
        while not game.over:
            view = game.view()
            # `options` is the hint's ranking, without the time that its words take.
            game.play(options(Tally(view))[0].move if game.turn == seat else bot.choose(view))
        wins += share(game, seat)
    value, low, high = rate(wins, games)
    interval = f"{100 * low:.1f}–{100 * high:.1f}"
    print(f"The first hint wins {value:.1%} ({interval}) of {games:,} games against `sharp`")


def forecasts(level: str, endless: bool, seed: int) -> np.ndarray:
    """By the nearest tenth, over one game: how many chances were given, and their total error."""
    game = cubebag.new("box", rules={"endless": endless}, seed=seed)
    bot, said = cubebag.bot("box", level, seed), []
    while not game.over:
        view = game.view()
        if (view.ply + seed) % EVERY == 0:
            said.append(review(view, view, []).course[0][0])
        game.play(bot.choose(view))
    tenths, errors = np.rint(10 * np.array(said)).astype(int), share(game, 0) - np.array(said)
    return np.array([np.bincount(tenths, minlength=11), np.bincount(tenths, errors, 11)])


def print_calibration(scale: float) -> None:
    """The first seat's wins less its stated chance, in points.

    A game's positions share a result, so the interval takes whole games as the sample.
    """
    print(f"| Players | Game | Games | {' | '.join(f'{tenth}0%' for tenth in TENTHS)} |")
    print("|---" * (3 + len(TENTHS)) + "|")
    for level, endless, games in EVEN_MATCHES:
        seeds = range(FIRST_SEED, FIRST_SEED + ceil(scale * games))
        by_game = np.array([forecasts(level, endless, seed) for seed in seeds])[..., TENTHS]
        counts, errors = by_game[:, 0], by_game[:, 1]
        gaps = errors.sum(0) / counts.sum(0)
        margins = 1.96 * np.sqrt(((errors - gaps * counts) ** 2).sum(0)) / counts.sum(0)
        cells = [f"{100 * g:+.1f} ± {100 * m:.1f}" for g, m in zip(gaps, margins, strict=True)]
        row = [f"`{level}`", "Endless" if endless else "Standard", f"{len(seeds):,}", *cells]
        print(f"| {' | '.join(row)} |", flush=True)


def print_faults(games: int) -> None:
    found: Counter[str] = Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game, bot = cubebag.new("box", seed=seed), cubebag.bot("box", "sharp", seed)
        while not game.over:
            before = game.view()
            game.play(move := bot.choose(before))
            verdict = judge(before, move, game.view())
            found["moves"] += 1
            found["name a better move"] += verdict.best != move
            found["cost 5 points or more"] += verdict.loss >= 0.05
            found["are tagged as errors"] += verdict.tag in (GIFT, MISSED_CUBE)
    moves = found.pop("moves")
    shares = ", ".join(f"{count / moves:.1%} {what}" for what, count in found.items())
    print(f"Of the verdicts on {moves:,} moves by `sharp`, {shares}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="of the games")
    scale = parser.parse_args().scale
    print_calibration(scale)
    print_strength(ceil(scale * 1000))
    print_faults(ceil(scale * 10))
