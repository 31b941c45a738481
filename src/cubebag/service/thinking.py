"""Work too heavy to do between one table's move and another's."""

import asyncio
from collections.abc import Callable
from typing import Protocol, TypeVar

from cubebag.core import reviewing
from cubebag.core.advice import Review, Verdict
from cubebag.core.game import Game
from cubebag.tables.table import Table

T = TypeVar("T")

REVIEWS_KEPT = 16


class Think(Protocol):
    async def __call__(self, work: Callable[..., T], *arguments: object) -> T:
        """Do the work, perhaps in another process. Raises `BrokenExecutor` if that dies."""


async def think_here(work: Callable[..., T], *arguments: object) -> T:
    return work(*arguments)


class ReviewJob:
    def __init__(self, table: Table, game: Game, think: Think) -> None:
        self.progress = 0.0
        self.task = asyncio.create_task(self._work(table, game, think))

    async def _work(self, table: Table, game: Game, think: Think) -> Review:
        # In stretches, which gives progress to show and lets other tables' bots in between.
        verdicts: list[Verdict] = []
        for stretch in reviewing.stretches(game):
            verdicts += await think(reviewing.judge, table.game_type, *stretch)
            self.progress = len(verdicts) / game.ply
        return await think(table.game_type.coach().review, game.at(0).view(), game.view(), verdicts)


class Reviews:
    """The latest reviews, finished or under way, by table."""

    def __init__(self, think: Think) -> None:
        self._think = think
        self._jobs: dict[str, ReviewJob] = {}

    def job(self, table: Table, before_starting: Callable[[], None]) -> ReviewJob | None:
        """The table's review, started if need be; None while too many others are under way."""
        game = table.finished()
        job = self._jobs.pop(table.id, None)
        if job is None or (job.task.done() and job.task.exception()):
            done = [table_id for table_id, job in self._jobs.items() if job.task.done()]
            if len(self._jobs) >= REVIEWS_KEPT:
                if not done:
                    return None
                del self._jobs[done[0]]
            before_starting()
            job = ReviewJob(table, game, self._think)
        self._jobs[table.id] = job
        return job
