"""Everything that one game's package supplies. Shared code knows a game only through this."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, cast

from cubebag.core.bots import STAND_IN, Level
from cubebag.core.chance import AtRandom
from cubebag.core.cubes import check_cubes
from cubebag.core.errors import BadSetup, unknown
from cubebag.core.game import Game, Notation
from cubebag.core.players import check_players
from cubebag.core.rules import Preset, Rules
from cubebag.core.setup import Setup
from cubebag.core.state import State

if TYPE_CHECKING:
    from cubebag.core.advice import Coach
    from cubebag.core.drawing import Drawing
    from cubebag.core.encoding import Encoding
    from cubebag.core.lesson import Lesson
    from cubebag.core.sampling import Sampling
    from cubebag.core.statistics import Statistics
    from cubebag.core.story import Story


class GameType(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    seats: ClassVar[range]
    notation: ClassVar[Notation]
    rules: ClassVar[type[Rules]]
    presets: ClassVar[tuple[Preset, ...]]
    levels: ClassVar[Mapping[str, Level]]
    secret: ClassVar[str | None] = None
    """What an unfinished game's record holds that the players must not see, such as "stack"."""

    def setup(self, players: object, rules: object = None, cubes: object = None) -> Setup[Rules]:
        """Check a set-up given as in a record; `players` may also be a count."""
        seated = check_players(players, self.seats, self.title)
        setup = Setup(seated, self.rules.check(rules, len(seated)), check_cubes(cubes))
        self.check_enough_cubes(setup)
        return setup

    def new(self, setup: Setup[Rules], rng: Random, first: int | None = None) -> Game:
        first = rng.randrange(len(setup.players)) if first is None else first
        game = Game(self.notation, self.start(setup, first, rng), AtRandom(rng))
        game.play_chance()
        return game

    @abstractmethod
    def start(self, setup: Setup[Any], first: int, rng: Random) -> State:
        """A new game's position before its first entry."""

    def level(self, name: object) -> Level:
        if not isinstance(name, str) or name not in self.levels:
            raise BadSetup(unknown("bot", name, self.levels))
        return self.levels[name]

    def level_for(self, label: str) -> str:
        """The level that plays for a record's bot label, which may name a bot we do not have."""
        return label if label in self.levels else STAND_IN

    @abstractmethod
    def check_enough_cubes(self, setup: Setup[Any]) -> None:
        """Raise `BadSetup` if the set cannot supply this game."""

    def warnings(self, setup: Setup[Any]) -> list[str]:
        """What players should know before starting a valid but odd game."""
        return []

    # The package's other modules. Each is imported when first asked for, so commands start quickly.

    def story(self) -> Story:
        return cast("Story", self._module("story"))

    def coach(self) -> Coach:
        return cast("Coach", self._module("advice"))

    def sampling(self) -> Sampling:
        return cast("Sampling", self._module("sampling"))

    def drawing(self) -> Drawing:
        return cast("Drawing", self._module("drawing"))

    def encoding(self) -> Encoding:
        return cast("Encoding", self._module("encoding"))

    def statistics(self) -> Statistics:
        return cast("Statistics", self._module("statistics"))

    def lesson(self) -> Lesson:
        return cast("Lesson", self._module("lesson").LESSON)

    def _module(self, name: str) -> ModuleType:
        return import_module(f"cubebag.{self.name}.{name}")
