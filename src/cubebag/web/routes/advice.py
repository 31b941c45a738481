"""Hints and reviews."""

import asyncio
from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from cubebag.tables import coaching
from cubebag.web.context import Caller

router = APIRouter(tags=["advice"])

HOLD_SECONDS = 0.2  # so that a client may ask again at once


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
    job = call.parts.reviews.job(call.table(id), call.count_advice)
    if job is None:
        await asyncio.sleep(HOLD_SECONDS)
        return JSONResponse({"progress": 0}, 202)
    await asyncio.wait([job.task], timeout=HOLD_SECONDS)
    if job.task.done():
        return JSONResponse(job.task.result())
    return JSONResponse({"progress": job.progress}, 202)
