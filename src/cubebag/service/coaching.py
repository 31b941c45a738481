"""Hints and reviews."""

import asyncio
from dataclasses import dataclass

from cubebag import catalogue
from cubebag.core.advice import Hint, Review
from cubebag.core.view import View
from cubebag.service.service import Caller
from cubebag.tables.refusals import NotAllowed
from cubebag.tables.table import Table

HOLD_SECONDS = 0.2  # so that a client may ask again at once


class TableHint(Hint):
    revision: int


@dataclass
class Progress:
    progress: float


async def take_hint(caller: Caller, table: Table) -> TableHint:
    """Every legal move, best first. The table's log says that a hint was taken."""
    caller.count_advice()
    table.known(caller.holder)
    if not table.state.policy.hints:
        raise NotAllowed("hints_off", "Hints are switched off at this table.")
    seat, revision = table.seat_to_move(caller.holder), table.revision
    state = table.with_note(f"{table.state.seats[seat].name} took a hint.", seat)
    if state.notes[-1] not in table.state.notes:
        table.save_state(state)
    ranked = await caller.service.think(hint, table.started().view())
    return {"revision": revision, **ranked}


def hint(view: View) -> Hint:
    ranked = catalogue.find(view.game).coach().hint(view)
    return {"moves": [{"move": move, "value": value, "why": why} for move, value, why in ranked]}


async def read_review(caller: Caller, table: Table) -> Review | Progress:
    """A finished game's review, or its `progress` from 0 to 1: ask again."""
    job = caller.service.reviews.job(table, caller.count_advice)
    if job is None:
        await asyncio.sleep(HOLD_SECONDS)
        return Progress(0)
    await asyncio.wait([job.task], timeout=HOLD_SECONDS)
    return job.task.result() if job.task.done() else Progress(job.progress)
