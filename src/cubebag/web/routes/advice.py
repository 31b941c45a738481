"""Hints and reviews."""

import asyncio
from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from cubebag.tables import coaching
from cubebag.web.context import Caller

router = APIRouter(tags=["advice"])


@router.post("/tables/{id}/hint")
async def take_hint(id: str, call: Caller) -> dict[str, Any]:
    """Every legal move, best first. The table's log says that a hint was taken."""
    table = call.table(id)
    revision = table.revision
    call.count_advice()
    moves = await coaching.hint(table, call.holder, call.parts.hall.thinkers)
    return {"revision": revision, "moves": [advice._asdict() for advice in moves]}


@router.get("/tables/{id}/review", responses={202: {"description": "Under way: ask again."}})
async def read_review(id: str, call: Caller) -> JSONResponse:
    """A finished game's review, or 202 with its `progress` from 0 to 1."""
    table, reviews = call.table(id), call.parts.reviews
    if not reviews.has(table):
        call.count_advice()
    job = reviews.job(table)
    await asyncio.wait([job.task], timeout=0.2)
    if job.task.done() and not job.task.cancelled():
        return JSONResponse(job.task.result())
    return JSONResponse({"progress": job.progress}, 202)
