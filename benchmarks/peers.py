"""Our environments beside one of PettingZoo's own, in one run. Needs the extra `bench`.

Each contender plays whole games, set-up included. They take turns, so that a busy spell on the
machine falls on all of them, and the time counted is this process's.
"""

import random
import time
from collections.abc import Callable
from functools import partial
from itertools import count

from pettingzoo import AECEnv
from pettingzoo.classic import connect_four_v3

import cubebag

ROUNDS = 10
SECONDS_A_TURN = 0.3

choose = random.Random(0).choice
seeds = count()


def episode(env: AECEnv) -> int:
    env.reset(seed=next(seeds))
    steps = 0
    for _ in env.agent_iter():
        seen, _, over, cut_short, _ = env.last()
        env.step(None if over or cut_short else choose(seen["action_mask"].nonzero()[0].tolist()))
        steps += 1
    return steps


def race(contenders: dict[str, Callable[[], int]]) -> None:
    """Print each contender's speed, and its ratio to the first's."""
    done, seconds = dict.fromkeys(contenders, 0), dict.fromkeys(contenders, 0.0)
    for _ in range(ROUNDS):
        for name, play in contenders.items():
            start = time.process_time()
            while time.process_time() - start < SECONDS_A_TURN:
                done[name] += play()
            seconds[name] += time.process_time() - start
    speeds = {name: done[name] / seconds[name] for name in contenders}
    peer = next(iter(speeds.values()))
    for name, speed in speeds.items():
        print(f"{name:34}{speed:9,.0f} steps a second {speed / peer:5.1f} times")


if __name__ == "__main__":
    games = ("box", "golf")
    race(
        {
            "PettingZoo connect_four_v3": partial(episode, connect_four_v3.env()),
            "the same without its wrappers": partial(episode, connect_four_v3.raw_env()),
        }
        | {f"cubebag.rl.env {name}": partial(episode, cubebag.rl.env(name)) for name in games},
    )
