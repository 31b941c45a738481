"""Time random play beside a peer's, and what a `State` costs to copy. It needs the extra `bench`.

The peer is OpenSpiel's block dominoes, which like our games is written in Python and has chance.
Play goes through each library's own list of legal moves, set-up included.
"""

import random
import time
from functools import partial

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401  Importing registers the game.

import cubebag
from benchmarks.peers import choose, race, seeds

GAMES = 400


def our_game(name: str) -> int:
    game = cubebag.new(name, players=2, seed=next(seeds))
    while not game.over:
        game.play(choose(game.legal_moves()))
    return game.ply


def their_game(game: pyspiel.Game) -> int:
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        moves += not state.is_chance_node()
        state.apply_action(choose(state.legal_actions()))
    return moves


def steps_a_copy(name: str) -> float:
    """A copy from half way through a game, against a bare `apply` of the steps that follow."""
    rng, copying, stepping, steps = random.Random(0), 0.0, 0.0, 0
    for seed in range(GAMES):
        game = cubebag.new(name, seed=seed)
        while not game.over:
            game.play(rng.choice(game.legal_moves()))
        half = game.at(game.ply // 2)
        state, rest = half.state(), game.steps[len(half.steps) :]
        start = time.process_time()
        for _ in range(100):
            state.copy()
        middle = time.process_time()
        for step in rest:
            state.apply(step)
        copying, stepping = copying + middle - start, stepping + time.process_time() - middle
        steps += len(rest)
    return copying / (100 * GAMES) / (stepping / steps)


if __name__ == "__main__":
    peer = partial(their_game, pyspiel.load_game("python_block_dominoes"))
    ours = {f"cubebag {name}": partial(our_game, name) for name in ("box", "golf")}
    race({"OpenSpiel python_block_dominoes": peer} | ours)
    for name in ("box", "golf"):
        print(f"{name}: a copy costs {steps_a_copy(name):.1f} steps")
