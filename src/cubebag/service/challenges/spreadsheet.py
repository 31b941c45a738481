"""Write a challenge's results as a workbook or as CSV."""

import asyncio
import csv
import io
import re
import time
from collections.abc import Sequence

from cubebag.core.words import as_cell
from cubebag.service.caller import Caller
from cubebag.service.challenges.entrants import count_mistakes
from cubebag.service.challenges.organisers import organised, pupil

COUNTING_SECONDS = 10
"""A download waits this long for mistakes that are still being counted."""
WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
WIDEST_COLUMN = 50

Cells = dict[str, object]
"""This is one entrant's row, by heading. An empty cell is None."""


async def as_csv(caller: Caller, id: str) -> bytes:
    headings, rows = await _results(caller, id)
    writer = csv.DictWriter(text := io.StringIO(), headings, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(row | {"name": as_cell(str(row["name"]))} for row in rows)
    # Excel needs the mark to read UTF-8, and other programs are happier without it.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


async def as_workbook(caller: Caller, id: str) -> bytes:
    return await caller.think_in_background(_workbook, *await _results(caller, id))


async def _results(caller: Caller, id: str) -> tuple[list[str], list[Cells]]:
    """Give the headings, and then the rows, best first."""
    board, deadline = organised(caller, id), time.monotonic() + COUNTING_SECONDS
    # Wait twice, since a count that is under way may have begun before the last entrant finished.
    for _ in range(2):
        count_mistakes(caller.service, board)
        if board.counting:
            await asyncio.wait([board.counting], timeout=max(0, deadline - time.monotonic()))
    headings = ["name", "finished", "score", "moves", "rank", "hints"]
    headings += ["shots_lost"] * board.game_type.can.ask_sums
    headings += ["sums_asked", "sums_right_first_time", "sums_missed"] * board.challenge.sums
    rows = []
    for table in board.order():
        row, sums = board.rows[table], pupil(board.all_details[table])
        cells: Cells = {
            "finished": "yes" if row["finished"] else "no",
            # Half a round of Golf has fewer shots than any whole one, and would sort first.
            "score": row["score"] if row["finished"] else None,
            "shots_lost": row["lost"],
            "sums_asked": sums["asked"],
            "sums_right_first_time": sums["right"],
            "sums_missed": "; ".join(sums["missed"]) or None,
        }
        rows.append({**row, **cells})
    return headings, rows


def _workbook(headings: Sequence[str], rows: Sequence[Cells]) -> bytes:
    from openpyxl import Workbook  # openpyxl is slow to load, and seldom needed.
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Results", "B2"
    for column, heading in enumerate(headings, 1):
        sheet.cell(1, column, heading).font = Font(bold=True)
        for line, row in enumerate(rows, 2):
            value, cell = row[heading], sheet.cell(line, column)
            if isinstance(value, str):
                # XML cannot hold these two characters.
                cell.value = re.sub("[\ufffe\uffff]", "\ufffd", value)
                # The cell stays text, even if it begins with =.
                cell.data_type, cell.number_format = "s", "@"
            elif isinstance(value, int | float):
                cell.value = value
        longest = max(len(str(value)) for value in (heading, *(row[heading] for row in rows)))
        sheet.column_dimensions[get_column_letter(column)].width = min(longest + 4, WIDEST_COLUMN)
    sheet.auto_filter.ref = sheet.dimensions
    book.save(file := io.BytesIO())
    return file.getvalue()
