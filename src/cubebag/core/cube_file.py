"""A list of cubes as CSV, read as people and spreadsheets really save it."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import mode
from typing import NamedTuple

from cubebag.core.cubes import COLOURS, CubeSet, check_cubes
from cubebag.core.decoding import decode
from cubebag.core.errors import BadSetup, quoted
from cubebag.core.words import count, listed

MOST_BYTES = 1024 * 1024

_MOST_ROWS = 200_000  # more than a full file of empty cells has
_LAST_ROW_FOR_HEADER = 2000
_SEPARATORS = ",;\t"
_SEP_LINE = re.compile(r'"?sep=([^"\w])"?[,;\t ]*', re.IGNORECASE)
_COLOUR = re.compile(rf"(?<![a-z])({'|'.join(COLOURS)})(?![a-z])")
# 7, or as a spreadsheet may dress it: '7, ="7", 07, 7.0, 7,0 or 7.00E+00.
_DIGIT = re.compile(r"""=?['"]?\+?0*([0-9])(?:[.,]0+)?(?:[eE][+-]?0+)?['"]?""")
_SPACED_QUOTE = re.compile(r'" +(?=[,;\t]|$)')
_NO_DIGIT = {"", "wild", "wildcube", "blank", "-", "–", "—"}
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class CubeFile(NamedTuple):
    cubes: CubeSet
    skipped: int
    """Rows that held no numbered cube: titles, blank rows and wildcubes."""

    @property
    def summary(self) -> str:
        return f"Read {count(len(self.cubes), 'cube')} and skipped {count(self.skipped, 'row')}."


@dataclass
class _Row:
    number: int
    cells: list[str]
    separator: str

    @cached_property
    def colours(self) -> dict[int, str]:
        """The colour that each cell names, by column, as a header's cells do."""
        named = (_COLOUR.findall(cell.lower()) for cell in self.cells)
        return {column: found[0] for column, found in enumerate(named) if len(found) == 1}

    @cached_property
    def named(self) -> set[str]:
        return set(self.colours.values())


def as_csv(cubes: CubeSet) -> str:
    return "".join(",".join(row) + "\n" for row in (COLOURS, *cubes))


def read_cubes(data: bytes) -> CubeFile:
    """A checked set, or `BadSetup` naming the row and column at fault."""
    lines = _lines(data)
    declared = _SEP_LINE.fullmatch(lines[0])
    header = _find_header(lines, declared[1] if declared else _SEPARATORS)
    columns = _colour_columns(header)
    below = list(_rows(lines[header.number :], header.number + 1, header.separator))
    rows = [row for row in below if any(row.cells)]
    widest = _widest_row(header, rows)
    cubes = []
    for row in rows:
        _check_width(row, header, widest)
        if cube := _cube(row, columns):
            cubes.append(cube)
    if not cubes:
        raise BadSetup(f"There are no cubes below the header in row {header.number}.")
    titles = header.number - 1 - bool(declared)
    return CubeFile(check_cubes(cubes), titles + len(below) - len(cubes))


def _lines(data: bytes) -> list[str]:
    if len(data) > MOST_BYTES:
        raise BadSetup("This is too big to be a list of cubes: the limit is 1 MB.")
    if data.startswith(_WORKBOOKS):
        raise BadSetup("This is a workbook or an archive. Save the list of cubes as CSV.")
    try:
        text = decode(data)
    except UnicodeDecodeError:
        raise BadSetup("This is not a list of cubes: the file is not text.") from None
    if not text.strip():
        raise BadSetup("This is not a list of cubes: the file is empty.")
    lines = re.split(r"\r{0,2}\n|\r", text)
    if len(lines) > _MOST_ROWS:
        raise BadSetup(f"This is too long to be a list of cubes: the limit is {_MOST_ROWS:,} rows.")
    return lines if lines[-1] else lines[:-1]


