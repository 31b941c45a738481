"""What every game offers. A game is its set-up plus its moves."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from cubebag.core.cubes import STANDARD, CubeSet
from cubebag.core.errors import IllegalMove
from cubebag.core.players import Player
from cubebag.core.rules import Rules
from cubebag.core.view import View

RulesT = TypeVar("RulesT", bound=Rules, covariant=True)

Record = dict[str, Any]
RECORD_VERSION = 1
MOST_ENTRIES = 20_000


@dataclass(frozen=True)
class Setup(Generic[RulesT]):
    """What the players choose before any chance. `GameType.setup` makes a checked one."""

    players: tuple[Player, ...]
    rules: RulesT
    cubes: CubeSet

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]


class Game(ABC):
    """A game in progress. Programs may rely on the first section; the second is internal."""

    name: ClassVar[str]

    def __init__(self, setup: Setup[Rules], first: int) -> None:
        self.setup = setup
        self.entries: list[str] = []
        """The record's `moves`: the players' moves and chance, in order."""
        self.movers: list[int] = []
        """The seat that made each of the players' moves."""
        self._first = first
        self._turn: int | None = first

    @property
    def over(self) -> bool:
        return self._turn is None

    @property
    def turn(self) -> int | None:
        """The seat to move, from 0; None when the game is over."""
        return self._turn

    @property
    @abstractmethod
    def scores(self) -> list[int]:
        """By seat."""

    @property
    @abstractmethod
    def winners(self) -> list[int]:
        """Seats; empty until the game is over."""

    @abstractmethod
    def legal_moves(self) -> list[str]:
        """The moves of the seat to move, each once."""

    @abstractmethod
    def play(self, move: str) -> None:
        """Make a move and the chance after it, or raise `IllegalMove` and change nothing.

        A move that could take the record past `MOST_ENTRIES` is illegal.
        """

    @abstractmethod
    def view(self) -> View:
        """What anyone at the table can know now."""

    def record(self) -> Record:
        """The whole game, hidden cubes included, ready for `json.dump` or `cubebag.load`."""
        setup = self.setup
        return {
            "cubebag": RECORD_VERSION,
            "game": self.name,
            "first": self._first,
            "rules": setup.rules.changed(),
            "players": [player.to_json() for player in setup.players],
            **({} if setup.cubes == STANDARD else {"cubes": list(setup.cubes)}),
            **self._layout(),
            "moves": list(self.entries),
        }

    # For the layers that start, replay and take back games.

    @classmethod
    @abstractmethod
    def start(cls, setup: Setup[Any], first: int, rng: Random) -> Self:
        """A new game, with the first player to move."""

    @classmethod
    @abstractmethod
    def reopen(cls, setup: Setup[Any], first: int, record: Mapping[str, Any], rng: Random) -> Self:
        """A recorded game as it stood before its first entry."""

    def follow(self, entry: str) -> None:
        """Apply one entry of a record, drawing no chance."""
        self.play(entry)

    def play_out(self) -> None:
        """Finish at once a game whose result no move can change."""
        if not self.view().settled:
            raise IllegalMove("The result is still open, so the game must be played.")
        while not self.over:
            self.play(self.legal_moves()[0])

    def chance_due(self) -> str | None:
        """The kind of entry that must come before a player can move, if any."""
        return None

    @abstractmethod
    def seen_since(self, ply: int) -> str:
        """A sentence on what taking back to `ply` moves cannot undo."""

    def _layout(self) -> dict[str, Any]:
        """The record's keys for what chance laid out before the first entry."""
        return {}
