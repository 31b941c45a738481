"""Keep right-to-left text in its place.

A terminal that lays out Hebrew or Arabic would draw the numbers after a name on its other side, and
in reverse order. Unicode's isolates, which take no room, stop a name from affecting its line.
"""

import re
import unicodedata

START, END = "\u2068", "\u2069"
LEFT_TO_RIGHT = "\u200e"
"""This mark follows each run too, since some terminals drop an isolate that begins a line."""

# A run is matched against one letter for each character's kind. It goes from a right-to-left letter
# to another, across punctuation and single spaces, but never across a number or a column's gap.
_KINDS = {"R": "R", "AL": "R", "NSM": "m", "BN": "m", "WS": " ", "L": "x", "EN": "x", "AN": "x"}
_RUN = re.compile(r"R(?:[m.]*(?: [m.]*)?R)*m*")


def isolate_runs(line: str) -> str:
    if line.isascii():
        return line
    kinds = "".join(_KINDS.get(unicodedata.bidirectional(letter), ".") for letter in line)
    for run in reversed(list(_RUN.finditer(kinds))):
        start, end = run.span()
        line = line[:start] + START + line[start:end] + END + LEFT_TO_RIGHT + line[end:]
    return line


def without_isolates(text: str) -> str:
    """The service isolates some names itself. A server is not trusted to close what it opens."""
    return text.replace(START, "").replace(END, "")
