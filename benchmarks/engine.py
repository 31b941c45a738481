"""Random play beside the first release's, and what a `State` costs to copy. Needs a git clone.

Play goes through legal_moves() and play(), set-up included. The two versions take turns, so that a
busy spell on the machine falls on both.
"""

import io
import os
import random
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

import cubebag

RELEASE = "0b421e7"
ROOT = Path(__file__).parent.parent
ROUNDS = 9
GAMES = 400


def moves_a_second(name: str) -> float:
    choose = random.Random(0).choice
    moves, start = 0, time.process_time()
    for seed in range(GAMES):
        game = cubebag.new(name, players=2, seed=seed)
        while not game.over:
            game.play(choose(game.legal_moves()))
            moves += 1
    return moves / (time.process_time() - start)


def measured_in(source: Path, name: str) -> float:
    environment = os.environ | {"PYTHONPATH": str(source)}
    return float(subprocess.check_output([sys.executable, __file__, name], env=environment))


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


def main() -> None:
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
    with tempfile.TemporaryDirectory() as old, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(old, filter="data")
        for name in ("box", "golf"):
            sources = [ROOT / "src", Path(old, "src")]
            rounds = [[measured_in(source, name) for source in sources] for _ in range(ROUNDS)]
            now, then = (sum(rates) / ROUNDS for rates in zip(*rounds, strict=True))
            print(f"{name}: {now:,.0f} random moves a second, {now / then:.2f} times {RELEASE}'s")
            print(f"{name}: a copy costs {steps_a_copy(name):.1f} steps")


if __name__ == "__main__":
    print(moves_a_second(sys.argv[1])) if sys.argv[1:] else main()
