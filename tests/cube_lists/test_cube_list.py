import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cubebag.core.cubes import STANDARD
from cubebag.core.errors import BadSetup
from cubebag.cube_lists.cube_list import MOST_BYTES, as_csv, read_cubes
from tests.support import ROOT

CLEAN = as_csv(STANDARD)
HEADER, BODY = CLEAN.split("\n", 1)


def each_line(change):
    return "".join(f"{change(n, line)}\n" for n, line in enumerate(CLEAN.splitlines()))


def each_digit(form, text=CLEAN):
    return re.sub(r"\d", lambda digit: form.format(digit[0]), text)


NUMBERED = each_line(lambda n, line: f"{n or 'No.'},{line}")
NOTED = each_line(lambda n, line: f"{line},{'' if n else 'notes'}")
SUMS = ",".join(str(sum(int(cube[colour]) for cube in STANDARD)) for colour in range(6))
MEANS = ",".join(f"{int(total) / 210:.2f}" for total in SUMS.split(","))
TRAYS = each_line(lambda n, line: f"a,b,{line},{n % 10 if n else 'tray'}")
SAME = {
    "clean": (CLEAN, 0),
    "semicolons": (CLEAN.replace(",", ";"), 0),
    "tabs": (CLEAN.replace(",", "\t"), 0),
    "spaces": (CLEAN.replace(",", " ,\xa0"), 0),
    "crlf": (CLEAN.replace("\n", "\r\n"), 0),
    "doubled cr": (CLEAN.replace("\n", "\r\r\n"), 0),
    "cr": (CLEAN.replace("\n", "\r"), 0),
    "no last newline": (CLEAN.strip(), 0),
    "sep line": ("sep=|\n" + CLEAN.replace(",", "|"), 0),
    "titles": ('Zoë’s 1" cubes; the red box,,\n\n' + CLEAN, 2),
    "title of colours": ("Digits in red orange yellow green blue purple\n" + CLEAN, 1),
    "title like a header": ("Order: red, orange, yellow, green, blue, purple\n" + CLEAN, 1),
    "title and semicolons": (
        "red, orange, yellow, green, blue, purple\n" + CLEAN.replace(",", ";"),
        1,
    ),
    "capitals": (CLEAN.upper(), 0),
    "longer names": (HEADER.replace(",", " face,") + "\n" + BODY, 0),
    "any order": (each_line(lambda n, line: ",".join(line.split(",")[::-1])), 0),
    "row numbers": (NUMBERED, 0),
    "notes": (NOTED.replace("7,\n", '7,"chipped, ""red""\nside"\n'), 0),
    "trailing separators": (HEADER + "\n" + BODY.replace("\n", ",\n"), 0),
    "blank rows": (CLEAN.replace("\n", "\n\n,,,,,\n", 2), 4),
    "all quoted": (re.sub(r"\w+", r'"\g<0>" ', CLEAN), 0),
    "points": (each_digit("{}.0"), 0),
    "commas": (each_digit("{},0", CLEAN.replace(",", ";")), 0),
    "quoted commas": (each_digit('"{},0"'), 0),
    "text cells": (each_digit("'{}"), 0),
    "formulas": (each_digit('="{}"'), 0),
    "exponents": (each_digit("{}.00E+00"), 0),
    "initials": ("R,O,Y,G,B,P\n" + BODY, 0),
    "header cell of two lines": (NUMBERED.replace("No.", '"Cube\nnumber"'), 0),
    "colours of two lines": (re.sub("[a-z]+", r'"\g<0>\nface"', CLEAN), 0),
    "header again": (CLEAN.replace("\n5,", f"\nPage 2\n{HEADER}\n5,", 1), 2),
    "legend above the header": (f"{HEADER}\n{NUMBERED}", 1),
    "title with an open quote": ('"Mine\n' + NOTED.replace("7,\n", '7,2"\n'), 1),
    "dittos last": (NOTED.replace(",\n", ',"\n'), 0),
    "dittos first": (NUMBERED[:40] + re.sub(r"\n\d+", '\n"', NUMBERED[40:]), 0),
    "dittos side by side": (TRAYS.replace("\na,b", '\n","'), 0),
    "note of two lines first": (re.sub(r"\n\d+", '\n"worn,\nred"', NUMBERED), 0),
    "note after a line break": (NOTED.replace("7,\n", '7,"\nworn"\n'), 0),
    "an owner called Max": (NOTED.replace("7,\n", "7,Max\n"), 0),
    "footer": (CLEAN + "-----\nTyped by Zoë, 2024\n(210 rows)", 3),
    "count": (CLEAN + "Total,216", 1),
    "totals": (f"{NUMBERED}Total,{SUMS}\nAverage,{MEANS}", 2),
    "totals in another language": (f"{NUMBERED}Summe,{SUMS}", 1),
    "bare totals": (f"{CLEAN}{SUMS}\n{MEANS}", 2),
    "subtotals": (
        NUMBERED.replace("\n3,", "\nSubtotal,0,2,7,9,7,12\n3,").replace("\n5,", "\nCount,2\n5,"),
        2,
    ),
    "wildcubes": (
        NUMBERED + "211,Wild,wild,WILD,wild,wild,wild\n212,-,-,-,-,-,-\n213,blank\n214",
        4,
    ),
}
REFUSED = {
    "gap": (CLEAN + "1,2,,4,5,6", r"Row 212, column 3 \(yellow\) is empty"),
    "short row": (CLEAN + "1,2,3,4,5", r"Row 212, column 6 \(purple\) is empty"),
    "ten": ("Mine\n" + NUMBERED + "0,1,10,3,4,5,6", r"Row 213, column 3 \(orange\) holds '10'"),
    "fraction": (CLEAN + "1,2,3,4,5,6.5", "holds '6.5'"),
    "negative": (CLEAN + "1,2,3,4,5,-6", "holds '-6'"),
    "half wild": (CLEAN + "1,2,3,wild,5,6", r"column 4 \(green\) holds 'wild'"),
    "two reds": (each_line(lambda n, line: f"{line},{line.split(',')[0]}"), "row 1 .* 1 and 7"),
    "no purple": (CLEAN.replace("purple", "violet"), "row 1 has no column for purple"),
    "no header": (BODY, "no header"),
    "no cubes": (HEADER, "no cubes"),
    "cube above the header": ("1,2,3,4,5,6\n" + CLEAN, "Row 1 looks like a cube"),
    "unquoted comma": (CLEAN + "7,0,1,2,3,4,5", "Row 212 reaches column 7"),
    "unquoted comma before notes": (NOTED + "7,0,1,2,3,4,5,", "Row 212 reaches column 8"),
    "other separator": (NUMBERED + "211;1;2;3;4;5;6", "Row 212 does not have the same separator"),
    "open quote": (CLEAN.replace("0,1,4", '"0,1,4', 1), "Row 3 has an unmatched quote"),
    "missing digit": (CLEAN.replace("9\n", "8\n"), "No cube has a purple 9"),
    "too many": (CLEAN + BODY * 4, "at most 1,000"),
    "too big": (CLEAN.ljust(MOST_BYTES + 1), "1 MB"),
    "too long": (CLEAN + "\r" * 900_000, "200,000 rows"),
    "empty": (" \n", "empty"),
    "quotes round a cube": (
        NOTED.replace("7,\n", '7,"worn\n', 1).replace("5,\n", '5,2"\n', 1),
        "Row 2 has an unmatched quote",
    ),
    "slip between dittos": (NOTED + '1,2,3,4,5,6,"\n1,2,"', "Row 213, column 3"),
    "ditto for a digit": (CLEAN + '",2,3,4,5,6', "Row 212, column 1"),
    "header broken without quotes": (
        "Tray\n" + each_line(lambda n, line: f"1,{n % 10},{line}," if n else f"no.,{line},notes"),
        "Row 3 reaches column 9",
    ),
    "cell left out before a number": (TRAYS + "a,b,1,2,3,4,5,9", "Row 212 reaches column 8"),
    "digit too many": (f"{HEADER},notes\n{BODY}1,1,2,3,4,5,6", "Row 212 reaches column 7"),
    "cube beside the colours": (CLEAN + ",,,,,,1,2,3,4,5,6", "Row 212 looks like a cube"),
    "two cubes a row": (
        each_line(lambda n, line: f"{line},{line if n else ',,,,,'}"),
        "Row 2 seems to hold a second cube",
    ),
    "header in another order": (CLEAN + "P,B,G,Y,O,R\n1,2,3,4,5,6", "Row 212 is a header"),
    "two headers": ("P,B,G,Y,O,R\n" + CLEAN, "Row 1 is a header"),
    "letter for a digit": (CLEAN + "O,1,2,3,4,5", "Row 212, column 1"),
    "unfinished cube": (CLEAN + "7", "Row 212, column 2"),
    "workbook": ("PK\x03\x04", "Save the list of cubes as CSV"),
}
NAMED = {
    "words": (CLEAN + "same again", "same again"),
    "words for a numbered cube": (NUMBERED + "211,unreadable", "211 unreadable"),
    "digits as words": (CLEAN + "one,two,three,four,five,six", "one two three four five six"),
    "digits run together": (CLEAN + "013657", "013657"),
    "digits in pairs": (CLEAN + "12,34,56", "12 34 56"),
    "a wrong total": (CLEAN + "Total,211", "Total 211"),
    "totals like a cube": (NUMBERED + "Total,0,0,0,0,0,0", "Total 0 0 0 0 0 0"),
    "highest like a cube": (NUMBERED + "Max,9,9,9,9,9,9", "Max 9 9 9 9 9 9"),
    "means with commas": (CLEAN.replace(",", ";") + ";".join(["4,5"] * 6), " ".join(["4,5"] * 6)),
}


