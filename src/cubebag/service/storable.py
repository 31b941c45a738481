"""Refuse values that JSON can carry, but that the store cannot keep."""

import math
import re
from collections.abc import Mapping

from cubebag.core.errors import BadInput, quoted

BROKEN_TEXT = re.compile("[\0\ud800-\udfff]")
"""SQLite ends a text at a NUL, and half of a surrogate pair has no form in UTF-8."""
WHOLE_NUMBERS = range(-(2**63), 2**63)


def check_storable(arguments: Mapping[str, object]) -> None:
    """Refuse a value that cannot be stored, however deep it lies, and name its field."""
    left = list(arguments.items())
    while left:
        field, value = left.pop()
        if isinstance(value, dict):
            # The keys are checked first.
            left += [*value.items(), *((field, key) for key in value)]
        elif isinstance(value, list):
            left += [(field, item) for item in value]
        elif fault := _fault_in(value):
            raise BadInput(f"“{field[:100]}” is wrong: {quoted(value)} {fault}.")


def _fault_in(value: object) -> str | None:
    if isinstance(value, str) and BROKEN_TEXT.search(value):
        return "has a broken character"
    if isinstance(value, int) and value not in WHOLE_NUMBERS:
        return "is too big a number"
    if isinstance(value, float) and not math.isfinite(value):
        return "is not an ordinary number"
    return None
