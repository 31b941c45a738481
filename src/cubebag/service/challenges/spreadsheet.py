"""Write a round's results as CSV, or as a workbook that has the whole term too."""

import asyncio
import csv
import io
import re
import time
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from cubebag import catalogue
from cubebag.core.words import as_cell
from cubebag.service.caller import Caller
from cubebag.service.challenges.entrants import count_mistakes
from cubebag.service.challenges.marks import share_right, sums_done
from cubebag.service.challenges.organisers import organised
from cubebag.service.challenges.term import RoundInfo, TermReport, read_term

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

COUNTING_SECONDS = 10
"""A download waits this long for mistakes that are still being counted."""
WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
WIDEST_COLUMN = 50

Cells = dict[str, object]
"""This is one entrant's row, by heading. An empty cell is None."""
Sheet = tuple[list[str], list[Cells]]
"""A sheet is its headings, and then its rows."""


async def as_csv(caller: Caller, id: str) -> bytes:
    headings, rows = await _results(caller, id)
    writer = csv.DictWriter(text := io.StringIO(), headings, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(row | {"name": as_cell(str(row["name"]))} for row in rows)
    # Excel needs the mark to read UTF-8, and other programs are happier without it.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


async def as_workbook(caller: Caller, id: str) -> bytes:
    sheets = {"Results": await _results(caller, id), **_term(read_term(caller, id))}
    return await caller.think_in_background(_workbook, sheets)


def _term(term: TermReport) -> dict[str, Sheet]:
    rounds = [f"Round {one['number']}, {_date(one)}" for one in term["rounds"]]
    scores, shares = list[Cells](), list[Cells]()
    for pupil in term["pupils"]:
        scores.append({"name": pupil["name"]})
        shares.append({"name": pupil["name"]})
        for heading, cell in zip(rounds, pupil["cells"], strict=True):
            sums = cell["sums"] if cell else None
            scores[-1][heading] = cell["score"] if cell and cell["finished"] else None
            shares[-1][heading] = round(100 * share_right(sums)) if sums else None
    missed = [("The class", term["still_missed"])]
    missed += [(pupil["name"], pupil["still_missed"]) for pupil in term["pupils"]]
    kinds: list[Cells] = [{"name": name, **kind} for name, theirs in missed for kind in theirs]
    described: list[Cells] = [
        {
            "round": one["number"],
            "date": _date(one),
            "game": catalogue.find(one["game"]).title,
            "rules": "; ".join(one["in_force"]) or None,
        }
        for one in term["rounds"]
    ]
    sheets = {"Scores": (["name", *rounds], scores)}
    if any(one["sums"] for one in term["rounds"]):
        sheets["Sums right (%)"] = ["name", *rounds], shares
        sheets["Still missed"] = ["name", "kind", "example", "missed", "asked"], kinds
    return sheets | {"Rounds": (["round", "date", "game", "rules"], described)}


def _date(one: RoundInfo) -> str:
    return datetime.fromtimestamp(one["began"]).date().isoformat()


async def _results(caller: Caller, id: str) -> Sheet:
    """Give one round's rows, best first."""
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
        row, entry = board.rows[table], board.all_details[table].round
        sums = sums_done(entry.marks)
        cells: Cells = {
            "finished": "yes" if row["finished"] else "no",
            # Half a round of Golf has fewer shots than any whole one, and would sort first.
            "score": row["score"] if row["finished"] else None,
            "shots_lost": entry.lost,
            "sums_asked": sums["asked"],
            "sums_right_first_time": sums["right"],
            "sums_missed": "; ".join(sums["missed"]) or None,
        }
        rows.append({**row, **cells})
    return headings, rows


def _workbook(sheets: Mapping[str, Sheet]) -> bytes:
    from openpyxl import Workbook  # openpyxl is slow to load, and seldom needed.

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, (headings, rows) in sheets.items():
        _fill(book.create_sheet(title), headings, rows)
    book.save(file := io.BytesIO())
    return file.getvalue()


def _fill(sheet: "Worksheet", headings: Sequence[str], rows: Sequence[Cells]) -> None:
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    sheet.freeze_panes = "B2"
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
