"""An export is the file that moves people, results and games between devices.

People edit these files, so nothing in one is trusted. It refers to a person by an origin, and holds
no id or token.
"""

from collections.abc import Mapping
from dataclasses import fields
from typing import Annotated, Any, NotRequired, TypeVar

import msgspec
from msgspec import Meta, Struct
from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.errors import BadInput
from cubebag.core.game import MOST_ENTRIES
from cubebag.core.players import check_name
from cubebag.core.words import check_text
from cubebag.game_types.help import Help
from cubebag.scorepad.caddie import MOST_CUBES, TYPED_CUBE
from cubebag.scorepad.hands import HANDS_KEPT, Spent, TypedHand
from cubebag.service.people.calendar import check_date
from cubebag.service.people.person import PICTURES, Person, check_aids, check_own_name
from cubebag.service.people.puzzles import MOST_PUZZLES
from cubebag.service.people.result import START, Outcome, Result, Rival, Study
from cubebag.service.tables.purpose import TAGS
from cubebag.service.tables.travel import UNDOS_KEPT, Undo

T = TypeVar("T")
VERSION = 2
MOST_ORIGINS = 200
LATEST_TIME = 2**35
"""This time, in seconds, is a thousand years off. Every calendar can show it."""
LARGEST_SCORE = 10**6


class ExportedPerson(TypedDict):
    origins: list[str]
    name: str
    picture: str
    aids: dict[str, bool]
    help: Help
    changed: float


class ExportedGame(TypedDict):
    origin: str
    """A game's origin is the same wherever the game goes."""
    record: dict[str, Any]
    updated: float
    purpose: str
    yours: list[int]
    """These are the human seats that the exporter held."""
    people: list[str | None]
    """For each seat, this has its person's origin, if that person is in the file."""
    undos: list[dict[str, Any]]
    hints: bool
    hints_taken: int
    taken_back: int
    pace: float
    day: NotRequired[dict[str, Any]]
    hands: NotRequired[list[dict[str, Any]]]
    """At a scorepad, these are the hands that the caddie has been told."""


class Export(TypedDict):
    cubebag_games: int
    people: list[ExportedPerson]
    results: list[dict[str, Any]]
    games: list[ExportedGame]
    left_out: list[str]


Origin = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Time = Annotated[float, Meta(ge=0, le=LATEST_TIME)]
Count = Annotated[int, Meta(ge=0, le=MOST_ENTRIES)]
Seat = Annotated[int, Meta(ge=0, le=5)]
Score = Annotated[int, Meta(ge=-LARGEST_SCORE, le=LARGEST_SCORE)]
Entry = Annotated[str, Meta(pattern=r"\A[ -~]*\Z")]
TypedCube = Annotated[str, Meta(pattern=rf"\A({TYPED_CUBE})\Z")]


class _PersonInFile(Struct):
    origins: Annotated[list[Origin], Meta(min_length=1, max_length=MOST_ORIGINS)]
    name: str = ""
    picture: str = ""
    aids: dict[str, bool] = msgspec.field(default_factory=dict)
    help: Help = "none"
    changed: Time = 0


class _RivalInFile(Struct):
    seat: Seat
    score: Score
    name: str = ""
    bot: str | None = None
    won: bool = False
    person: Origin | None = None


class _StudyInFile(Struct):
    errors: Annotated[float, Meta(ge=0, le=LARGEST_SCORE)]
    puzzles: tuple[Count, ...]


class _ResultInFile(Struct):
    id: Origin
    game: str
    ended: Time
    purpose: str
    outcome: Outcome
    seat: Seat
    score: Score
    moves: Count
    usual: bool = False
    rung: Annotated[int, Meta(ge=1)] | None = None
    day: str | None = None
    on_time: bool = False
    withdrawn: bool = False
    rivals: Annotated[tuple[_RivalInFile, ...], Meta(max_length=5)] = ()


class _UndoInFile(Struct):
    kept: Count
    removed: Annotated[tuple[Entry, ...], Meta(max_length=MOST_ENTRIES)] = ()


class _SpentInFile(Struct):
    digit: Annotated[int, Meta(ge=0, le=9)]
    cube: TypedCube | None = None


