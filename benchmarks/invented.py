"""How bots and hints cope with invented rules: `python -m benchmarks.invented [PART]...`.

None of the seeds was used in tuning. Times are processor time, each in a new process.
"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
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
TWELVE_WITH_PARTS = {
    "box": [
        "may swap on anyone 9 times",
        "may steal on anyone 9 times",
        "if not last kept then may miss on anyone 9 times",
        "may lose on rivals 9 times",
        "may again 9 times",
        "may pass 9 times",
        "if odd and not last last odd then gain on trailer 9 times",
        "if number 1-4 and not last number 3 then lose on leader",
        "if even and not extra then again",
        "if number 7-9 and score 0-5 then steal on rivals 5 times",
        'if discarded then say "Moo"',
        "if beside and last beside then banned",
    ],
    "golf": [
        "may mulligan 3 times",
        "may multiply 2 times",
        "if not last odd then may double 3 times",
        "may subtract 3 times",
        "if from 1-3 then may gimme",
        "if same then free 2 times",
        "if last face red and rolled then penalty 2 times",
        "if total 13 and not last last number 7-9 then tee once",
        "if last leaves 5-9 and shot 2-9 then double",
        "if last last rolled and hole 1-5 and odd then back",
        "if overshoots and last even then penalty",
        "if placed and number 9 and last placed then banned",
    ],
}
HEAVIEST: list[tuple[str, int, dict[str, Any]]] = [
    ("box", 2, {}),
    ("golf", 2, {}),
    ("golf", 2, {"holes": 1, "hand": 12}),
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


class Forgetful:
    """The `expert`, never using a power."""

    def __init__(self, name: str, seed: int) -> None:
        self._bot = cubebag.bot(name, "expert", seed)

    def choose(self, view: cubebag.View) -> str:
        # It has no use left, as far as it knows, so it does not plan on one either.
        rules = view.rules.inventions
        spent = tuple(n for n in rules.powers for _ in range(rules[n].uses or 0))
        ledgers = tuple(ledger._replace(spent=spent) for ledger in view.ledgers)
        return self._bot.choose(replace(view, legal=view.plays, ledgers=ledgers))


def against_forgetful(name: str, line: str, seed: int) -> float:
    """In Box, give the expert's share of a quick duel. In Golf, give the shots that it saves."""
    bots = [cubebag.bot(name, "expert", seed), Forgetful(name, seed)]
    if name == "box":
        game = cubebag.new(name, 2, {"size": 4, "run": 5, "invented": [line]}, seed)
        while not game.over:
            game.play(bots[game.turn].choose(game.view()))
        return (0 in game.winners) / len(game.winners)
    shots = []
    for bot in bots:  # A shared deal gives both the same course, hands and rolls.
        game = GAMES[name].dealt(GAMES[name].setup(1, {"invented": [line]}), f"{seed}")
        while not game.over:
            game.play(bot.choose(game.view()))
        shots += game.scores
    return shots[1] - shots[0]


def powers() -> None:
    print("| Power | Games | An expert that uses it, against one that never does |\n|---|---|---|")
    for name, games, measure in (("box", 80, "share of wins"), ("golf", 30, "shots saved")):
        words = GAMES[name].rules.words()
        for title, line in words.shelf.items():
            if words.read(line).may:
                seeds = range(FIRST_SEED, FIRST_SEED + games)
                found = interval([against_forgetful(name, line, seed) for seed in seeds], 2)
                print(f"| {title} | {games} | {found} {measure} |", flush=True)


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


def slowest_move(name: str, seats: int, rules: dict[str, Any], level: str) -> float:
    """Time the first moves of a game. The very first also fills the caches."""
    game, times = cubebag.new(name, seats, rules, FIRST_SEED, own_cubes(1000)), []
    choose = cubebag.hint if level == "hint" else cubebag.bot(name, level).choose
    for _ in range(3):
        times.append(seconds(partial(choose, view := game.view())))
        game.play(view.plays[-1])
    return max(times)


def speed(
    twelve: dict[str, list[str]] = TWELVE,
    levels: Sequence[str] = ("casual", "sharp", "expert", "hint"),
) -> None:
    for name, seats, rules in HEAVIEST:
        ruled = {**rules, "invented": twelve[name]}
        times = (
            f"{level} {from_cold(slowest_move, name, seats, ruled, level):.2f} s"
            for level in levels
        )
        print(f"{name}, 12 rules, {', '.join(rules)}: {', '.join(times)}", flush=True)


if __name__ == "__main__":
    parts = partial(speed, TWELVE_WITH_PARTS)
    every = {"speed": speed, "parts": parts, "powers": powers, "box": box, "golf": golf}
    for part in sys.argv[1:] or every:
        every[part]()
