"""Hints and reviews for tables, worked out in other processes."""

import asyncio
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from cubebag import catalogue
from cubebag.core import record as records
from cubebag.core.advice import Advice, Verdict
from cubebag.core.game import Record
from cubebag.core.view import View
from cubebag.tables.refusals import NotAllowed
from cubebag.tables.table import Table
from cubebag.tables.thinkers import Thinkers

REVIEWS_KEPT = 16
REVIEW_STEPS = 10


async def hint(table: Table, holder: str | None, thinkers: Thinkers) -> list[Advice]:
    """Rank the asker's moves, and tell the table that they asked."""
    table.known(holder)
    if not table.state.hints:
        raise NotAllowed("hints_off", "Hints are switched off at this table.")
    seat = table.seat_to_move(holder)
    noted = table.noted(f"{table.state.seats[seat].name} took a hint.", seat=seat)
    if noted.notes[-1] not in table.state.notes:
        table.amend(noted)
    return await thinkers.run(_hint, table.started().view())


class ReviewJob:
    def __init__(self, record: Record, moves: int, thinkers: Thinkers) -> None:
        self.progress = 0.0
        self.task = asyncio.create_task(self._work(record, moves, thinkers))

    async def _work(self, record: Record, moves: int, thinkers: Thinkers) -> dict[str, Any]:
        # In steps, which gives progress to show and lets other tables' bots in between.
        step = min(moves // REVIEW_STEPS + 1, 50)
        verdicts: list[Verdict] = []
        for start in range(0, moves, step):
            verdicts += await thinkers.run(_judge, record, start, start + step)
            self.progress = len(verdicts) / moves
        return await thinkers.run(_review, record, verdicts)


class Reviews:
    """The latest reviews, finished or under way, by table."""

    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._jobs: dict[str, ReviewJob] = {}

    def job(self, table: Table, before_starting: Callable[[], None]) -> ReviewJob | None:
        """The table's review, started if need be; None while too many others are under way."""
        game = table.finished()
        job = self._jobs.pop(table.id, None)
        if job is None or (job.task.done() and job.task.exception()):
            if not self._make_room():
                return None
            before_starting()
            job = ReviewJob(game.record(), len(game.movers), self._thinkers)
        self._jobs[table.id] = job
        return job

    def _make_room(self) -> bool:
        done = [table_id for table_id, job in self._jobs.items() if job.task.done()]
        if len(self._jobs) >= REVIEWS_KEPT and done:
            del self._jobs[done[0]]
        return len(self._jobs) < REVIEWS_KEPT


def _hint(view: View) -> list[Advice]:
    return catalogue.find(view.game).coach().hint(view)


def _judge(record: Record, start: int, stop: int) -> list[Verdict]:
    game_type = catalogue.find(record["game"])
    return [
        game_type.coach().judge(*turn) for turn in records.turns(game_type, record, start, stop)
    ]


def _review(record: Record, verdicts: Sequence[Verdict]) -> dict[str, Any]:
    game_type = catalogue.find(record["game"])
    first, last = (records.load(game_type, record, Random(), at).view() for at in (0, None))
    return game_type.coach().review(first, last, verdicts).to_json()
