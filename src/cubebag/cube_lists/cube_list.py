"""Read a list of cubes as people and spreadsheets really save it.

One rule covers every row below the header. It is a cube, or it is nearly one and is refused, or it
is skipped and named to the user.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cubebag.core.cubes import COLOURS, CubeSet, check_cubes
from cubebag.core.errors import BadSetup, quoted
from cubebag.core.words import count, listed
from cubebag.cube_lists import csv_rows
from cubebag.cube_lists.header import (
    check_lined_up,
    check_same_columns,
    colour_columns,
    colours_in,
    find_header,
    is_header,
)
from cubebag.cube_lists.rows import Row, digit, is_unsolved_formula, like_a_cube

MOST_BYTES = 1024 * 1024
MOST_ROWS_QUOTED = 12
MOST_ROWS_NAMED = 300
LETTERS_QUOTED = 30

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_TOTAL = re.compile(r"\W*((sub|grand)\W?)?(totals?|sums?|count|average|avg|mean)\W*", re.I)
_EXTREME = re.compile(r"\W*(min|minimum|max|maximum|median|mode)\W*", re.I)


class CubeList(NamedTuple):
    cubes: CubeSet
    skipped: list[Row]
    """These rows held no numbered cube. They may be titles, empty rows, wildcubes or totals."""

    @property
    def summary(self) -> str:
        """Say what was read, with the number and start of each skipped row that had text."""
        read = f"Read {count(len(self.cubes), 'cube')}"
        written = [row for row in self.skipped if any(row.cells)]
        named = [f"row {row.number} ({_start_of(row)})" for row in written[:MOST_ROWS_QUOTED]]
        named += [f"row {row.number}" for row in written[MOST_ROWS_QUOTED:MOST_ROWS_NAMED]]
        if len(written) > len(named):
            named.append(f"{len(written) - len(named):,} later ones")
        if empty := len(self.skipped) - len(written):
            named.append(f"{empty:,} empty")
        which = f": {listed(named)}" if named else ""
        return f"{read} and skipped {count(len(self.skipped), 'row')}{which}."


def _start_of(row: Row) -> str:
    text = " ".join(cell for cell in row.cells if cell)
    return quoted(text if len(text) <= LETTERS_QUOTED else f"{text[:LETTERS_QUOTED]}…")


def as_csv(cubes: CubeSet) -> str:
    return "".join(",".join(row) + "\n" for row in (COLOURS, *cubes))


def read_cubes(data: bytes) -> CubeList:
    """Give a file's checked set, or raise `BadSetup` naming the row and column at fault."""
    if len(data) > MOST_BYTES:
        raise BadSetup("This is too big to be a list of cubes: the limit is 1 MB.")
    if data.startswith(_WORKBOOK_STARTS):
        return _read_workbook(data)
    return _read(csv_rows.readings(data))


def _read_workbook(data: bytes) -> CubeList:
    from cubebag.cube_lists import workbook_rows  # Its library is slow to load.

    sheets = workbook_rows.sheets(data)
    names = [name for name, rows in sheets.items() if any(like_a_cube(row.cells) for row in rows)]
    if not names:
        raise BadSetup(
            "No sheet of this workbook has a row of six digits. "
            "If formulas give them, open it in a spreadsheet and save it again."
        )
    if len(names) > 1:
        raise BadSetup(
            f"The sheets {listed(map(quoted, names[:5]))} each seem to hold cubes. "
            "Put the whole list on one, and save that sheet alone."
        )
    try:
        return _read([sheets[names[0]]])
    except BadSetup as error:
        raise BadSetup(f"Sheet {quoted(names[0])}: {error}") from None


def _read(readings: Iterable[Iterable[Row]]) -> CubeList:
    titles, header, below = find_header(readings)
    for row in titles:
        if like_a_cube(row.cells):
            raise BadSetup(f"Row {row.number} looks like a cube, but it is above the header.")
    columns = colour_columns(header)
    cubes, cube_rows, skipped = list[str](), list[Row](), list(titles)
    for row in (header, *below):
        if row.fault:
            raise BadSetup(f"Row {row.number} {row.fault}.")
    for row in below:
        if cube := _cube_in(row, columns):
            cubes.append(cube)
            cube_rows.append(row)
            continue
        if any(row.cells) and is_header(row):
            check_same_columns(row, header.number, colours_in(header))
        skipped.append(row)
    if not cubes:
        raise BadSetup(f"There are no cubes below the header in row {header.number}.")
    check_lined_up(header, cube_rows)
    return CubeList(check_cubes(cubes), skipped)


def _cube_in(row: Row, columns: Sequence[int]) -> str | None:
    """Give a row's cube, or None if it is to be skipped. Raise `BadSetup` if it is nearly one."""
    digits = [digit(row.cell(column)) for column in columns]
    found = [one for one in digits if one is not None]
    if _is_labelled_as_a_total(row, found):
        return None
    if len(found) == len(COLOURS):
        return "".join(found)
    if found or any(is_unsolved_formula(row.cell(column)) for column in columns):
        gap = digits.index(None)
        cell = row.cell(columns[gap])
        raise BadSetup(
            f"Row {row.number}, column {columns[gap] + 1} ({COLOURS[gap]}) "
            f"{f'holds {quoted(cell)}' if cell else 'is empty'}; it needs one digit from 0 to 9."
        )
    if not like_a_cube(row.cells):
        return None
    if len(row.cells) == 1:
        raise BadSetup(f"Row {row.number} does not have the same separator as the header.")
    raise BadSetup(f"Row {row.number} looks like a cube, but it is not under the colours.")


def _is_labelled_as_a_total(row: Row, digits: Sequence[str]) -> bool:
    """Max may be a cube's owner, so a word like that counts only beside nearly equal digits."""
    nearly_equal = bool(digits) and int(max(digits)) - int(min(digits)) <= 1
    return any(
        _TOTAL.fullmatch(cell) or (nearly_equal and _EXTREME.fullmatch(cell)) for cell in row.cells
    )