@pytest.mark.parametrize("form", NAMED)
def test_a_row_that_is_no_cube_is_skipped_and_named(form):
    text, start = NAMED[form]
    summary = read_cubes(text.encode()).summary
    assert summary == f"Read 210 cubes and skipped 1 row: row 212 ('{start}')."


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le", "cp1252"]
)
@pytest.mark.parametrize("form", SAME)
def test_a_list_as_people_save_it_reads_the_same(form, encoding):
    text, skipped = SAME[form]
    found = read_cubes(text.encode(encoding))
    assert (found.cubes, len(found.skipped)) == (STANDARD, skipped)


@pytest.mark.parametrize("fault", REFUSED)
def test_what_is_ambiguous_is_refused_with_its_place(fault):
    text, cause = REFUSED[fault]
    with pytest.raises(BadSetup, match=cause):
        read_cubes(text.encode())


@pytest.mark.parametrize("name", ["two-line-header", "ditto-marks", "shift-jis-notes"])
def test_awkward_files_hold_the_standard_set(name):
    assert read_cubes((ROOT / f"tests/cases/faults/{name}.csv").read_bytes()).cubes == STANDARD


@pytest.mark.parametrize(
    ("encoding", "note"),
    [("cp932", "、表"), ("gbk", "亐损"), ("big5", "磨損"), ("cp1251", "Ђак"), ("cp437", "grün")],
)
def test_notes_may_be_in_any_code_page(encoding, note):
    text = NOTED.replace(",\n", f",{note}\n") + note
    found = read_cubes(text.encode(encoding))
    assert (found.cubes, len(found.skipped)) == (STANDARD, 1)


