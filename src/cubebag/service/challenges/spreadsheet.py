"""A challenge's results, for a spreadsheet."""

import asyncio
import csv
import io
import time

from cubebag.core.words import as_cell
from cubebag.service.caller import Caller
from cubebag.service.challenges.entering import count_mistakes
from cubebag.service.challenges.organising import organised, pupil

PATIENCE_SECONDS = 10
"""For mistakes that are still being counted."""


async def as_csv(caller: Caller, id: str) -> bytes:
    board, deadline = organised(caller, id), time.monotonic() + PATIENCE_SECONDS
    for _ in range(2):  # a count that is under way may have begun before the last finished
        count_mistakes(caller.service, board)
        if board.counting:
            await asyncio.wait([board.counting], timeout=max(0, deadline - time.monotonic()))
    columns = ["name", "finished", "score", "moves", "rank", "hints"]
    columns += ["shots_lost"] * board.game_type.teaches
    columns += ["sums_asked", "sums_right_first_time", "sums_missed"] * board.challenge.sums
    writer = csv.DictWriter(text := io.StringIO(), columns, extrasaction="ignore")
    writer.writeheader()
    for table in board.order():
        row, sums = board.rows[table], pupil(board.states[table])
        cells = {
            "name": as_cell(row["name"]),
            "finished": "yes" if row["finished"] else "no",
            "shots_lost": row["lost"],
            "sums_asked": sums["asked"],
            "sums_right_first_time": sums["right"],
            "sums_missed": "; ".join(sums["missed"]),
        }
        writer.writerow({**row, **cells})
    # Excel needs the mark to read UTF-8, and other programs are happier without it.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")
