"""Read rows from an .xlsx workbook, at a cost that its unzipped size cannot raise without limit."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from defusedxml.ElementTree import iterparse
from openpyxl import load_workbook

from cubebag.core.errors import BadSetup
from cubebag.cube_lists.rows import MOST_ROWS, SUMMING, Row, tidy

_MOST_UNZIPPED = 3 * 1024 * 1024  # A list of 1,000 cubes takes a tenth of this.
_MOST_ELEMENTS = 80_000  # Each cell takes two XML elements.
_MOST_SHEETS = 30
_MOST_FORMULA_LETTERS = 1024 * 1024
_MOST_LETTERS = 4 * 1024 * 1024  # Any number of cells can share one long text.
_NOT_CALCULATED = re.compile(rb'fullCalcOnLoad="(1|true)"')
_STRICT_NAMESPACE = b"http://purl.oclc.org/ooxml/"
_STRICT = (
    "This is a Strict Open XML workbook, which cannot be read here. "
    "Save it as an ordinary Excel workbook (.xlsx), or as CSV."
)
_TOO_BIG = "This workbook holds too much to be a list of cubes. Save the cubes' sheet as CSV."
_UNREADABLE = "This is not a workbook that can be read. Save the list of cubes as CSV or .xlsx."


def sheets(data: bytes) -> dict[str, list[Row]]:
    """Give each sheet's rows, by the sheet's name."""
    try:
        # Its warnings are about features that we do not read.
        with warnings.catch_warnings(action="ignore"):
            return _read(_unzipped(data))
    except BadSetup:
        raise
    except Exception:  # A damaged file can raise nearly anything.
        raise BadSetup(_UNREADABLE) from None


def _unzipped(data: bytes) -> bytes:
    """Copy a workbook without pictures or compression, trusting none of the sizes it states."""
    copy, room, elements = BytesIO(), _MOST_UNZIPPED, _MOST_ELEMENTS
    with ZipFile(BytesIO(data)) as packed, ZipFile(copy, "w") as plain:
        for part in packed.infolist():
            # Other kinds of compression cannot be stopped at a limit.
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadSetup(_UNREADABLE)
            if part.filename.endswith((".xml", ".rels")):
                with packed.open(part) as file:
                    content = file.read(room + 1)
                if (room := room - len(content)) < 0:
                    raise BadSetup(_TOO_BIG)
                if part.filename == "_rels/.rels" and _STRICT_NAMESPACE in content:
                    raise BadSetup(_STRICT)
                elements -= _count_elements(content, elements)
                plain.writestr(part.filename, content)
    return copy.getvalue()


def _count_elements(xml: bytes, most: int) -> int:
    """Count a part's elements, and refuse one that is small as text but costly once read."""
    elements = formulas = longest = sheets = 0
    for _, element in iterparse(BytesIO(xml)) if xml else ():
        elements += 1
        if element.tag.endswith("}f"):  # Each cell that shares a formula gets its own copy.
            formulas, longest = formulas + 1, max(longest, len(element.text or ""))
        sheets += element.tag.endswith("}sheet")  # Any number of sheets can name one large part.
        if elements > most or sheets > _MOST_SHEETS or formulas * longest > _MOST_FORMULA_LETTERS:
            raise BadSetup(_TOO_BIG)
    return elements


def _open(data: bytes, values: bool) -> list[Any]:
    book = load_workbook(BytesIO(data), read_only=True, data_only=values, keep_links=False)
    found: list[Any] = book.worksheets
    for sheet in found:
        sheet.reset_dimensions()  # Some programs state too few rows.
    return found


def _read(data: bytes) -> dict[str, list[Row]]:
    calculated = not _NOT_CALCULATED.search(data)
    found: dict[str, list[Row]] = {}
    rows_left, letters_left = MOST_ROWS, _MOST_LETTERS
    for typed, shown in zip(_open(data, values=False), _open(data, values=True), strict=True):
        rows = []
        for number, cells in enumerate(_texts(typed, shown, calculated), 1):
            rows_left -= 1 + len(cells) // 10
            letters_left -= sum(map(len, cells))
            if min(rows_left, letters_left) < 0:
                raise BadSetup(_TOO_BIG)
            rows.append((number, cells))
        # A sheet has no ragged rows, so every one gets the same width.
        width = max((len(cells) for _, cells in rows), default=0)
        if (letters_left := letters_left - width * len(rows)) < 0:
            raise BadSetup(_TOO_BIG)
        found[typed.title] = [
            Row(number, [*map(tidy, cells), *[""] * (width - len(cells))]) for number, cells in rows
        ]
    return found


def _texts(typed: Any, shown: Any, calculated: bool) -> Iterator[list[str]]:
    for pair in zip(typed.iter_rows(), shown.iter_rows(), strict=True):
        yield [_text(*cell, calculated) for cell in zip(*pair, strict=True)]


def _text(typed: Any, shown: Any, calculated: bool) -> str:
    """Give a cell's text. A formula with no true result stays a formula, so it is no blank or 0."""
    value = shown.value
    if typed.data_type == "f":
        formula = str(getattr(typed.value, "text", typed.value))
        missing = value is None and shown.data_type != "str"
        if missing or (value == 0 and not calculated) or SUMMING.fullmatch(formula):
            return formula
    if value is None:
        return ""
    return f"{value:.15g}" if isinstance(value, float) else str(value)
