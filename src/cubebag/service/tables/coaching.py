"""Hints and reviews."""

import asyncio
from dataclasses import dataclass, replace

from cubebag import catalogue
from cubebag.core.advice import Hint, ReviewJson
from cubebag.core.reviewing import with_names
from cubebag.service.caller import Caller
from cubebag.service.refusals import NotAllowed
from cubebag.service.service import Service
from cubebag.service.tables.table import Table
from cubebag.service.thinking import ReviewJob

REVIEWS_KEPT = 16
HOLD_SECONDS = 0.2  # so that a client may ask again at once


class TableHint(Hint):
    revision: int


@dataclass
class Progress:
    progress: float


async def take_hint(caller: Caller, table: Table) -> TableHint:
    """Every legal move, best first. The table's log says that a hint was taken."""
    table.known(caller.holders)
    if not table.state.options.hints:
        raise NotAllowed("hints_off", "Hints are switched off at this table.")
    table.no_sum_owed()
    seat, revision = table.seat_to_move(caller.holders), table.revision
    caller.count_advice()
    if (helped := table.state.helped).hinted_at != revision:
        helped = replace(helped, hints=helped.hints + 1, hinted_at=revision)
        news = f"{table.state.labels[seat]} took a hint."
        table.save_state(table.with_note(news, seat, helped=helped))
    ranked = await caller.think(catalogue.hint, table.started().view())
    return {"revision": revision, **ranked}


async def read_review(
    caller: Caller, table: Table, you: int | None = None
) -> ReviewJson | Progress:
    """A finished game's review, or its `progress`: ask again. It calls the seat `you` "you"."""
    table.no_sum_owed()
    game, jobs = table.finished(), caller.service.reviews
    job = jobs.pop(table.id, None)
    if job is None or (job.task.done() and job.task.exception()):
        if len(jobs) >= REVIEWS_KEPT and not _make_room(caller.service):
            return await asyncio.sleep(HOLD_SECONDS, Progress(0))
        caller.count_advice()
        job = ReviewJob(game, caller.service.think_in_background)
    jobs[table.id] = job  # last, so that the longest unread is the first to go
    job.ask()
    await asyncio.wait([job.task], timeout=HOLD_SECONDS)
    if not job.task.done() or job.task.cancelled():
        return Progress(len(job.verdicts) / game.ply)
    return with_names(
        job.task.result(), table.state.labels, table.state.seating.former, you
    ).to_json()


def _make_room(service: Service) -> bool:
    """Forget one review that is finished or abandoned, if there is one."""
    for table_id, job in service.reviews.items():
        if job.task.done() or job.abandoned:
            service.forget_review(table_id)
            return True
    return False
