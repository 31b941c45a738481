"""These operations give hints and reviews."""

import asyncio
from dataclasses import dataclass, replace

from cubebag.coach import hints
from cubebag.coach.reviews import Naming
from cubebag.game_types.coaching import Hint, ReviewJson
from cubebag.service.caller import Caller
from cubebag.service.refusals import NotAllowed
from cubebag.service.service import Service
from cubebag.service.tables.table import Table
from cubebag.service.thinkers import ReviewJob

REVIEWS_KEPT = 16
# A request for a review waits this long, so that a client may ask again at once.
HOLD_SECONDS = 0.2


class TableHint(Hint):
    revision: int


@dataclass
class Progress:
    progress: float


async def take_hint(caller: Caller, table: Table) -> TableHint:
    """Rank every legal move, best first. The table's log says that a hint was taken."""
    table.known(caller.holders)
    if not table.details.options.hints:
        raise NotAllowed("hints_off", "Hints are switched off at this table.")
    table.no_sum_owed()
    seat, revision = table.seat_to_move(caller.holders), table.revision
    ranked = await caller.think(hints.hint, table.started().view())
    table = caller.service.find(table.id)  # The table may have changed, or gone, in the meantime.
    if (helped := table.details.helped).hinted_at != revision:
        helped = replace(helped, hints=helped.hints + 1, hinted_at=revision)
        noted = table.with_news(table.details.done_by(seat, "took_hint"))
        table.save_details(replace(noted, helped=helped))
    return {"revision": revision, **ranked}


async def read_review(
    caller: Caller, table: Table, you: int | None = None
) -> ReviewJson | Progress:
    """Give a finished game's review, or its `progress` so far.

    It speaks to the seat `you` as "you". An entrant's has no totals of shots lost to mistakes.
    """
    table.no_sum_owed()
    game, jobs = table.finished(), caller.service.reviews
    naming = Naming(tuple(table.details.labels), table.details.seating.former, you)
    job = jobs.pop((table.id, naming), None)
    if job is None or (job.task.done() and job.task.exception()):
        if len(jobs) >= REVIEWS_KEPT and not _make_room(caller.service):
            return await asyncio.sleep(HOLD_SECONDS, Progress(0))
        caller.count_work()
        job = ReviewJob(game, naming, caller.service.think_in_background)
    # The job goes last, so that the review that has gone longest unread is forgotten first.
    jobs[table.id, naming] = job
    job.ask()
    await asyncio.wait([job.task], timeout=HOLD_SECONDS)
    if not job.task.done() or job.task.cancelled():
        return Progress(len(job.verdicts) / max(1, game.ply))
    review = job.task.result().to_json()
    if table.game_type.can.ask_sums and not table.details.shows_mistakes_to(caller.holders):
        return {**review, "columns": {}, "players": [{}], "note": ""}
    return review


def _make_room(service: Service) -> bool:
    """Forget one review that is finished or abandoned, if there is one."""
    for key, job in service.reviews.items():
        if job.task.done() or job.abandoned:
            service.reviews.pop(key).task.cancel()
            return True
    return False
