"""The household's table: who has beaten whom, and by what."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from cubebag.core.names import look
from cubebag.service.caller import Caller
from cubebag.service.people.person import Person, is_unnamed
from cubebag.service.people.record import counts_as
from cubebag.service.people.result import Result, Rival


class Side(TypedDict):
    name: str
    picture: str | None
    """None for someone who is not on this device."""
    wins: int
    widest: list[int] | None
    """Their score and the other's, in their widest win."""


class Pairing(TypedDict):
    game: str
    sides: list[Side]
    """The two of them, whoever has won more first."""
    ties: int


class Household(TypedDict):
    pairings: list[Pairing]
    """Those who have met most come first."""


class Who(NamedTuple):
    key: str
    name: str
    picture: str | None = None


class Showing(NamedTuple):
    """How one of two players did in a game."""

    who: Who
    score: int
    won: bool


Meeting = dict[str, Showing]
"""Two players' showings in one game, by their keys."""


def read_household(caller: Caller) -> Household:
    """How the token's people have done against each other, and against anyone else but bots.

    You have beaten someone if you won a game and they did not. If you shared the win, it is a tie.
    """
    people = caller.people
    pairs = defaultdict[tuple[str, ...], dict[str, Meeting]](dict)
    for person in people:
        for result in caller.service.store.results.whole(person.id):
            for meeting in _meetings(person, result, people):
                # Both players may have this result, and it must count once.
                pairs[counts_as(result), *sorted(meeting)][result.id] = meeting
    found = [_pairing(game, keys, list(met.values())) for (game, *keys), met in pairs.items()]
    found.sort(key=lambda one: (-_met(one), [side["name"] for side in one["sides"]], one["game"]))
    return {"pairings": found}


def _meetings(person: Person, result: Result, people: Sequence[Person]) -> Iterator[Meeting]:
    ours = Showing(_who(person), result.score, result.outcome in ("won", "tied"))
    for rival in () if result.withdrawn else result.rivals:
        who = _rival(rival, people)
        if who and who.key != person.id and (ours.won or rival.won):
            yield {person.id: ours, who.key: Showing(who, rival.score, rival.won)}


def _rival(rival: Rival, people: Sequence[Person]) -> Who | None:
    """None for a bot, and for someone with no name, who could be anyone."""
    if rival.bot:
        return None
    here = [one for one in people if one.id == rival.person]
    if here := here or [one for one in people if one.is_called(rival.name)]:
        return _who(here[0])
    return (
        Who(f"name {look(rival.name)}", rival.name)
        if rival.name and not is_unnamed(rival.name)
        else None
    )


def _who(person: Person) -> Who:
    return Who(person.id, person.name, person.picture)


def _pairing(game: str, keys: Sequence[str], meetings: Sequence[Meeting]) -> Pairing:
    def side(us: str, them: str) -> Side:
        wins = [[one[us].score, one[them].score] for one in meetings if not one[them].won]
        widest = max(wins, key=lambda scores: (abs(scores[0] - scores[1]), scores), default=None)
        _, name, picture = meetings[-1][us].who
        return {"name": name, "picture": picture, "wins": len(wins), "widest": widest}

    sides = sorted(
        [side(*keys), side(*reversed(keys))], key=lambda one: (-one["wins"], one["name"])
    )
    return {"game": game, "sides": sides, "ties": len(meetings) - sum(one["wins"] for one in sides)}


def _met(pairing: Pairing) -> int:
    return pairing["ties"] + sum(side["wins"] for side in pairing["sides"])
