"""How the cost of Your record grows with a history. Run it as a module.

The games are single holes of Golf, so that the real coach can study 10,000 in minutes. They are
the coach's cheapest, and so hide the least of what reading the record costs.
"""

import asyncio
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import cubebag
from cubebag.service.caller import Caller
from cubebag.service.people.devices import add_person
from cubebag.service.people.household import read_household
from cubebag.service.people.profiles import my_record, study_more
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.tables.new_tables import create_table
from cubebag.service.thinkers import think_here
from cubebag.service.tokens import new_key
from cubebag.web.server import calm_the_collector

SIZES = (1000, 10_000)
OPENINGS = 41
TODAY = "2026-01-01"


def with_history(store: Store, games: int) -> Caller:
    """A device on which Ann has played Bo so many times."""
    caller = Caller(Service(store, think_here, Random(games)), new_key())
    players = [{"person": add_person(caller, name)["id"]} for name in ("Ann", "Bo")]
    bot = cubebag.bot("golf", "easy", 1)
    for _ in range(games):
        table = caller.service.find(create_table(caller, "golf", players, {"holes": 1})["id"])
        while not table.game.over:
            table.play(bot.choose(table.game.view()))
        caller.service.in_memory.clear()
    return caller


def seconds_to_open(caller: Caller) -> float:
    start = time.process_time()
    my_record(caller, TODAY)
    read_household(caller)
    return time.process_time() - start


def openings(callers: list[Caller]) -> list[float]:
    runs = [[seconds_to_open(one) for one in callers] for _ in range(OPENINGS)]
    return [statistics.median(taken) for taken in zip(*runs, strict=True)]


async def seconds_to_study(callers: list[Caller]) -> list[float]:
    """Each asks until nothing is left, as the page does. They take turns, as speed drifts."""
    seconds, left = [0.0] * len(callers), dict(enumerate(callers))
    while left:
        for place, caller in list(left.items()):
            start = time.process_time()
            if not (await study_more(caller, TODAY))["unstudied"]:
                del left[place]
            caller.service.in_memory.clear()
            seconds[place] += time.process_time() - start
    return seconds


def report(what: str, seconds: list[float]) -> None:
    each = ", ".join(
        f"{taken:.3f} s for {games:,}" for games, taken in zip(SIZES, seconds, strict=True)
    )
    print(f"{what}: {each} games; {seconds[1] / seconds[0]:.1f}×", flush=True)


def main(folder: Path) -> None:
    with closing(Store(folder / "small")) as small, closing(Store(folder / "large")) as large:
        callers = [with_history(*pair) for pair in zip((small, large), SIZES, strict=True)]
        asyncio.run(seconds_to_study([with_history(Store(":memory:"), 20)]))  # It loads the coach.
        report("Opening it unstudied, with Python's usual collector", openings(callers))
        calm_the_collector()  # The rest is as on a server.
        report("Studying it all", asyncio.run(seconds_to_study(callers)))
        report("Opening it afterwards", openings(callers))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
