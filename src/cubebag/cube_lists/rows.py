"""Hold a row of a sheet, and find the digits in it."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from cubebag.core.cubes import COLOURS

MOST_ROWS = 200_000

# This is a formula for a figure about a whole column, such as =SUM(A2:A211).
SUMMING = re.compile(
    r"=(SUM|SUBTOTAL|COUNTA?|AVERAGE|MEDIAN|MIN|MAX)\([^():\[]*[:\[][^()]*\)", re.I
)

# A digit may be dressed as a spreadsheet likes: 7, '7, ="7", 07, 7.0, 7,0 or 7.00E+00.
_DIGIT = re.compile(r"""=?['"]?\+?0*([0-9])(?:[.,]0+)?(?:[eE][+-]?0+)?['"]?""")
_DECIMAL = re.compile(r"[0-9]+,[0-9]+")
_BETWEEN_CELLS = re.compile(r"[,;|\s]+")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")


class Row(NamedTuple):
    number: int
    cells: list[str]
    fault: str = ""
    """This says why the cells may have been split wrongly.

    A title may have a fault, but no other row.
    """

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def tidy(cell: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", cell)).strip()


def digit(cell: str) -> str | None:
    found = _DIGIT.fullmatch(cell)
    return found[1] if found else None


def is_unsolved_formula(cell: str) -> bool:
    """Say whether a cell may stand for a digit that was not saved with it."""
    return re.match(r"=\w", cell) is not None and not SUMMING.fullmatch(cell)


def like_a_cube(cells: Iterable[str], slips: int = 1) -> bool:
    """Say whether there are nearly enough digits for a cube, however they are separated."""
    whole = (cell for cell in cells if digit(cell) or not _DECIMAL.fullmatch(cell))
    words = _BETWEEN_CELLS.split(" ".join(whole))
    return sum(digit(word) is not None for word in words) >= len(COLOURS) - slips