class _HandInFile(Struct):
    seat: Seat
    deal: Count
    cubes: Annotated[tuple[TypedCube, ...], Meta(max_length=MOST_CUBES)]
    spent: Annotated[tuple[_SpentInFile, ...], Meta(max_length=MOST_CUBES)]


class _GameInFile(Struct):
    """These parts of a game must be sound. Its other keys are read with `optional`."""

    undos: Annotated[tuple[_UndoInFile, ...], Meta(max_length=UNDOS_KEPT)] = ()
    hands: Annotated[tuple[_HandInFile, ...], Meta(max_length=HANDS_KEPT)] = ()


def write_person(person: Person) -> ExportedPerson:
    return {
        "origins": sorted(person.origins),
        "name": person.name,
        "picture": person.picture,
        "aids": dict(person.aids),
        "help": person.help,
        "changed": person.changed,
    }


def read_person(saved: object) -> Person:
    """Read one of a file's people, who has no id yet."""
    found = _read(saved, _PersonInFile, "person")
    return Person(
        "",
        frozenset(found.origins),
        found.name and check_own_name(found.name),
        found.picture if found.picture in PICTURES else PICTURES[0],
        check_aids(found.aids),
        found.changed,
        found.help,
    )


def write_result(result: Result, person: str, origins: Mapping[str | None, str]) -> dict[str, Any]:
    """Write a result for a file. `origins` has the origin of each of the file's people, by id."""
    study = result.shown_study
    return {
        "person": origins[person],
        **{field.name: getattr(result, field.name) for field in fields(result)},
        "study": study and {"errors": study.errors, "puzzles": list(study.puzzles)},
        "rivals": [one._asdict() | {"person": origins.get(one.person)} for one in result.rivals],
    }


def read_result(saved: object) -> Result:
    """Read one of a file's results.

    The people among its rivals are still given by their origins.
    """
    found = _read(saved, _ResultInFile, "result")
    game_type, rivals = catalogue.find(found.game), tuple(map(_checked_rival, found.rivals))
    seats = [found.seat, *(rival.seat for rival in rivals)]
    faults = {
        "purpose": found.purpose not in (*TAGS, START),
        "seat": max(seats) >= game_type.seats[-1],
        "rivals": len(set(seats)) < len(seats),
        "rung": (found.rung or 0) > len(game_type.ladder),
    }
    for field, is_wrong in faults.items():
        if is_wrong:
            raise BadInput(f"The file has a damaged result. Its “{field}” is impossible.")
    # The coach can study a game again, so a damaged study counts as none.
    study = optional(saved, "study", _StudyInFile, None)
    parts: dict[str, Any] = {
        "day": found.day and str(check_date(found.day)),
        "study": study and Study(study.errors, study.puzzles[:MOST_PUZZLES]),
        "rivals": rivals,
    }
    return Result(**msgspec.structs.asdict(found) | parts)


def _checked_rival(found: _RivalInFile) -> Rival:
    return Rival(
        found.seat,
        found.name and check_name(found.name),
        check_text("A bot's label", found.bot, 200) if found.bot else None,
        found.score,
        found.won,
        found.person,
    )


def read_undos(saved: object) -> tuple[Undo, ...]:
    return tuple(Undo(one.kept, one.removed) for one in _read(saved, _GameInFile, "game").undos)


def write_hand(hand: TypedHand) -> dict[str, Any]:
    spent = [one._asdict() for one in hand.spent]
    return hand._asdict() | {"cubes": list(hand.cubes), "spent": spent}


def read_hands(saved: object) -> tuple[TypedHand, ...]:
    return tuple(
        TypedHand(one.seat, one.deal, one.cubes, tuple(Spent(s.digit, s.cube) for s in one.spent))
        for one in _read(saved, _GameInFile, "game").hands
    )


def optional(saved: object, name: str, kind: Any, usual: Any) -> Any:
    """Read a value that is not worth refusing. If it is missing or odd, give the usual one."""
    try:
        return msgspec.convert(saved[name], kind) if isinstance(saved, Mapping) else usual
    except (KeyError, msgspec.ValidationError, UnicodeError):
        return usual


def _read(saved: object, shape: type[T], what: str) -> T:
    try:
        return msgspec.convert(saved, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadInput(f"The file has a damaged {what}. {error}.") from None
