"""A view is what anyone at the table can know. It is a copy, with no path back to its game."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from operator import itemgetter
from typing import Any, ClassVar, NoReturn, NotRequired, Self, TypeVar, cast

from typing_extensions import TypedDict

from cubebag.core.cubes import STANDARD, CubeSet
from cubebag.core.house_rules.powers import is_use, parse_use
from cubebag.core.house_rules.rulebook import BLANK_LEDGER, Ledger
from cubebag.core.house_rules.rules import Rules, RulesJson
from cubebag.core.house_rules.rulings import BY_HAND, Ban, ByHand, Ruling
from cubebag.core.names import isolated, labels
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


class LedgerJson(TypedDict):
    uses_left: list[int | None]
    """This has a number for each invented rule, or None for one that has no limit."""
    memory: list[list[str]]
    power: int | None


class PowerJson(TypedDict):
    """This is a legal move that uses a power."""

    move: str
    rule: int
    rival: int | None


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
    ledgers: list[LedgerJson]
    """This is empty unless some rule has memory or a limit, or is a power."""
    powers: list[PowerJson]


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
    ledgers: tuple[Ledger, ...]
    """For each seat, this is what the invented rules keep: uses spent, memory and a power."""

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
    def plays(self) -> tuple[str, ...]:
        """Give the legal moves that play a cube."""
        if not self.rules.invented:
            return self.legal
        return tuple([move for move in self.legal if not is_use(move)])

    @property
    def powers(self) -> tuple[str, ...]:
        """Give the legal moves that use a power."""
        return tuple(filter(is_use, self.legal)) if self.rules.invented else ()

    def uses_left(self, seat: int) -> list[int | None]:
        """For each invented rule, count a seat's uses left, or give None if it has no limit."""
        inventions = self.rules.inventions
        return [inventions.left(index, self.ledgers[seat]) for index in range(len(inventions))]

    def without_inventions(self) -> Self:
        """Give the position as it looks to a player who has forgotten the invented rules."""
        rules, ledgers = replace(self.rules, invented=()), (BLANK_LEDGER,) * len(self.players)
        return replace(self, rules=rules, legal=self.plays, ledgers=ledgers)

    @property
    def by_hand(self) -> tuple[ByHand, ...]:
        """Give the kinds of change that the host could make now."""
        seats = range(len(self.players) if self.rules.need_a_host else 0)
        possible = {change for seat in seats for change in self.by_hand_for(seat)}
        return tuple(sorted(possible, key=BY_HAND.index))

    def by_hand_for(self, seat: int) -> list[ByHand]:
        """Give the changes that the host could make to one player now."""
        changes = BY_HAND if self.rules.need_a_host and not self.over else ()
        return [change for change in changes if not self.why_not_by_hand(change, seat)]

    def why_not_by_hand(self, change: ByHand, seat: int) -> str | None:
        """Say why the game refuses a change by hand, or give None if it allows it."""
        if change in ("up", "down", "end") or any(
            effect.name == change for effect in self.rules.words().effects
        ):
            return None
        return f"This game has no effect called {change}."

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
            "ledgers": self._ledgers_json() if self.rules.inventions.keeps_ledgers else [],
            "powers": [self._power_json(move) for move in self.powers],
        }

    def _ledgers_json(self) -> list[LedgerJson]:
        return [
            {"uses_left": self.uses_left(seat), "memory": [*map(list, memory)], "power": power}
            for seat, (_, memory, power) in enumerate(self.ledgers)
        ]

    def _power_json(self, move: str) -> PowerJson:
        rule, rival = parse_use(move, self.players)
        return {"move": move, "rule": rule, "rival": rival}

    def rulings_from(self, ply: int) -> tuple[Ruling, ...]:
        return self.rulings[bisect_left(self.rulings, ply, key=itemgetter(0)) :]

    def subject(self, seat: int, you: int | None) -> str:
        """Name a player at the start of a sentence that is addressed to the seat `you`."""
        return "You" if seat == you else self.players[seat].name

    def rulings_told(self, you: int | None = None) -> list[str]:
        """Give a sentence for each invented rule that applied to the latest move."""
        names = [
            "you" if seat == you else isolated(one.name) for seat, one in enumerate(self.players)
        ]
        return [
            f"{self.subject(ruling.seat, you)} {ruling.says(self.rules.inventions, names)}."
            for ruling in self.rulings_from(self.ply)
            if ruling.what in ("used", "applied")
        ]

    def with_names(self, names: Sequence[str]) -> Self:
        named = zip(self.players, names, strict=True)
        return replace(self, players=tuple(player._replace(name=name) for player, name in named))

    def applied(self, ply: int) -> list[int]:
        """Give the indexes in `rules.invented` of the rules that applied to a move."""
        then = takewhile(lambda ruling: ruling.ply == ply, self.rulings_from(ply))
        met = (one.rule for one in then if one.what not in ("banned", "used"))
        return [rule for rule in met if rule is not None]

    def times_applied(self) -> list[int]:
        """Count the times that each invented rule has come up. A ban counts once a go."""
        times = Counter(ruling.rule for ruling in self.rulings if ruling.what != "used")
        return [times[index] for index in range(len(self.rules.invented))]


def common_fields(told: Mapping[str, Any], setup: Setup[Any]) -> dict[str, Any]:
    """Read the fields that every view has from a view's JSON."""
    lists = {name: tuple(told[name]) for name in ("legal", "scores", "winners")}
    lists["bans"] = tuple(Ban(**ban) for ban in told["bans"])
    lists["rulings"] = tuple(Ruling(**ruling) for ruling in told["rulings"])
    ledgers = [_read_ledger(one, setup.rules) for one in told["ledgers"]]
    lists["ledgers"] = tuple(ledgers or [BLANK_LEDGER] * len(setup.players))
    return {**vars(setup), **lists, "ply": told["ply"], "turn": told["turn"]}


def _read_ledger(told: LedgerJson, rules: Rules) -> Ledger:
    uses = zip(rules.inventions, told["uses_left"], strict=True)
    spent = Counter({n: (rule.uses or 0) - (left or 0) for n, (rule, left) in enumerate(uses)})
    last, before = map(tuple, told["memory"])
    return Ledger(tuple(spent.elements()), (last, before), told["power"])
