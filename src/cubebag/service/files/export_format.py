"""The file that moves people, results and games between devices, and how its parts are read.

People edit these files, so nothing in one is trusted. It refers to a person by an origin, and
holds no id or token.
"""

import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, NotRequired, TypeVar, get_args

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.errors import BadInput, quoted
from cubebag.core.game import MOST_ENTRIES
from cubebag.core.players import check_name
from cubebag.core.words import check_text
from cubebag.scorepad.caddie import MOST_CUBES, is_typed_cube
from cubebag.scorepad.hands import HANDS_KEPT, Spent, TypedHand
from cubebag.service.people.calendar import check_date
from cubebag.service.people.person import PICTURES, Person, check_aids, check_own_name
from cubebag.service.people.puzzles import MOST_PUZZLES
from cubebag.service.people.result import START, Outcome, Result, Rival, Study
from cubebag.service.tables.purpose import PURPOSES
from cubebag.service.tables.travel import UNDOS_KEPT, Undo

T = TypeVar("T")
VERSION = 2
MOST_ORIGINS = 200
LATEST_TIME = 2**35
"""In seconds. It is a thousand years off, and every calendar can show it."""
LARGEST_SCORE = 10**6


class ExportedPerson(TypedDict):
    origins: list[str]
    name: str
    picture: str
    aids: dict[str, bool]
    changed: float


class ExportedGame(TypedDict):
    origin: str
    """The same wherever the game goes."""
    record: dict[str, Any]
    updated: float
    purpose: str
    yours: list[int]
    """The human seats that the exporter held."""
    people: list[str | None]
    """For each seat, its person's origin, if they are in the file."""
    undos: list[dict[str, Any]]
    hints: bool
    hints_taken: int
    taken_back: int
    pace: float
    day: NotRequired[dict[str, Any]]
    hands: NotRequired[list[dict[str, Any]]]
    """At a scorepad, what the caddie has been told."""


class Export(TypedDict):
    cubebag_games: int
    people: list[ExportedPerson]
    results: list[dict[str, Any]]
    games: list[ExportedGame]
    left_out: list[str]


def write_person(person: Person) -> ExportedPerson:
    return {
        "origins": sorted(person.origins),
        "name": person.name,
        "picture": person.picture,
        "aids": dict(person.aids),
        "changed": person.changed,
    }


def read_person(saved: object) -> Person:
    """They have no id yet."""
    origins, name = _list(saved, "origins", MOST_ORIGINS), optional(saved, "name", "")
    if not origins or not all(map(is_origin, origins)):
        raise BadInput("A person in the file has no sound “origins”.")
    picture = optional(saved, "picture", "")
    return Person(
        "",
        frozenset(origins),
        name and check_own_name(name),
        picture if picture in PICTURES else PICTURES[0],
        check_aids(optional(saved, "aids", {})),
        within(saved, "changed", 0, LATEST_TIME),
    )


def write_result(result: Result, person: str, origins: Mapping[str | None, str]) -> dict[str, Any]:
    """`origins` has those of the file's people, by id."""
    study = result.study
    return {
        "person": origins[person],
        **{field.name: getattr(result, field.name) for field in fields(result)},
        "study": study and {"errors": study.errors, "puzzles": list(study.puzzles)},
        "rivals": [one._asdict() | {"person": origins.get(one.person)} for one in result.rivals],
    }


def read_result(saved: object) -> Result:
    """Its rivals' people are still origins."""
    game_type = catalogue.find(optional(saved, "game", ""))
    rung, day = _given(saved, "rung"), _given(saved, "day")
    seat = _whole(saved, "seat", 0, game_type.seats[-1] - 1)
    rivals = tuple(map(_read_rival, _list(saved, "rivals", game_type.seats[-1] - 1)))
    if not is_origin(id := optional(saved, "id", "")):
        raise _wrong(saved, "id")
    if len({seat, *(one.seat for one in rivals)}) <= len(rivals):
        raise _wrong(saved, "rivals")
    return Result(
        id,
        game_type.name,
        _number(saved, "ended", LATEST_TIME),
        _one_of(saved, "purpose", (*PURPOSES, START)),
        _one_of(saved, "outcome", get_args(Outcome)),
        seat,
        _whole(saved, "score", -LARGEST_SCORE, LARGEST_SCORE),
        _whole(saved, "moves", 0, MOST_ENTRIES),
        optional(saved, "usual", False),
        None if rung is None else _whole(saved, "rung", 1, len(game_type.ladder)),
        None if day is None else str(check_date(str(day))),
        optional(saved, "on_time", False),
        optional(saved, "withdrawn", False),
        _read_study(_given(saved, "study")),
        rivals,
    )


