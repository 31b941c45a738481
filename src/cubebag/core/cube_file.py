"""A list of cubes as CSV or .xlsx, read as people and spreadsheets really save it.

A row is passed over only if it cannot be a cube, even a mistyped one. Any doubt is a refusal.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cubebag.core.cubes import COLOURS, CubeSet, check_cubes
from cubebag.core.errors import BadSetup, quoted
from cubebag.core.sheets import footers, text
from cubebag.core.sheets.header import (
    check_lined_up,
    check_same_columns,
    colour_columns,
    find_header,
    is_header,
)
from cubebag.core.sheets.rows import Row, digit, like_a_cube
from cubebag.core.words import count, listed

MOST_BYTES = 1024 * 1024

_NO_DIGIT = re.compile(r"wild|wildcube|blank|[-–—=_]*", re.IGNORECASE)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class CubeFile(NamedTuple):
    cubes: CubeSet
    skipped: int
    """Rows that held no numbered cube: titles, blank rows, wildcubes, totals and footers."""

    @property
    def summary(self) -> str:
        return f"Read {count(len(self.cubes), 'cube')} and skipped {count(self.skipped, 'row')}."


def as_csv(cubes: CubeSet) -> str:
    return "".join(",".join(row) + "\n" for row in (COLOURS, *cubes))


def read_cubes(data: bytes) -> CubeFile:
    """A checked set, or `BadSetup` naming the row and column at fault."""
    if len(data) > MOST_BYTES:
        raise BadSetup("This is too big to be a list of cubes: the limit is 1 MB.")
    return _read_workbook(data) if data.startswith(_WORKBOOKS) else _read(text.readings(data))


def _read_workbook(data: bytes) -> CubeFile:
    from cubebag.core.sheets import workbook  # its library is slow to load

    sheets = workbook.sheets(data)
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
        return _read([iter(sheets[names[0]])])
    except BadSetup as error:
        raise BadSetup(f"Sheet {quoted(names[0])}: {error}") from None


def _read(readings: Iterable[Iterator[Row]]) -> CubeFile:
    titles, header, rest = find_header(readings)
    for row in titles:
        if like_a_cube(row.cells):
            raise BadSetup(f"Row {row.number} looks like a cube, but it is above the header.")
    below = list(rest)
    for row in (header, *below):
        if row.fault:
            raise BadSetup(f"Row {row.number} {row.fault}.")
    cubes = _cubes(header, [row for row in below if any(row.cells)])
    return CubeFile(check_cubes(cubes), len(titles) + len(below) - len(cubes))


def _cubes(header: Row, rows: list[Row]) -> list[str]:
    columns = colour_columns(header)
    cubes: list[str] = []
    cube_rows: list[Row] = []
    totals = footers.Totals()
    footer: Row | None = None  # no cube may follow one, until the header comes again
    for row in rows:
        cells = [row.cell(column) for column in columns]
        if len(cube := "".join(digit(cell) or "" for cell in cells)) == len(COLOURS):
            if footer:
                raise _not_a_cube(footer, columns)
            footers.check_not_a_total(row, cube)
            totals.add(cube)
            cubes.append(cube)
            cube_rows.append(row)
        elif is_header(row):
            check_same_columns(row, header.number, dict(zip(columns, COLOURS, strict=True)))
            totals.end_part()
            footer = None
        elif len(row.cells) == 1 and like_a_cube(row.cells):
            raise BadSetup(f"Row {row.number} does not have the same separator as the header.")
        elif all(map(_NO_DIGIT.fullmatch, cells)):
            _check_no_stray_cube(row)
        elif not footers.is_footer(row, cells, totals):
            raise _not_a_cube(row, columns)
        elif footers.is_labelled(row):
            totals.end_part()
        else:
            _check_no_stray_cube(row)
            footer = footer or row
    if not cubes:
        raise BadSetup(f"There are no cubes below the header in row {header.number}.")
    check_lined_up(header, cube_rows)
    return cubes


def _check_no_stray_cube(row: Row) -> None:
    if like_a_cube(cell for cell in row.cells if digit(cell) or not footers.is_figure(cell)):
        raise BadSetup(f"Row {row.number} looks like a cube, but it is not under the colours.")


def _not_a_cube(row: Row, columns: list[int]) -> BadSetup:
    colour, column = next(
        pair for pair in zip(COLOURS, columns, strict=True) if not digit(row.cell(pair[1]))
    )
    cell = row.cell(column)
    return BadSetup(
        f"Row {row.number}, column {column + 1} ({colour}) "
        f"{f'holds {quoted(cell)}' if cell else 'is empty'}; it needs one digit from 0 to 9."
    )
