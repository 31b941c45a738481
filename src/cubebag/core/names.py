"""Choose what players are called on a screen, so that nobody is taken for anyone else."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from cubebag.core.errors import BadSetup
from cubebag.core.players import LONGEST_NAME, check_name

SHOWN = 16
"""A board has room for about so many letters, so names must differ within them."""

# These draw nothing: Hangul fillers, the Braille blank and variation selectors.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0]")
_RESERVED = ("", "you", "your")
_ACCENTS = re.compile("[\u0300-\u036f]")
# These pass for Latin: some Cyrillic and Greek letters, crossed letters and apostrophes.
_AS_LATIN = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕһԁΑΒΕΖΗΙΚΜΝΟΡΤΥΧονØøŁłĐđı’‘ʼ′`",  # noqa: RUF001
    "ABEKMHOPCTYXIJSaeopcyxijshdABEZHIKMNOPTYXovOoLlDdi'''''",
)
AS_LATIN = {chr(letter): chr(latin) for letter, latin in _AS_LATIN.items()}
"""The page is sent this, so that it finds the same names alike as they are typed."""
FORMER_KEPT = 200


class Former(NamedTuple):
    """This is someone who had a seat until a certain number of moves had been made."""

    seat: int
    until: int
    name: str


@lru_cache(maxsize=1024)
def labels(players: tuple[tuple[str, str | None], ...]) -> tuple[str, ...]:
    """Give the names to show. One that could mislead gets its colour, or else its seat.

    >>> labels((("Sam", "blue"), ("sam ", "red"), ("You", None), ("\\u200b", "green")))
    ('Blue Sam', 'Red sam', 'Player 3 “You”', 'Green player')
    """
    names = [name for name, _ in players]
    marked = [_marked(seat, *player) for seat, player in enumerate(players)]
    chosen = [
        name if _stands_out(name, names) and not _is_reserved(name) else mark
        for name, mark in zip(names, marked, strict=True)
    ]
    return tuple(chosen if all(_stands_out(label, chosen) for label in chosen) else marked)


def _stands_out(name: str, among: Sequence[str]) -> bool:
    return sum(alike(name, other, SHOWN) for other in among) == 1


def _is_reserved(name: str) -> bool:
    return any(alike(name, word) for word in _RESERVED)


def alike(one: str, other: str, within: int | None = None) -> bool:
    """Say whether a reader could take one name for the other, from all of it or its first letters.

    >>> alike("Zoë", "zoe"), alike("AI", "Al"), alike("Kai", "Kal")
    (True, True, False)
    """
    return any(
        ours[:within] == theirs[:within]
        for ours, theirs in zip(readings(one), readings(other), strict=True)
    )


@lru_cache(maxsize=4096)
def readings(name: str) -> tuple[str, str]:
    """Read a name two ways: with its case ignored, and with each capital I taken for an l."""

    def as_latin(text: str) -> str:
        return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).translate(_AS_LATIN)

    return as_latin(look(name)), as_latin(_drawn(name)).replace("I", "l")


def isolated(name: str) -> str:
    """Keep a right-to-left name from changing places with the numbers and names beside it."""
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if right_to_left else name


def credited(now: Sequence[str], former: Sequence[Former]) -> list[str]:
    """Say whom each seat's result belongs to: everyone who had it while moves were made.

    >>> credited(["Casual bot", "Bo"], [Former(0, 90, "Ann")])
    ['Ann + Casual bot', 'Bo']
    """

    def all_at(seat: int) -> str:
        names, since = [], 0
        for one in former:
            if one.seat == seat and one.until > since:
                names.append(one.name)
                since = one.until
        everyone = dict.fromkeys([*names, now[seat]])
        return " + ".join(map(isolated, everyone)) if len(everyone) > 1 else now[seat]

    return [all_at(seat) for seat in range(len(now))]


def name_at(ply: int, seat: int, now: Sequence[str], former: Sequence[Former]) -> str:
    """Say who had a seat at move `ply`, where the first is 1."""
    return next((one.name for one in former if one.seat == seat and ply <= one.until), now[seat])


def former_players(record: Mapping[str, Any]) -> list[Former]:
    """Read a record's seats that changed hands. They only name moves, so nonsense is ignored."""
    try:
        former = [
            Former(int(one["seat"]), int(one["until"]), _shortened(one["name"]))
            for one in record.get("former_players", ())[:FORMER_KEPT]
        ]
    except (BadSetup, TypeError, KeyError, ValueError, OverflowError):
        return []
    return within_game(former, len(record["players"]), len(record["moves"]))


def within_game(former: Sequence[Former], seats: int, moves: int) -> list[Former]:
    """Keep only those who had one of a game's seats, and for no longer than it has lasted."""
    return [
        one._replace(until=min(one.until, moves))
        for one in former
        if 0 <= one.seat < seats and one.until >= 0
    ]


def _shortened(label: str) -> str:
    return check_name(label[:LONGEST_NAME])


def look(name: str) -> str:
    """Give a name without its case, spare spaces or unseen letters.

    Stored keys are made from this, so it must not change. `alike` compares names more loosely.
    """
    return _drawn(unicodedata.normalize("NFKC", name).casefold())


def _drawn(name: str) -> str:
    seen = (letter for letter in _BLANK.sub("", name) if unicodedata.category(letter) != "Cf")
    return " ".join("".join(seen).split())


def _marked(seat: int, name: str, colour: str | None) -> str:
    mark = colour.title() if colour else f"Player {seat + 1}"
    if not look(name):
        return f"{mark} player" if colour else mark
    return f"{mark} “{name.strip()}”" if _is_reserved(name) else f"{mark} {name.strip()}"