def _read_rival(saved: object) -> Rival:
    name, bot = optional(saved, "name", ""), optional(saved, "bot", "")
    return Rival(
        _whole(saved, "seat", 0, 5),
        name and check_name(name),
        check_text("A bot's label", bot, 200) if bot else None,
        _whole(saved, "score", -LARGEST_SCORE, LARGEST_SCORE),
        optional(saved, "won", False),
        optional(saved, "person", "") or None,
    )


def _read_study(saved: object) -> Study | None:
    """The coach can study a game again, so a damaged study counts as none."""
    errors, plies = within(saved, "errors", -1, LARGEST_SCORE), optional(saved, "puzzles", [-1])
    sound = all(type(ply) is int and 0 <= ply < MOST_ENTRIES for ply in plies)
    return Study(errors, tuple(plies[:MOST_PUZZLES])) if sound and errors >= 0 else None


def read_undos(saved: object) -> tuple[Undo, ...]:
    undos = [
        Undo(_whole(one, "kept", 0, MOST_ENTRIES), tuple(_list(one, "removed", MOST_ENTRIES)))
        for one in _list(saved, "undos", UNDOS_KEPT)
    ]
    entries = [entry for undo in undos for entry in undo.removed]
    if not all(isinstance(entry, str) and entry.isascii() for entry in entries):
        raise _wrong(saved, "undos")
    return tuple(undos)


def write_hand(hand: TypedHand) -> dict[str, Any]:
    spent = [one._asdict() for one in hand.spent]
    return hand._asdict() | {"cubes": list(hand.cubes), "spent": spent}


def read_hands(saved: object) -> tuple[TypedHand, ...]:
    return tuple(map(_read_hand, _list(saved, "hands", HANDS_KEPT)))


def _read_hand(saved: object) -> TypedHand:
    cubes = tuple(_list(saved, "cubes", MOST_CUBES))
    spent = tuple(
        Spent(_whole(one, "digit", 0, 9), optional(one, "cube", "") or None)
        for one in _list(saved, "spent", MOST_CUBES)
    )
    if not all(map(is_typed_cube, (*cubes, *(one.cube for one in spent if one.cube)))):
        raise _wrong(saved, "cubes")
    seat, deal = _whole(saved, "seat", 0, 5), _whole(saved, "deal", 0, MOST_ENTRIES)
    return TypedHand(seat, deal, cubes, spent)


def is_origin(text: object) -> bool:
    return isinstance(text, str) and re.fullmatch("[0-9a-f]{32}", text) is not None


def optional(saved: object, name: str, usual: T) -> T:
    """A value that is not worth refusing: if it is missing or odd, it is the usual one."""
    value = _given(saved, name)
    return value if type(value) is type(usual) else usual


def within(saved: object, name: str, usual: float, most: float) -> float:
    """As `optional`, for a number from 0."""
    value = _given(saved, name)
    return value if type(value) in (int, float) and 0 <= value <= most else usual


def _number(saved: object, name: str, most: float) -> float:
    if (value := within(saved, name, -1, most)) < 0:
        raise _wrong(saved, name)
    return value


def _whole(saved: object, name: str, least: int, most: int) -> int:
    if type(value := _given(saved, name)) is not int or not least <= value <= most:
        raise _wrong(saved, name)
    return value


def _one_of(saved: object, name: str, known: tuple[str, ...]) -> Any:
    if (value := _given(saved, name)) not in known:
        raise _wrong(saved, name)
    return value


def _list(saved: object, name: str, most: int) -> list[Any]:
    if len(values := optional(saved, name, list[Any]())) > most:
        raise BadInput(f"The file has more than {most:,} “{name}” in one place.")
    return values


def _given(saved: object, name: str) -> Any:
    return saved.get(name) if isinstance(saved, Mapping) else None


def _wrong(saved: object, name: str) -> BadInput:
    return BadInput(f"The file has a wrong “{name}”: {quoted(_given(saved, name))}.")
