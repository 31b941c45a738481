"""Games a second between two casual bots, on one core and on two, and memory as runs grow.

Each figure is from a whole `cubebag simulate` command, start-up included. Needs the extra `bench`.
"""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

import psutil

GAMES = {"box": 12_000, "golf": 20_000}  # about 15 seconds each on one core


class Run(NamedTuple):
    games_a_second: float
    peak_megabytes: float
    """Of the command and its workers together."""


def run(game: str, games: int, jobs: int) -> Run:
    command = f"-m cubebag simulate {game} --games {games} --jobs {jobs} --seed 1 --json"
    start = time.perf_counter()
    process = psutil.Popen([sys.executable, *command.split()], stdout=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        with suppress(psutil.TimeoutExpired):
            process.wait(0.1)
    if process.returncode:
        sys.exit(f"'{command}' failed.")
    return Run(games / (time.perf_counter() - start), peak / 1e6)


def ceiling(game: str, games: int) -> float:
    """Two unrelated one-core runs at once: the most that this machine's two cores can give."""
    with ThreadPoolExecutor() as threads:
        runs = [threads.submit(run, game, games // 2, 1) for _ in range(2)]
    return sum(each.result().games_a_second for each in runs)


if __name__ == "__main__":
    for game, games in GAMES.items():
        one, two, short = run(game, games, 1), run(game, games, 2), run(game, games // 10, 2)
        print(
            f"{game}: {one.games_a_second:,.0f} games a second on one core, "
            f"{two.games_a_second:,.0f} on two "
            f"({two.games_a_second / one.games_a_second:.2f} times); "
            f"two separate runs make {ceiling(game, games):,.0f}\n"
            f"{game}: peak memory on two cores {short.peak_megabytes:.0f} MB for "
            f"{games // 10:,} games, {two.peak_megabytes:.0f} MB for {games:,}"
        )
