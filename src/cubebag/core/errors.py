"""These errors are for bad input. Each message is a sentence for a person, and names the cause."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInput(ValueError):
    """Something a user gave us is wrong, and nothing has changed."""


class BadSetup(BadInput):
    """The players, house rules or cubes do not make a game."""


class BadRecord(BadInput):
    """A record is unreadable, or tells of a game that could not have happened."""


class IllegalMove(BadInput):
    """The move is unreadable or against the rules. The game is as it was."""


class GameTooLong(IllegalMove):
    """The move is within the rules, but a record has no room for it."""


def quoted(value: object) -> str:
    """Give a user's value, short and free of control characters, for use in a message."""
    try:
        text = repr(value)
    # The value is an enormous number, or is nested without end.
    except (ValueError, RecursionError):
        return "that"
    return text if len(text) <= 100 else f"{text[:99]}…"


def unknown(what: str, given: object, known: Iterable[str]) -> str:
    """Say that `given` is no `what`, with the nearest right name."""
    names = list(known)
    near = get_close_matches(given[:50].lower(), names, n=1) if isinstance(given, str) else []
    guess = f" Did you mean {near[0]}?" if near else ""
    return f"Unknown {what} {quoted(given)}.{guess} Choose from: {', '.join(names)}."
