import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cubebag.core.cube_file import MOST_BYTES, as_csv, read_cubes
from cubebag.core.cubes import STANDARD
from cubebag.core.errors import BadSetup

CLEAN = as_csv(STANDARD)
HEADER, BODY = CLEAN.split("\n", 1)


def each_line(change):
    return "".join(f"{change(n, line)}\n" for n, line in enumerate(CLEAN.splitlines()))


def each_digit(form, text=CLEAN):
    return re.sub(r"\d", lambda digit: form.format(digit[0]), text)


NUMBERED = each_line(lambda n, line: f"{n or 'No.'},{line}")
NOTED = each_line(lambda n, line: f"{line},{'' if n else 'notes'}")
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
    "workbook": ("PK\x03\x04", "Save the list of cubes as CSV"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("form", SAME)
def test_a_list_as_people_save_it_reads_the_same(form, encoding):
    text, skipped = SAME[form]
    assert read_cubes(text.encode(encoding)) == (STANDARD, skipped)


@pytest.mark.parametrize("fault", REFUSED)
def test_what_is_ambiguous_is_refused_with_its_place(fault):
    text, cause = REFUSED[fault]
    with pytest.raises(BadSetup, match=cause):
        read_cubes(text.encode())


def test_the_summary_counts_cubes_and_skipped_rows():
    assert read_cubes(f"{CLEAN}wild\n".encode()).summary == "Read 210 cubes and skipped 1 row."


@given(st.integers(0, len(CLEAN)), st.text('",;\t\r\n -0x\0', min_size=1, max_size=3))
def test_a_slip_of_the_hand_never_changes_the_cubes_silently(place, slip):
    with suppress(BadSetup):
        found = read_cubes((CLEAN[:place] + slip + CLEAN[place:]).encode())
        assert found.cubes == STANDARD
