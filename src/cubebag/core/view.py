"""A view is what anyone at the table can know. It is a copy, with no path back to its game."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from operator import itemgetter
from typing import Any, ClassVar, NoReturn, NotRequired, Self, TypeVar, cast

from typing_extensions import TypedDict

from cubebag.core.cubes import STANDARD, CubeSet
from cubebag.core.house_rules.rules import Rules, RulesJson
from cubebag.core.house_rules.rulings import BY_HAND, Ban, ByHand, Ruling
from cubebag.core.names import labels
from cubebag.core.players import Player
from cubebag.core.setup import Setup

K = TypeVar("K")
V = TypeVar("V")

RECENT = 24
"""This is how many of the latest events a view's JSON usually lists."""


class FrozenDict(dict[K, V]):
    """This is a read-only dict that, unlike `MappingProxyType`, pickles."""

    __slots__ = ()

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("A view is read-only.")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


def json_of(event: type[Any], **more: Any) -> Any:
    """Make the type of an event's JSON: its own fields, and some more."""
    return cast(Any, TypedDict)(f"{event.__name__}Json", more | event.__annotations__)


BanJson: Any = json_of(Ban)
RulingJson: Any = json_of(Ruling)


class PlayerJson(TypedDict):
    name: str
    colour: str
    bot: NotRequired[str]


class ViewJson(TypedDict):
    game: str
    over: bool
    settled: bool
    ply: int
    turn: int | None
    legal: list[str]
    scores: list[int]
    winners: list[int]
    players: list[PlayerJson]
    rules: RulesJson
    own_cubes: bool
    bans: list[BanJson]
    rulings: list[RulingJson]


@dataclass(frozen=True, slots=True)
class View:
    game: ClassVar[str]
    players: tuple[Player, ...]
    rules: Rules
    cubes: CubeSet
    """This is the list of the set in use, which says nothing of where each cube is."""
    ply: int
    """This is how many moves the players have made."""
    turn: int | None
    legal: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    bans: tuple[Ban, ...]
    """These are the moves that invented rules keep out of `legal`."""
    rulings: tuple[Ruling, ...]

    @property
    def setup(self) -> Setup[Any]:
        return Setup(self.players, self.rules, self.cubes)

    @property
    def labels(self) -> tuple[str, ...]:
        """Give the names to show, no two alike."""
        return labels(tuple(player[:2] for player in self.players))

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def settled(self) -> bool:
        """Say whether the game goes on although no move can change its result."""
        return False

    @property
    def by_hand(self) -> tuple[ByHand, ...]:
        """Give the kinds of change that the host could make now."""
        return BY_HAND if self.rules.spoken and not self.over else ()

    def to_json(self) -> ViewJson:
        return self.to_send(RECENT)

    def to_send(self, recent: int) -> ViewJson:
        """Give the JSON with so many of the latest events.

        It may share the view's read-only parts.
        """
        players: Any = [player.to_json() for player in self.players]
        return {
            "game": self.game,
            "over": self.over,
            "settled": self.settled,
            "ply": self.ply,
            "turn": self.turn,
            "legal": list(self.legal),
            "scores": list(self.scores),
            "winners": list(self.winners),
            "players": players,
            "rules": self.rules.to_json(),
            "own_cubes": self.cubes != STANDARD,
            "bans": [ban._asdict() for ban in self.bans],
            "rulings": [ruling._asdict() for ruling in self.rulings_from(self.ply - recent + 1)],
        }

    def rulings_from(self, ply: int) -> tuple[Ruling, ...]:
        return self.rulings[bisect_left(self.rulings, ply, key=itemgetter(0)) :]

    def subject(self, seat: int, you: int | None) -> str:
        """Name a player at the start of a sentence that is addressed to the seat `you`."""
        return "You" if seat == you else self.players[seat].name

    def rulings_told(self, you: int | None = None) -> list[str]:
        """Give a sentence for each invented rule that applied to the latest move."""
        return [
            f"{self.subject(ruling.seat, you)} {ruling.says(self.rules.inventions)}."
            for ruling in self.rulings_from(self.ply)
            if ruling.what == "applied"
        ]

    def with_names(self, names: Sequence[str]) -> Self:
        named = zip(self.players, names, strict=True)
        return replace(self, players=tuple(player._replace(name=name) for player, name in named))

    def applied(self, ply: int) -> list[int]:
        """Give the indexes in `rules.invented` of the rules that applied to a move."""
        then = takewhile(lambda ruling: ruling.ply == ply, self.rulings_from(ply))
        return [one.rule for one in then if one.rule is not None and one.what != "banned"]


def common_fields(told: Mapping[str, Any], setup: Setup[Any]) -> dict[str, Any]:
    """Read the fields that every view has from a view's JSON."""
    lists = {name: tuple(told[name]) for name in ("legal", "scores", "winners")}
    lists["bans"] = tuple(Ban(**ban) for ban in told["bans"])
    lists["rulings"] = tuple(Ruling(**ruling) for ruling in told["rulings"])
    return {**vars(setup), **lists, "ply": told["ply"], "turn": told["turn"]}
