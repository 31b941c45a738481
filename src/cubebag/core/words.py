"""These helpers write sentences, and check the ones that users write."""

import re
from collections.abc import Iterable, Sequence

from cubebag.core.errors import BadSetup, quoted

# These would steer a terminal, reorder the text around them, or fail to encode.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_TEXT = re.compile(rf"true|false|\.\d.*|({_MONTHS})[a-z]*[ /-]*\d+", re.IGNORECASE)


def check_text(what: str, text: object, longest: int) -> str:
    """Check that a name or a spoken rule is one line of printable text."""
    if not isinstance(text, str):
        raise BadSetup(f"{what} must be text, not {quoted(text)}.")
    if not text.strip():
        raise BadSetup(f"{what} cannot be empty.")
    if len(text) > longest:
        raise BadSetup(f"{what} can have at most {longest} characters; this one has {len(text)}.")
    if _UNPRINTABLE.search(text):
        raise BadSetup(f"{what} cannot hold line breaks or control characters: {quoted(text)}.")
    return text


def printable(text: str) -> str:
    """Make a server's text safe to print, so that it cannot steer a terminal."""
    return _UNPRINTABLE.sub("?", text)


def as_cell(name: str) -> str:
    """Stop a spreadsheet from taking a name for a formula, a number or a date.

    Some spreadsheets split a CSV on semicolons, so a cell may begin after each of those.

    >>> as_cell("casual"), as_cell("=sum.py:Bot"), as_cell("Al;=1+1;")
    ('casual', "'=sum.py:Bot", "Al;'=1+1;")
    """
    return ";".join(_as_text(part) if part.strip() else part for part in name.split(";"))


def _as_text(name: str) -> str:
    plain = (name[0].isalpha() or name[0] in "_./~") and not _NOT_TEXT.fullmatch(name)
    return name if plain else f"'{name}"


def numbered(names: Sequence[str]) -> list[str]:
    """Put a number after each name that comes more than once."""
    return [
        f"{name} {names[:place].count(name) + 1}" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    ]


def count(number: int, noun: str) -> str:
    """
    >>> count(1, "cube"), count(1200, "cube")
    ('1 cube', '1,200 cubes')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """
    >>> listed([2, 5, 9])
    '2, 5 and 9'
    """
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
