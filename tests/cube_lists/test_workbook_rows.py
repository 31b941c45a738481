import subprocess
import sys
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
import xlsxwriter

from cubebag.core.cubes import COLOURS, STANDARD
from cubebag.core.errors import BadSetup
from cubebag.cube_lists.cube_list import read_cubes

ROWS = [COLOURS, *([int(digit) for digit in cube] for cube in STANDARD)]
SHEET = "xl/worksheets/sheet1.xml"


def book(**sheets):
    """Its formulas have no results."""
    workbook, file = openpyxl.Workbook(write_only=True), BytesIO()
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(file)
    return file.getvalue()


def with_formulas(formulas, results):
    """The list, with formulas in the row below it."""
    file = BytesIO()
    with xlsxwriter.Workbook(file) as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate(ROWS):
            sheet.write_row(number, 0, row)
        for column, (formula, result) in enumerate(zip(formulas, results, strict=True)):
            sheet.write_formula(len(ROWS), column, formula, None, result)
        chart = workbook.add_chart({"type": "line"})
        chart.add_series({"values": "=Sheet1!$A$2:$A$9"})
        workbook.add_chartsheet().set_chart(chart)
    return file.getvalue()


def edited(data, part, old, new):
    file = BytesIO()
    with ZipFile(BytesIO(data)) as before, ZipFile(file, "w", ZIP_DEFLATED) as after:
        assert old in before.read(part)
        for name in before.namelist():
            content = before.read(name)
            after.writestr(name, content.replace(old, new, 1) if name == part else content)
    return file.getvalue()


SAME = {
    "numbers": lambda: book(Cubes=ROWS),
    "text": lambda: book(Cubes=[COLOURS, *map(list, STANDARD)]),
    "floats": lambda: edited(book(Cubes=ROWS), SHEET, b"<v>3</v>", b"<v>3.0000000000000004</v>"),
    "other sheets": lambda: book(Notes=[["Mine"]], Cubes=ROWS, Sums=[COLOURS, [945] * 6]),
    "titles and notes": lambda: book(
        Cubes=[["Mine"], [], *([None, *row, "worn\nout"] for row in ROWS), ["Total", 210]]
    ),
    "too few rows stated": lambda: edited(with_formulas([], []), SHEET, b"A1:F211", b"A1:F200"),
    "totals": lambda: with_formulas([f"=SUM({c}2:{c}211)" for c in "ABCDEF"], [0] * 6),
}
REFUSED = {
    "fraction": (lambda: book(Mine=[*ROWS, [1, 2, 3, 4, 5, 6.5]]), "'Mine': Row 212, column 6"),
    "date": (lambda: book(A=[*ROWS, [date(1900, 1, 1), 2, 3, 4, 5, 6]]), "Row 212, column 1"),
    "true": (lambda: book(A=[*ROWS, [True, 2, 3, 4, 5, 6]]), "Row 212, column 1"),
    "no results": (lambda: book(A=[*ROWS, ["=A2"] * 6]), "Row 212, column 1 .* '=A2'"),
    "one formula": (lambda: book(A=[*ROWS, ["=Other!A2"]]), "Row 212, column 1"),
    "noughts for results": (lambda: with_formulas(["=B2"] * 6, [0] * 6), "Row 212, column 1"),
    "runs on to another sheet": (lambda: book(A=ROWS[:200], B=ROWS[200:]), "'A' and 'B' each"),
    "empty": (lambda: book(A=[]), "No sheet"),
    "cut short": (lambda: book(A=ROWS)[:-100], "not a workbook that can be read"),
    "old format": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "as CSV or .xlsx"),
    "huge unzipped": (
        lambda: edited(book(A=ROWS), SHEET, b"<row", b" " * 10**7 + b"<row"),
        "holds too much",
    ),
    "countless styles": (
        lambda: edited(book(A=ROWS), "xl/styles.xml", b"<xf ", b"<xf/>" * 10**5 + b"<xf "),
        "holds too much",
    ),
    "a long formula among many": (
        lambda: book(A=ROWS, B=[["=" + "A2+" * 2000 + "1", *["=A2"] * 500]]),
        "holds too much",
    ),
    "far row": (
        lambda: edited(book(A=ROWS), SHEET, b'<row r="211"', b'<row r="999999999"'),
        "holds too much",
    ),
    "far columns": (lambda: book(A=[[*[None] * 16000, 1], *ROWS, *ROWS]), "holds too much"),
    "one part as two sheets": (
        lambda: edited(book(A=ROWS, B=[]), "xl/workbook.xml", b"rId2", b"rId1"),
        "'A' and 'B' each",
    ),
    "countless sheets": (
        lambda: book(A=ROWS, **{f"Sheet {number}": [] for number in range(30)}),
        "holds too much",
    ),
    "strict": (
        lambda: edited(
            book(A=ROWS),
            "_rels/.rels",
            b"schemas.openxmlformats.org/officeDocument/2006",
            b"purl.oclc.org/ooxml/officeDocument",
        ),
        "Strict Open XML .* ordinary Excel workbook",
    ),
    "entities": (
        lambda: edited(book(A=ROWS), SHEET, b"<work", b'<!DOCTYPE a [<!ENTITY a "a">]><work'),
        "not a workbook that can be read",
    ),
}


@pytest.mark.parametrize("form", SAME)
def test_a_workbook_reads_as_its_csv_does(form):
    assert read_cubes(SAME[form]()).cubes == STANDARD


@pytest.mark.long
@pytest.mark.parametrize("fault", REFUSED)
def test_a_doubtful_or_costly_workbook_is_refused(fault):
    make, cause = REFUSED[fault]
    with pytest.raises(BadSetup, match=cause):
        read_cubes(make())


def test_a_formula_is_read_as_its_saved_result():
    data = with_formulas([f"={column}2" for column in "ABCDEF"], ROWS[1])
    saved = edited(data, "xl/workbook.xml", b' fullCalcOnLoad="1"', b"")
    assert read_cubes(saved).cubes == (*STANDARD, STANDARD[0])


def test_the_library_is_loaded_only_for_a_workbook():
    check = "import sys, cubebag.cli; print('openpyxl' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check]).strip() == b"False"