def _find_header(lines: list[str], separators: str) -> _Row:
    """The row that names every colour. It also settles which separator the file uses."""
    header: _Row | None = None
    nearest = _Row(0, [], "")
    for number, line in enumerate(lines[:_LAST_ROW_FOR_HEADER], 1):
        if header and _holds_a_cube(line):
            break  # until the cubes begin, what looked like the header may have been a title
        if not _COLOUR.search(line.lower()):
            continue
        rows = [_Row(number, line.split(separator), separator) for separator in separators]
        row = max(rows, key=lambda row: len(row.named))
        if len(row.named) == len(COLOURS):
            header = row
        nearest = max(nearest, row, key=lambda row: len(row.named))
    if header is None:
        raise BadSetup(_why_no_header(nearest))
    _check_titles(lines[: header.number - 1], header.separator)
    return next(_rows([lines[header.number - 1]], header.number, header.separator))


def _holds_a_cube(text: str) -> bool:
    return len(re.findall("[0-9]+", text)) >= len(COLOURS)


def _why_no_header(nearest: _Row) -> str:
    if len(nearest.named) > 1:
        missing = listed((colour for colour in COLOURS if colour not in nearest.named), "or")
        return f"The header in row {nearest.number} has no column for {missing}."
    return (
        f"There is no header: a row above the cubes must name {listed(COLOURS)}, "
        "with commas, semicolons or tabs between them."
    )


def _check_titles(titles: list[str], separator: str) -> None:
    for number, line in enumerate(titles, 1):
        cells = line.split(separator)
        if sum(bool(_DIGIT.fullmatch(_tidy(cell))) for cell in cells) >= len(COLOURS):
            raise BadSetup(f"Row {number} looks like a cube, but it is above the header.")


def _colour_columns(header: _Row) -> list[int]:
    """Where each colour is, in wheel order."""
    columns = []
    for colour in COLOURS:
        found = [column for column, named in header.colours.items() if named == colour]
        if len(found) != 1:
            which = f": columns {listed(column + 1 for column in found)}" if found else ""
            raise BadSetup(
                f"The header in row {header.number} has {len(found)} {colour} columns{which}. "
                "Each colour needs exactly one."
            )
        columns.append(found[0])
    return columns


def _rows(lines: list[str], first: int, separator: str) -> Iterator[_Row]:
    # Spaces after a closing quote are harmless, but a strict reader would stop at them.
    trimmed = (_SPACED_QUOTE.sub('"', line) + "\n" for line in lines)
    reader = csv.reader(trimmed, delimiter=separator, skipinitialspace=True, strict=True)
    number = first
    try:
        for cells in reader:
            yield _Row(number, [_tidy(cell) for cell in cells], separator)
            number = first + reader.line_num
    except csv.Error:
        raise BadSetup(f"Row {number} has an unmatched quote or an enormous cell.") from None


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).replace("\u200b", "").strip()


def _widest_row(header: _Row, rows: list[_Row]) -> int:
    """Some programs end every row but the header with a separator."""
    return max(len(header.cells), mode([len(row.cells) for row in rows] or [0]))


def _check_width(row: _Row, header: _Row, widest: int) -> None:
    """A cell too many, as from an unquoted 7,0, would move digits to other colours."""
    width = len(header.cells)
    ends_in_colour = width - 1 in header.colours
    if any(row.cells[width:]) or (len(row.cells) > widest and not ends_in_colour):
        raise BadSetup(
            f"Row {row.number} reaches column {len(row.cells)}, but the header has only "
            f"{width} columns, so it is unclear which digit has which colour."
        )


def _cube(row: _Row, columns: list[int]) -> str | None:
    """The row's cube; None for a blank row or a wildcube."""
    cells = [row.cells[column] if column < len(row.cells) else "" for column in columns]
    if all(cell.lower() in _NO_DIGIT for cell in cells):
        if len(row.cells) == 1 and _holds_a_cube(row.cells[0]):
            raise BadSetup(f"Row {row.number} does not have the same separator as the header.")
        return None
    name = ""
    for colour, column, cell in zip(COLOURS, columns, cells, strict=True):
        if not (digit := _DIGIT.fullmatch(cell)):
            raise BadSetup(
                f"Row {row.number}, column {column + 1} ({colour}) "
                f"{f'holds {quoted(cell)}' if cell else 'is empty'}; "
                "it needs one digit from 0 to 9."
            )
        name += digit[1]
    return name
