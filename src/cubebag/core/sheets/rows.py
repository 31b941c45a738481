"""A row of a sheet, and the digits in it."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from cubebag.core.cubes import COLOURS

MOST_ROWS = 200_000  # more than a full file of empty cells has

# A spreadsheet's formula for a figure about a whole column.
SUMMING = re.compile(
    r"=(SUM|SUBTOTAL|COUNTA?|AVERAGE|MEDIAN|MIN|MAX)\([^():\[]*[:\[][^()]*\)", re.I
)

# 7, or as a spreadsheet may dress it: '7, ="7", 07, 7.0, 7,0 or 7.00E+00.
_DIGIT = re.compile(r"""=?['"]?\+?0*([0-9])(?:[.,]0+)?(?:[eE][+-]?0+)?['"]?""")
_BETWEEN_CELLS = re.compile(r"[,;|\s]+")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")


class Row(NamedTuple):
    number: int
    cells: list[str]
    fault: str = ""
    """Why the cells may be wrong. It does not matter in a title."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def tidy(cell: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", cell)).strip()


def digit(cell: str) -> str | None:
    found = _DIGIT.fullmatch(cell)
    return found[1] if found else None


def like_a_cube(cells: Iterable[str], slips: int = 1) -> bool:
    """Whether there are nearly enough digits for a cube, however they are separated."""
    words = _BETWEEN_CELLS.split(" ".join(cells))
    return sum(digit(word) is not None for word in words) >= len(COLOURS) - slips
