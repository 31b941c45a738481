"""Random moves a second on one core, through legal_moves() and play(), set-up included."""

import random
import time

import cubebag

SECONDS = 3


def moves_a_second(name: str) -> float:
    choose = random.Random(0).choice
    moves = seed = 0
    start = time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        game = cubebag.new(name, players=2, seed=seed)
        seed += 1
        while not game.over:
            game.play(choose(game.legal_moves()))
            moves += 1
    return moves / (time.perf_counter() - start)


if __name__ == "__main__":
    for name in ("box", "golf"):
        print(f"{name}: {moves_a_second(name):,.0f} random moves a second")
