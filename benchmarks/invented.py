"""How bots and hints cope with invented rules: `python -m benchmarks.invented [PART]...`.

None of the seeds was used in tuning. Times are processor time, each in a new process.
"""

import sys
from collections.abc import Sequence
from random import Random
from typing import Any

import cubebag
from benchmarks.golf_bots import FIRST_SEED, from_cold, interval, own_cubes, seconds
from cubebag.catalogue import GAMES
from cubebag.coach.trial_player import ignoring_inventions
from cubebag.lab import simulate

TWELVE = {
    "box": [
        *(
            f"if number {n} and not top red then {does}"
            for n, does in enumerate(["gain", "lose"] * 3)
        ),
        "if odd and gamble then steal",
        "if even then skip",
        "if discarded and level 1-5 then miss",
        "if kept then reverse",
        "if number 7-9 then again",
        "if top blue and block then banned",
    ],
    "golf": [
        *(f"if shot {2 * n} and hole 1-{n + 1} and odd then penalty" for n in range(1, 7)),
        "if overshoots and shot 12 then tee",
        "if face red and rolled then free",
        "if leaves 1 and not leading then gimme",
        "if number 1-3 and shot 1-9 then double",
        "if from 8 and even then back",
        "if placed and number 9 and hole 2-5 then banned",
    ],
}
HEAVIEST: list[tuple[str, int, dict[str, Any]]] = [
    ("box", 2, {}),
    ("golf", 2, {}),
    ("box", 6, {"faces": 1, "endless": True, "colours": 6}),
    ("golf", 4, {"hand": 12, "holes": 72, "long_holes": [*range(1, 73)]}),
    ("golf", 4, {"hand": 12, "holes": 72, "long_holes": [*range(1, 73)], "pick_up": 20}),
    ("golf", 4, {"hand": 12, "holes": 9, "long_holes": [2], "pick_up": 5}),
]


class Greedy:
    """Box's `casual`, ignoring the invented rules."""

    def __init__(self, chance: Random) -> None:
        self._rng, self._bot = chance, GAMES["box"].level("casual").make(chance)

    def choose(self, view: cubebag.View) -> str:
        return ignoring_inventions(self._bot, view, self._rng)


def box() -> None:
    print("| Rule | Level | Games | Wins against a greedy player |\n|---|---|---|---|")
    for line in ("if top red then lose", "if top green then gain"):
        for level, games in (("casual", 1200), ("sharp", 600), ("expert", 600)):
            report = simulate(
                "box", [level, Greedy], games, rules={"invented": [line]}, seed=FIRST_SEED
            )
            rate, low, high = (100 * end for end in report.bots[0].win_rate)
            print(
                f"| `{line}` | `{level}` | {games:,} | {rate:.1f}% ({low:.1f}–{high:.1f}) |",
                flush=True,
            )


def golf_shots(line: str, seed: int, aware: bool) -> float:
    game = cubebag.new("golf", 2, {"invented": [line]}, seed)
    bot, rng = cubebag.bot("golf", "expert"), Random(seed)
    while not game.over:
        view = game.view()
        game.play(bot.choose(view) if aware else ignoring_inventions(bot, view, rng))
    return sum(game.scores) / 2


def golf(games: int = 100) -> None:
    print(f"{games} games between two experts for each figure, with 95% intervals\n")
    print("| Rule | Shots | Shots when ignoring it |\n|---|---|---|")
    for title, line in GAMES["golf"].rules.words().shelf.items():
        seeds = range(FIRST_SEED, FIRST_SEED + games)
        both = ([golf_shots(line, seed, aware) for seed in seeds] for aware in (True, False))
        print(f"| {title} | {' | '.join(interval(shots, 2) for shots in both)} |", flush=True)


def first_move(name: str, seats: int, rules: dict[str, Any], level: str) -> float:
    rules = {**rules, "invented": TWELVE[name]}
    view = cubebag.new(name, seats, rules, FIRST_SEED, own_cubes(1000)).view()
    if level == "hint":
        return seconds(lambda: cubebag.hint(view))
    return seconds(lambda: cubebag.bot(name, level).choose(view))


def speed(levels: Sequence[str] = ("casual", "sharp", "expert", "hint")) -> None:
    for name, seats, rules in HEAVIEST:
        times = (
            f"{level} {from_cold(first_move, name, seats, rules, level):.2f} s" for level in levels
        )
        print(f"{name}, 12 rules, {', '.join(rules)}: {', '.join(times)}", flush=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or ("speed", "box", "golf"):
        {"speed": speed, "box": box, "golf": golf}[part]()
