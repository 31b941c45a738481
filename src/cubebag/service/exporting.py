"""All of one person's games as one file, for `importing` on another device or server."""

import asyncio
from collections import Counter
from typing import Any, NotRequired

from typing_extensions import TypedDict

from cubebag.core.record import history
from cubebag.core.words import count
from cubebag.service.playing import check_record_is_free
from cubebag.service.service import Caller
from cubebag.tables.refusals import Refusal
from cubebag.tables.tokens import holder_of

VERSION = 1
AT_A_TIME = 20
"""Other tables get a turn after so many."""
WHY = {
    "secret_record": "not over yet, and the file would show the hidden stack",
    "sealed": "in a challenge that is still open",
    "not_started": "still waiting for players",
    "unreadable_table": "damaged",
}


class Exported(TypedDict):
    origin: str
    """The same wherever the game goes."""
    record: dict[str, Any]
    updated: float
    yours: list[int]
    """The seats that are known to have been the exporter's own."""
    hints: bool
    hints_taken: int
    taken_back: int
    pace: float
    day: NotRequired[dict[str, Any]]


class Export(TypedDict):
    cubebag_games: int
    games: list[Exported]
    left_out: list[str]


async def export_games(caller: Caller) -> Export:
    """Each of this token's games whose record may be had, and a line on each sort left out."""
    games, left_out = list[Exported](), Counter[str]()
    for place, table_id in enumerate(caller.service.store.origins(caller.holder or "")):
        if place % AT_A_TIME == 0:
            caller.count_advice(0.05)
            await asyncio.sleep(0)
        try:
            games.append(_exported(caller, table_id))
        except Refusal as refusal:
            left_out[refusal.code] += 1
    lines = [
        f"{count(left_out[code], 'game')}: {why}." for code, why in WHY.items() if left_out[code]
    ]
    return {"cubebag_games": VERSION, "games": games, "left_out": lines}


def origin_from(table_id: str) -> str:
    """A hash, since an id lets anyone watch."""
    return holder_of(table_id)[:32]


def _exported(caller: Caller, table_id: str) -> Exported:
    row, record = caller.service.store.written(table_id)
    state = row.state
    check_record_is_free(caller, state, over=bool(row.standing["winners"]))
    game: Exported = {
        "origin": state.origin or origin_from(table_id),
        "record": record | history(state.earlier_wins, state.former),
        "updated": row.updated,
        "yours": state.own_seats(caller.holder),
        "hints": state.policy.hints,
        "hints_taken": state.hints_taken,
        "taken_back": state.taken_back,
        "pace": state.policy.pace,
    }
    return {**game, "day": vars(state.day)} if state.day else game
