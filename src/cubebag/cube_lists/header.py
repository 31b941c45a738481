"""Find the header, which says where each colour is, and check that the rows line up with it."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import mode
from typing import NamedTuple

from cubebag.core.cubes import COLOURS, DIGITS, INITIALS
from cubebag.core.errors import BadSetup
from cubebag.core.words import listed
from cubebag.cube_lists.rows import Row, digit, like_a_cube

_LAST_ROW_FOR_HEADER = 2000
_COLOUR = re.compile(rf"(?<![a-z])({'|'.join(COLOURS)})(?![a-z])")
_BY_INITIAL = dict(zip(INITIALS, COLOURS, strict=True))


class Sheet(NamedTuple):
    titles: list[Row]
    header: Row
    below: list[Row]


class _Candidate(NamedTuple):
    """A candidate is a row that names every colour, in one reading of the file."""

    header: Row
    top: list[Row]
    """These are that reading's rows as far as its first cube."""
    rest: Iterator[Row]


def colours_in(row: Row) -> dict[int, str]:
    """Give the colour that each cell names, by column. Initials count only if all six are there."""
    cells = [cell.lower() for cell in row.cells]
    named = enumerate(map(_COLOUR.findall, cells))
    names = {column: found[0] for column, found in named if len(found) == 1}
    initials = {column: _BY_INITIAL[c] for column, c in enumerate(cells) if c in _BY_INITIAL}
    return initials if _missing(names) and not _missing(initials) else names


def is_header(row: Row) -> bool:
    return not _missing(colours_in(row))


def _missing(colours: dict[int, str]) -> list[str]:
    named = set(colours.values())
    return [colour for colour in COLOURS if colour not in named]


def find_header(readings: Iterable[Iterable[Row]]) -> Sheet:
    """Find the row that names every colour. That also settles which reading of a file is right."""
    rows_read, candidates = list[Row](), list[_Candidate]()
    for rows in map(iter, readings):
        rows_read += (top := _top(rows))
        candidates += [_Candidate(row, top, rows) for row in top if is_header(row)]
    if not candidates:
        raise BadSetup(_why_no_header(rows_read))
    # A title may name the colours too, but the true header is as wide as the first cube.
    fitting = [one for one in candidates if len(one.header.cells) == len(one.top[-1].cells)]
    header, top, rest = max(fitting or candidates, key=lambda one: one.header.number)
    for other in fitting:
        check_same_columns(other.header, header.number, colours_in(header))
    place = top.index(header)
    return Sheet(top[:place], header, [*top[place + 1 :], *rest])


def _top(rows: Iterator[Row]) -> list[Row]:
    """Take the rows as far as the first cube that is below a header."""
    top, headed = [], False
    for row in islice(rows, _LAST_ROW_FOR_HEADER):
        top.append(row)
        if headed and like_a_cube(row.cells):
            break
        headed = headed or is_header(row)
    return top


def _why_no_header(rows: list[Row]) -> str:
    nearest = min(rows, key=lambda row: len(_missing(colours_in(row))), default=Row(0, []))
    if len(missing := _missing(colours_in(nearest))) < len(COLOURS) - 1:
        return f"The header in row {nearest.number} has no column for {listed(missing, 'or')}."
    return (
        f"There is no header: a row above the cubes must name {listed(COLOURS)}, each in its "
        "own column. In CSV, put commas, semicolons or tabs between them."
    )


def colour_columns(header: Row) -> list[int]:
    """Give the column of each colour, in wheel order."""
    columns, colours = [], colours_in(header)
    for colour in COLOURS:
        found = [column for column, named in colours.items() if named == colour]
        if len(found) != 1:
            raise BadSetup(
                f"The header in row {header.number} has {len(found)} {colour} columns: "
                f"columns {listed(column + 1 for column in found[:10])}. "
                "Each colour needs exactly one."
            )
        columns.append(found[0])
    return columns


def check_same_columns(row: Row, header_number: int, colours: dict[int, str]) -> None:
    if colours_in(row) != colours:
        raise BadSetup(
            f"Row {row.number} is a header with the colours in other columns than row "
            f"{header_number} has. Keep to one order."
        )


def check_lined_up(header: Row, cubes: list[Row]) -> None:
    """Refuse a cell too many or too few, as from an unquoted 7,0: it would move the digits."""
    columns, width = colour_columns(header), len(header.cells)
    after = max(columns) + 1
    usual_width = mode(len(row.cells) for row in cubes)
    usual_digit = mode(digit(row.cell(after)) is not None for row in cubes)
    # Rows that are all wider than the header may only end in a separator. But if the colours
    # would also make a set further right, the header may have lost its first cells.
    spare = usual_width - width
    short = spare > 0 and _could_be_a_set(cubes, [column + spare for column in columns])
    for row in cubes:
        reach = len(row.cells)
        odd = reach != usual_width and (digit(row.cell(after)) is not None) != usual_digit
        if short or any(row.cells[width:]) or (reach > max(width, usual_width) and after < width):
            others = f"the header has only {width} columns"
        elif odd:
            others = f"most rows reach column {usual_width}"
        elif like_a_cube([c for c, name in zip(row.cells, header.cells, strict=False) if not name]):
            raise BadSetup(f"Row {row.number} seems to hold a second cube, under no header.")
        else:
            continue
        raise BadSetup(
            f"Row {row.number} reaches column {reach}, but {others}, "
            "so it is unclear which digit has which colour."
        )


def _could_be_a_set(rows: list[Row], columns: list[int]) -> bool:
    return all({digit(row.cell(column)) for row in rows} >= set(DIGITS) for column in columns)
