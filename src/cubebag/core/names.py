"""What players are called on a screen, so that nobody is taken for anyone else."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from cubebag.core.errors import BadSetup
from cubebag.core.players import check_name

SHOWN = 16
"""A board has room for about so many letters, so names must differ within them."""

# Letters and signs that draw nothing: Hangul fillers, the Braille blank, variation selectors.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0]")
_RESERVED = ("", "you", "your")


class Former(NamedTuple):
    """Someone who had a seat until so many moves had been made."""

    seat: int
    until: int
    name: str


@lru_cache(maxsize=1024)
def labels(players: tuple[tuple[str, str | None], ...]) -> tuple[str, ...]:
    """From names and colours. A name that could mislead gets its colour, or else its seat.

    >>> labels((("Sam", "blue"), ("sam ", "red"), ("You", None), ("\\u200b", "green")))
    ('Blue Sam', 'Red sam', 'Player 3 “You”', 'Green player')
    """
    looks = [_look(name) for name, _ in players]
    marked = [_marked(seat, *player) for seat, player in enumerate(players)]
    clear = [look not in _RESERVED and looks.count(look) == 1 for look in looks]
    chosen = [
        name if ok else mark for (name, _), mark, ok in zip(players, marked, clear, strict=True)
    ]
    return tuple(chosen if len({*map(_look, chosen)}) == len(chosen) else marked)


def name_at(ply: int, seat: int, now: Sequence[str], former: Sequence[Former]) -> str:
    """Who had a seat at move `ply`, where the first is 1."""
    return next((one.name for one in former if one.seat == seat and ply <= one.until), now[seat])


def former_players(record: Mapping[str, Any]) -> list[Former]:
    """What a record says of seats that changed hands. It only names moves, so nonsense is none."""
    try:
        return [
            Former(int(one["seat"]), int(one["until"]), _shortened(one["name"]))
            for one in record.get("former_players", ())[:200]
        ]
    except (BadSetup, TypeError, KeyError, ValueError, OverflowError):
        return []


def _shortened(label: str) -> str:
    return check_name(label[:30])


def _look(name: str) -> str:
    return look(name)[:SHOWN]


def look(name: str) -> str:
    """The same for any two names that a reader would take for one."""
    plain = _BLANK.sub("", unicodedata.normalize("NFKC", name).casefold())
    drawn = "".join(letter for letter in plain if unicodedata.category(letter) != "Cf")
    return " ".join(drawn.split())


def _marked(seat: int, name: str, colour: str | None) -> str:
    mark = colour.title() if colour else f"Player {seat + 1}"
    if not _look(name):
        return f"{mark} player" if colour else mark
    return f"{mark} “{name.strip()}”" if _look(name) in _RESERVED else f"{mark} {name.strip()}"
