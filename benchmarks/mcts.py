"""How often OpenSpiel's own MCTS beats each level, with two players. Needs the extra `openspiel`.

It takes each seat in turn. A shared win counts as half.
"""

import argparse
from random import Random
from typing import NamedTuple

import pyspiel

import cubebag
import cubebag.open_spiel
from cubebag.catalogue import GAMES
from cubebag.lab.intervals import rate

FIRST_SEED = 3_000_000
EXPLORATION = 2.0


class Match(NamedTuple):
    game: str
    rules: dict[str, int]
    simulations: int
    games: int
    sees_all: bool = False
    """Whether it searches the true position, and not one guess at it for each move."""


QUICK = {"size": 4, "run": 5}
MATCHES = {
    "box-quick": Match("box", QUICK, 100, 40),
    "box-quick-sees-all": Match("box", QUICK, 100, 40, sees_all=True),
    "box": Match("box", {}, 100, 10),
    "golf-one-hole": Match("golf", {"holes": 1}, 200, 40),
}


def share_of_win(match: Match, level: str, seat: int, seed: int) -> float:
    game = pyspiel.load_game(f"cubebag_{match.game}", match.rules)
    mcts = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
        uct_c=EXPLORATION,
        max_simulations=match.simulations,
        max_memory_mb=1000,
        solve=False,
        seed=seed,
        verbose=False,
    )
    rival, rng = cubebag.bot(match.game, level, seed), Random(seed)
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            [action] = rng.choices(*zip(*state.chance_outcomes(), strict=True))
        elif state.current_player() == seat:
            seen = state if match.sees_all else state.resample_from_infostate(seat, rng.random)
            action = mcts.mcts_search(seen).best_child().action  # `step` crashes on Python games
        else:
            action = state.string_to_action(rival.choose(state.position.view()))
        state.apply_action(action)
    return (state.returns()[seat] + 1) / 2


def print_row(name: str, games: int | None) -> None:
    match = MATCHES[name]
    games = games or match.games
    print(f"| `{name}` | {match.simulations} | {games} |", end="", flush=True)
    for level in GAMES[match.game].levels:
        wins = sum(share_of_win(match, level, n % 2, FIRST_SEED + n) for n in range(games))
        figure = rate(wins, games)
        ends = f"{100 * figure.low:.0f}–{100 * figure.high:.0f}"
        print(f" {figure.value:.0%} ({ends}) |", end="", flush=True)
    print()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--match", action="append", choices=MATCHES, help="the default is all")
    parser.add_argument("--games", type=int, help="against each level")
    options = parser.parse_args()
    levels = [f"`{level}`" for level in GAMES["box"].levels]
    print(f"| Match | Simulations | Games | {' | '.join(levels)} |\n{'|---' * (3 + len(levels))}|")
    for name in options.match or MATCHES:
        print_row(name, options.games)
