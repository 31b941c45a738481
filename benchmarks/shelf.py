"""The lab's test of a good invented rule: `python -m benchmarks.shelf [GAME LINE...]`.

With no line, it tests every rule on the shelf and among the surprises. Box has three players, so
that the direction of play matters.
"""

import sys
from dataclasses import replace
from random import Random
from typing import NamedTuple

import cubebag
from cubebag.catalogue import GAMES
from cubebag.coach.estimates import trial
from cubebag.coach.trial_player import ignoring_inventions

PLAYERS = {"box": 3, "golf": 2}
MARGIN = {"box": 0.01, "golf": 0.05}
"""A smaller gap between two hints' values is no difference."""

LEAST_TIMES = 1
LENGTHS = (0.5, 1.5)
LEAST_CHANGED = 0.03


class Measured(NamedTuple):
    times: float
    length: float
    """As a share of the game's length without it."""
    changed: float
    """The share of goes on which the best move without it is banned, or clearly worse."""

    @property
    def good(self) -> bool:
        sensible = LENGTHS[0] <= self.length <= LENGTHS[1]
        return self.times >= LEAST_TIMES and sensible and self.changed >= LEAST_CHANGED


def changed(name: str, line: str, goes: int) -> float:
    rng, bot, count = Random(0), cubebag.bot(name, seed=0), 0
    game = None
    for _ in range(goes):
        if game is None or game.over:
            game = cubebag.new(name, PLAYERS[name], {"invented": [line]}, rng.getrandbits(32))
        view = game.view()
        every = (*view.plays, *dict(view.bans))
        plain = replace(view.without_inventions(), legal=every, bans=())
        usual = cubebag.hint(replace(plain, rulings=()))["moves"][0]["move"]
        values = {hint["move"]: hint["value"] for hint in cubebag.hint(view)["moves"]}
        best = next(iter(values.values()))
        count += usual not in values or abs(values[usual] - best) >= MARGIN[name]
        game.play(rng.choice([bot.choose(view), ignoring_inventions(bot, view, rng)]))
    return count / goes


def measure(name: str, line: str, scale: int = 4) -> Measured:
    game_type, seats = GAMES[name], PLAYERS[name]
    under = trial(game_type, game_type.setup(seats, {"invented": [line]}), scale)
    without = trial(game_type, game_type.setup(seats), scale)
    return Measured(under.applied[0], under.moves / without.moves, changed(name, line, 100 * scale))


if __name__ == "__main__":
    print("| Rule | Times a game | Length | Best move changes | Good |\n|---|---|---|---|---|")
    for name in sys.argv[1:2] or GAMES:
        for line in sys.argv[2:] or GAMES[name].rules.words().surprises:
            found = measure(name, line)
            figures = f"{found.times:.1f} | {found.length:.2f} | {found.changed:.0%}"
            print(f"| `{line}` | {figures} | {'yes' if found.good else 'NO'} |", flush=True)
