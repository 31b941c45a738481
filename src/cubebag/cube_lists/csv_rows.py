"""Read rows from CSV. A quote may open a cell of several lines, but it never swallows a cube."""

import csv
import re
from collections.abc import Iterator

from cubebag.core.errors import BadSetup
from cubebag.cube_lists.rows import MOST_ROWS, Row, like_a_cube, tidy

_SEPARATORS = ",;\t"
_SEP_LINE = re.compile(r'"?sep=([^"\w])"?[,;\t ]*', re.IGNORECASE)
_SPACED_QUOTE = re.compile(r'" +(?=[,;\t]|$)')
_MOST_LINES_A_ROW = 50
_DITTO = "〃"


def readings(data: bytes) -> list[Iterator[Row]]:
    """Give the file's rows, once for each separator that it might use."""
    # A strict reader would stop at a space after a closing quote.
    lines = [_SPACED_QUOTE.sub('"', line) for line in _lines(data)]
    if declared := _SEP_LINE.fullmatch(lines[0]):
        return [_rows(lines, 1, declared[1])]
    return [_rows(lines, 0, separator) for separator in _SEPARATORS]


def _lines(data: bytes) -> list[str]:
    from charset_normalizer import from_bytes  # The site loads it later than the service.

    # Colours and digits are the same in every code page, so a wrong guess spoils only the notes.
    # A list is mostly digits and commas, which the usual threshold would take for garbled text.
    if (decoded := from_bytes(data, threshold=0.6).best()) is None:
        raise BadSetup("This is not a list of cubes: the file is not text.")
    text = str(decoded)
    if not text.strip():
        raise BadSetup("This is not a list of cubes: the file is empty.")
    lines = re.split(r"\r{0,2}\n|\r", text)
    if len(lines) > MOST_ROWS:
        raise BadSetup(f"This is too long to be a list of cubes: the limit is {MOST_ROWS:,} rows.")
    return lines if lines[-1] else lines[:-1]


def _rows(lines: list[str], place: int, separator: str) -> Iterator[Row]:
    while place < len(lines):
        cells, used, fault = lines[place].split(separator), 1, ""
        if '"' in lines[place]:
            try:
                cells, used = _quoted_row(lines[place : place + _MOST_LINES_A_ROW], separator)
            except csv.Error:
                fault = "has an unmatched quote or an enormous cell"
        yield Row(place + 1, [tidy(cell) for cell in cells], fault)
        place += used


def _quoted_row(lines: list[str], separator: str) -> tuple[list[str], int]:
    """Give the first row's cells, and how many lines it takes."""
    try:
        return _strictly(lines, separator)
    except csv.Error:
        return _strictly([_with_dittos(lines[0], separator), *lines[1:]], separator)


def _strictly(lines: list[str], separator: str) -> tuple[list[str], int]:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    cells = next(reader)
    for cell in cells:
        between_dittos = cell.startswith((separator, "\n")) and cell.rstrip(" ").endswith(separator)
        if between_dittos or ("\n" in cell and _hides_a_row(cell, separator)):
            raise csv.Error
    return cells, reader.line_num


def _hides_a_row(cell: str, separator: str) -> bool:
    """Say whether a quoted cell has a line that is even half a cube, and so may be one."""
    lines = (line.split(separator) for line in tidy(cell).split("\n"))
    return any(like_a_cube(cells, slips=3 if len(cells) > 3 else 0) for cells in lines)


def _with_dittos(line: str, separator: str) -> str:
    """Replace each quote that is alone in its cell, where it means "as above"."""
    edge = re.escape(separator)
    cell = rf'(?:^|(?<={edge})) {{0,20}}(?:(")(?= *(?:{edge}|$))|"(?:[^"]|"")*+")'
    return re.sub(cell, lambda found: _DITTO if found[1] else found[0], line)
