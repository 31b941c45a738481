"""Telling totals and closing words from a mistyped cube. What is in doubt is neither."""

import re

from cubebag.core.cubes import COLOURS, WILDCUBES
from cubebag.core.errors import BadSetup, quoted
from cubebag.core.sheets.rows import SUMMING, Row, digit, like_a_cube

_TOTAL = re.compile(r"\W*((sub|grand)\W?)?(totals?|sums?|count|average|avg|mean)\W*", re.I)
_PICK = re.compile(r"\W*(min|minimum|max|maximum|median|mode)\W*", re.I)
_NUMBER = re.compile(r"[0-9]{1,4}(?:[.,' ][0-9]{1,20})?")
_WORD = re.compile(r"(?:[a-zA-Z]|[^\x00-\x7f\d]){2}")  # in any code page
# What may stand for a cube's digits: its name, a formula, a formula's error, or a ditto.
_FOR_DIGITS = re.compile(r"(?<!\d)\d{5,7}(?!\d)|^=\w|^#[A-Z]\S*[!?]$|^(?i:ditto|same)\b")
_MOST_CELLS_OF_WORDS = 3


class Totals:
    """Each colour's count and sum so far: in the whole list, and since a subtotal or header."""

    def __init__(self) -> None:
        self.whole = self.part = [(0, 0)] * len(COLOURS)
        self._ended = False

    def add(self, cube: str) -> None:
        if self._ended:
            self.part, self._ended = [(0, 0)] * len(COLOURS), False
        self.whole, self.part = (
            [(count + 1, total + int(d)) for (count, total), d in zip(so_far, cube, strict=True)]
            for so_far in (self.whole, self.part)
        )

    def end_part(self) -> None:
        self._ended = True


def is_figure(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_labelled(row: Row) -> bool:
    return any(_TOTAL.fullmatch(cell) for cell in row.cells)


def check_not_a_total(row: Row, cube: str) -> None:
    """Six digits beside a word such as Average. Max may be a name, so it needs a run of 9s."""
    even = int(max(cube)) - int(min(cube)) <= 1
    for cell in row.cells:
        if _TOTAL.fullmatch(cell) or (even and _PICK.fullmatch(cell)):
            raise BadSetup(
                f"Row {row.number} has a cube's six digits, but says {quoted(cell)}. "
                "Remove that word if it is a cube, and the row if it is not."
            )


def is_footer(row: Row, cells: list[str], above: Totals) -> bool:
    """Whether a row with these colour cells is words, or true figures about the cubes above."""
    filled = {colour: cell for colour, cell in enumerate(cells) if cell.strip("-")}
    figures = {colour: cell for colour, cell in filled.items() if is_figure(cell)}
    words = [c for at, c in filled.items() if at not in figures and not SUMMING.fullmatch(c)]
    labelled = is_labelled(row)
    if not _are_prose(words) or (not labelled and any(map(digit, figures.values()))):
        return False
    if not labelled and words and len(figures) <= 1:  # such as "Typed in, 2024"
        return sum(map(is_figure, row.cells)) == len(figures)  # a numbered row is a cube's
    for colour, cell in figures.items():
        count, total = above.whole[colour]
        if not _is_true(cell, count, total) and not _is_true(cell, *above.part[colour]):
            if not labelled and len(figures) < len(COLOURS) - 1:
                return False
            raise BadSetup(
                f"Row {row.number} has {cell} as a total under {COLOURS[colour]}, but the cubes "
                f"above number {count}, and their {COLOURS[colour]} digits add up to {total}. "
                "Mend the list, or remove the row."
            )
    return True


def _are_prose(cells: list[str]) -> bool:
    if len(cells) > _MOST_CELLS_OF_WORDS or like_a_cube(cells):
        return False
    if any(digit(cell) or _FOR_DIGITS.search(cell) for cell in cells):
        return False
    return not cells or bool(_WORD.search(cells[0]))


def _is_true(figure: str, count: int, total: int) -> bool:
    """Whether it is the count, the sum or the mean."""
    whole, _, part = re.sub("[,' ]", ".", figure).partition(".")
    value = float(f"{whole}.{part}")
    thousands = len(part) == 3 and int(whole + part) == total
    if thousands or value in (count, count + WILDCUBES, total):
        return True
    return bool(part and count) and abs(value - total / count) <= 0.51 / 10 ** min(len(part), 9)
