"""The household's table says who has beaten whom, and by what."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from cubebag.core.names import look, readings
from cubebag.service.caller import Caller
from cubebag.service.people.person import ERASED, Person, is_unnamed
from cubebag.service.people.profiles import counts_as
from cubebag.service.people.result_sql import Meetings


class Side(TypedDict):
    name: str
    picture: str | None
    """Someone who is not on this device has no picture."""
    wins: int
    widest: list[int] | None
    """This is their score and the other's, in their widest win."""


class Pairing(TypedDict):
    game: str
    sides: list[Side]
    """Of the two sides, whoever has won more comes first."""
    ties: int


class Household(TypedDict):
    pairings: list[Pairing]
    """The pairs who have met most come first."""


class Who(NamedTuple):
    key: str
    name: str
    picture: str | None = None


class Elsewhere:
    """These are the rivals from other devices. Names that look alike are taken for one rival."""

    def __init__(self) -> None:
        self._by_reading: dict[tuple[int, str], Who] = {}

    def called(self, name: str) -> Who:
        keys = list(enumerate(readings(name)))
        known = (self._by_reading[key] for key in keys if key in self._by_reading)
        who = next(known, Who(f"name {look(name)}", name))
        for key in keys:
            self._by_reading.setdefault(key, who)
        return who


class Showing(NamedTuple):
    """This says how one of two players did, in some games that all ended alike."""

    who: Who
    score: int
    won: bool
    games: int


def read_household(caller: Caller) -> Household:
    """Tell how the token's people have done against each other, and against anyone else but bots.

    You have beaten someone if you won a game and they did not. If you shared the win, it is a tie.
    """
    people, elsewhere = caller.people, Elsewhere()
    pairs = defaultdict[tuple[str, ...], list[dict[str, Showing]]](list)
    for place, person in enumerate(people):
        counted = [one.id for one in people[:place]]
        for met in caller.service.store.results.meetings(person.id, counted):
            us, them = _who(person), _rival(met, people, elsewhere)
            if them and them.key != us.key:
                ours = Showing(us, met.score, met.won, met.games)
                theirs = Showing(them, met.rivals_score, met.rival_won, met.games)
                pair = counts_as(met.game), *sorted([us.key, them.key])
                pairs[pair].append({us.key: ours, them.key: theirs})
    found = [_pairing(game, keys, showings) for (game, *keys), showings in pairs.items()]
    caller.count_reading(sum(map(_games, found)))
    found.sort(key=lambda one: (-_games(one), [side["name"] for side in one["sides"]], one["game"]))
    return {"pairings": found}


def _rival(met: Meetings, people: Sequence[Person], elsewhere: Elsewhere) -> Who | None:
    """Name a rival.

    One from another device goes by their seat's name, or is left out if it had none.
    """
    if here := next((one for one in people if one.id == met.rival), None):
        return _who(here)
    if met.name not in ("", ERASED) and not is_unnamed(met.name):
        return elsewhere.called(met.name)
    return None


def _who(person: Person) -> Who:
    return Who(person.id, person.name, person.picture)


def _pairing(game: str, keys: Sequence[str], showings: Sequence[dict[str, Showing]]) -> Pairing:
    def side(us: str, them: str) -> Side:
        wins = [one for one in showings if not one[them].won]
        scores = [[one[us].score, one[them].score] for one in wins]
        widest = max(scores, key=lambda pair: (abs(pair[0] - pair[1]), pair), default=None)
        _, name, picture = showings[0][us].who
        won = sum(one[us].games for one in wins)
        return {"name": name, "picture": picture, "wins": won, "widest": widest}

    sides = [side(*keys), side(*reversed(keys))]
    sides.sort(key=lambda one: (-one["wins"], one["name"]))
    games = sum(one[keys[0]].games for one in showings)
    return {"game": game, "sides": sides, "ties": games - sum(one["wins"] for one in sides)}


def _games(pairing: Pairing) -> int:
    return pairing["ties"] + sum(side["wins"] for side in pairing["sides"])