def test_the_summary_counts_cubes_and_skipped_rows():
    assert read_cubes(CLEAN.encode()).summary == "Read 210 cubes and skipped 0 rows."
    assert read_cubes(f"Mine\n\n{CLEAN}wild\n".encode()).summary == (
        "Read 210 cubes and skipped 3 rows: row 1 ('Mine'), row 214 ('wild') and 1 empty."
    )
    assert len(read_cubes((CLEAN + "x\n" * 50_000).encode()).summary) < 4000


@given(st.integers(0, len(CLEAN)), st.text('",;\t\r\n -0x\0', min_size=1, max_size=3))
def test_a_slip_of_the_hand_never_changes_the_cubes_silently(place, slip):
    with suppress(BadSetup):
        found = read_cubes((CLEAN[:place] + slip + CLEAN[place:]).encode())
        assert found.cubes == STANDARD


@given(st.dictionaries(st.integers(1, 6), st.text('",\n x', max_size=3)), st.booleans())
def test_no_note_changes_the_cubes_silently(notes, first):
    def noted(n, line):
        return f"{notes.get(n, '')},{line},{n % 10}" if first else f"{line},{notes.get(n, '')}"

    with suppress(BadSetup):
        assert read_cubes(each_line(noted).encode()).cubes == STANDARD
