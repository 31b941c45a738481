"""A game type lists all that one game supplies. Shared code knows a game only through it.

Most parts are modules. Each goes in an attribute whose type is a protocol, so mypy checks it.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, NamedTuple

from cubebag.core.chance import AtRandom, Chance
from cubebag.core.cubes import check_cubes
from cubebag.core.errors import BadSetup, unknown
from cubebag.core.game import Game, Notation
from cubebag.core.house_rules.rules import Preset, Rules
from cubebag.core.players import check_players
from cubebag.core.setup import Setup
from cubebag.core.state import State
from cubebag.game_types.bots import STAND_IN, Level, is_rung
from cubebag.game_types.coaching import Coach
from cubebag.game_types.drawing import Drawing, Picture
from cubebag.game_types.encoding import Encoding
from cubebag.game_types.endings import Endings
from cubebag.game_types.help import Helping
from cubebag.game_types.lesson import Lesson
from cubebag.game_types.sampling import Sampling
from cubebag.game_types.statistics import Statistics
from cubebag.game_types.story import Story
from cubebag.game_types.sums import Sums


class Abilities(NamedTuple):
    """Abilities say what a table can do with a game. Shared code never asks which game it has."""

    deal: bool
    """It deals and rolls by itself, so a player alone can offer their deal to others."""
    coach: bool
    """It can give hints and reviews."""
    seat_bots: bool
    ask_sums: bool
    undo: bool
    """Its moves copy a real table's, so a slip can be undone, even after the end."""


class GameType(ABC):
    """This describes any game that a table or a record can hold."""

    name: ClassVar[str]
    title: ClassVar[str]
    short_title: ClassVar[str]
    blurb: ClassVar[str]
    plays_as: ClassVar[str]
    """This is the name of the game whose rule sheet it follows, and in whose record it counts."""
    seats: ClassVar[range]
    notation: ClassVar[Notation]
    rules: ClassVar[type[Rules]]
    presets: ClassVar[tuple[Preset, ...]]
    story: ClassVar[Story]
    endings: ClassVar[Endings]
    helping: ClassVar[Helping]
    drawing: ClassVar[Picture]
    bots: ClassVar[Mapping[str, Level]] = {}
    """This has every bot by name: the levels, such as "casual", then "rung-1" to "rung-10"."""
    secret: ClassVar[str | None] = None
    """This names what the players must not see in an unfinished record, such as "stack"."""
    score_names: ClassVar[Mapping[int, str]] = {}
    """In a game that has a par, these name a score by how far over par it is."""
    shared_rules: ClassVar[Mapping[str, Any]] = {}
    """These are the house rules of a shared deal, unless its organiser says otherwise."""

    @property
    @abstractmethod
    def can(self) -> Abilities: ...

    @abstractmethod
    def check_playable(self, setup: Setup[Any]) -> None:
        """Raise `BadSetup` if the cubes or the players are too few for these rules."""

    @abstractmethod
    def rank_alone(self, score: int, moves: int) -> tuple[int, ...]:
        """Rank a game that was played alone. Lower is better."""

    @abstractmethod
    def result_alone(self, score: int, moves: int) -> str:
        """Say how a game alone ended, such as "27 shots"."""

    def warnings(self, setup: Setup[Any]) -> list[str]:
        """Say what players should know before they start a valid but odd game."""
        return []

    def setup(self, players: object, rules: object = None, cubes: object = None) -> Setup[Rules]:
        """Check a set-up that is given as in a record. `players` may also be a count."""
        seated = check_players(players, self.seats, self.title)
        setup = Setup(seated, self.rules.check(rules, len(seated)), check_cubes(cubes))
        self.check_playable(setup)
        return setup

    def new(self, setup: Setup[Rules], rng: Random, first: int | None = None) -> Game:
        first = rng.randrange(len(setup.players)) if first is None else first
        game = Game(self.notation, self.start(setup, first, rng), AtRandom(rng))
        game.play_chance()
        return game

    def start(self, setup: Setup[Any], first: int, rng: Random) -> State:
        """Give a new game's position before its first entry, with anything laid out beforehand."""
        return self.notation.start(setup, first, {})

    @property
    def levels(self) -> dict[str, Level]:
        return {name: bot for name, bot in self.bots.items() if not is_rung(name)}

    @property
    def ladder(self) -> dict[str, Level]:
        """Give the rungs, weakest first."""
        return {name: bot for name, bot in self.bots.items() if is_rung(name)}

    def level(self, name: object) -> Level:
        """Find a bot by the name of its level or its rung, or raise `BadSetup`."""
        if isinstance(name, str) and name in self.bots:
            return self.bots[name]
        if not self.bots:
            raise BadSetup(
                f"A {self.title} is for people with real cubes, so no bot can play on it."
            )
        first, *_, last = self.ladder
        levels = unknown("bot", name, self.levels).removesuffix(".")
        raise BadSetup(f"{levels}, or {first} to {last}.")

    def level_for(self, label: str) -> str:
        """Give the level that plays for a record's bot label, which may name a bot we lack."""
        return label if label in self.bots else STAND_IN


class DealtGame(GameType):
    """This is a game whose cubes cubebag holds, so it can be coached, simulated and shared."""

    drawing: ClassVar[Drawing]
    sampling: ClassVar[Sampling]
    encoding: ClassVar[Encoding]
    statistics: ClassVar[Statistics]
    lesson: ClassVar[Lesson]
    sums: ClassVar[Sums | None] = None

    @abstractmethod
    def coach(self) -> Coach:
        """Import the coach. It needs NumPy, which would slow every command's start."""

    @property
    def can(self) -> Abilities:
        return Abilities(
            deal=True, coach=True, seat_bots=True, ask_sums=bool(self.sums), undo=False
        )

    def dealt(self, setup: Setup[Rules], key: str) -> Game:
        """Start a game that is the same for everyone with this key."""
        game = Game(self.notation, self.start_dealt(setup, key), self.dealer(key))
        game.play_chance()
        return game

    def start_dealt(self, setup: Setup[Any], key: str) -> State:
        return self.notation.start(setup, 0, {})

    def dealer(self, key: str) -> Chance:
        """Give the source of a shared deal's chance after its start, in a game that has any."""
        return AtRandom(Random(key))
