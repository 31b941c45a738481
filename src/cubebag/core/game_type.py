"""Everything that one game's package supplies. Shared code knows a game only through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, cast

from typing_extensions import TypedDict

from cubebag.core.bots import STAND_IN, Level
from cubebag.core.chance import AtRandom, Chance
from cubebag.core.cubes import check_cubes
from cubebag.core.errors import BadSetup, unknown
from cubebag.core.game import Game, Notation, Record
from cubebag.core.players import check_players
from cubebag.core.rules import Preset, Rules
from cubebag.core.setup import Setup
from cubebag.core.state import State
from cubebag.core.view import View

if TYPE_CHECKING:
    from cubebag.core.advice import Advice, Coach, Verdict
    from cubebag.core.drawing import Drawing
    from cubebag.core.encoding import Encoding


class Told(TypedDict):
    """A line of the log: the name of `seat`, if any, then `says`, then `result`."""

    ply: int
    seat: int | None
    says: str
    """Never a user's text. Faces stand in brackets, as in "kept a1 [b3]"."""
    result: str
    ends: bool
    """Whether the line ends something. If not, its `result` is the answer to a sum."""


class Story(Protocol):
    """What has happened, in words: once, for the page, the terminal and the screen reader."""

    def told(self, view: Any, start: int) -> list[Told]:
        """From move `start` on, where the first is 1, and 0 is what came before it."""

    def seen_since(self, view: Any, ply: int) -> str:
        """A sentence on what taking back to `ply` moves cannot undo."""


class Sampling(Protocol):
    def sample(self, view: Any, rng: Random) -> State:
        """A position that fits the view, with what is hidden dealt at random."""

    def read_view(self, told: Mapping[str, Any], setup: Setup[Any]) -> View:
        """A view from its JSON, whose `recent` holds every event."""


class Statistics(Protocol):
    """What the lab needs to know, beyond scores and winners."""

    SECONDS_A_MOVE: int
    """A guess at how long a person takes, for saying how long a game will be."""

    EVENTS: Mapping[str, str]
    """Things that happen in some games and not in others: a key for each, and its label."""

    def events(self, last: Any) -> tuple[str, ...]:
        """The keys of those that happened, from a game's last view."""

    def score_unit(self, rules: Any) -> str:
        """What a score counts, such as "shots"."""


class Sum(NamedTuple):
    question: str
    terms: str
    """Such as "13 − 7"."""
    answer: int
    past: bool


class Teaching(Protocol):
    def last_sum(self, view: Any) -> Sum:
        """The one that the latest move sets."""

    def lost_to_mistakes(self, start: State, steps: Sequence[str]) -> float:
        """What a player alone lost by their choices, which luck does not touch."""


class Practice(Protocol):
    """What a player's record plots, and which of their moves make puzzles."""

    ERRORS: str
    """What `errors` counts, as a heading."""

    def errors(self, verdicts: Sequence["Verdict"], rules: Any) -> float: ...

    def clearly_best(self, view: Any, ranked: Sequence["Advice"]) -> list[str]:
        """The best move and any that are the same to a player; none unless it beats all others."""


class Lesson(NamedTuple):
    record: Record
    """The learner has seat 0. Both seats follow these moves, and play freely after the last."""
    says: dict[int, list[str]]
    """Short pages, by the number of moves made. The last stays up until there are new ones."""
    alike: tuple[tuple[str, ...], ...] = ()
    """Moves that the guide's words fit equally, so that they may be made in any order."""

    def as_good_as(self, move: str) -> list[str]:
        """A move of the script, and then any that may stand in for it."""
        others = (other for moves in self.alike if move in moves for other in moves)
        return list(dict.fromkeys([move, *others]))


class GameType(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    seats: ClassVar[range]
    notation: ClassVar[Notation]
    rules: ClassVar[type[Rules]]
    presets: ClassVar[tuple[Preset, ...]]
    levels: ClassVar[Mapping[str, Level]]
    ladder: ClassVar[Mapping[str, Level]]
    """Finer steps, from "rung-1" up to "rung-10". A rung works wherever a level does."""
    secret: ClassVar[str | None] = None
    """What an unfinished game's record holds that the players must not see, such as "stack"."""
    scorepad_for: ClassVar[str | None] = None
    """If this only keeps the score of a game with real cubes, that game's name."""
    teaches: ClassVar[bool] = False
    """Whether it has a `teaching` module."""
    shared_rules: ClassVar[Mapping[str, Any]] = {}
    """What a shared deal has, unless its organiser says otherwise."""

    def setup(self, players: object, rules: object = None, cubes: object = None) -> Setup[Rules]:
        """Check a set-up given as in a record; `players` may also be a count."""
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
        """A new game's position before its first entry, with anything laid out beforehand."""
        return self.notation.start(setup, first, {})

    def dealt(self, setup: Setup[Rules], key: str) -> Game:
        """A game that is the same for everyone with this key."""
        game = Game(self.notation, self.start_dealt(setup, key), self.dealer(key))
        game.play_chance()
        return game

    def start_dealt(self, setup: Setup[Any], key: str) -> State:
        return self.notation.start(setup, 0, {})

    def dealer(self, key: str) -> Chance:
        """For the chance that comes after the start, in a game that has any."""
        return AtRandom(Random(key))

    def level(self, name: object) -> Level:
        if not isinstance(name, str) or not self.has_level(name):
            first, *_, last = self.ladder
            levels = unknown("bot", name, self.levels).removesuffix(".")
            raise BadSetup(f"{levels}, or {first} to {last}.")
        return self.levels.get(name) or self.ladder[name]

    def has_level(self, name: str) -> bool:
        return name in self.levels or name in self.ladder

    def level_for(self, label: str) -> str:
        """The level that plays for a record's bot label, which may name a bot we do not have."""
        return label if self.has_level(label) else STAND_IN

    @abstractmethod
    def check_playable(self, setup: Setup[Any]) -> None:
        """Raise `BadSetup` if the cubes or the players are too few for these rules."""

    @abstractmethod
    def rank_alone(self, score: int, moves: int) -> tuple[int, ...]:
        """Of a game alone. Lower is better."""

    @abstractmethod
    def result_alone(self, score: int, moves: int) -> str:
        """Such as "27 shots"."""

    def warnings(self, setup: Setup[Any]) -> list[str]:
        """What players should know before starting a valid but odd game."""
        return []

    # The package's other modules. Each is imported when first asked for, so commands start quickly.

    def story(self) -> Story:
        return cast("Story", self._module("story"))

    def coach(self) -> "Coach":
        return cast("Coach", self._module("advice"))

    def sampling(self) -> Sampling:
        return cast("Sampling", self._module("sampling"))

    def drawing(self) -> "Drawing":
        return cast("Drawing", self._module("drawing"))

    def encoding(self) -> "Encoding":
        return cast("Encoding", self._module("encoding"))

    def statistics(self) -> Statistics:
        return cast("Statistics", self._module("statistics"))

    def teaching(self) -> Teaching:
        return cast("Teaching", self._module("teaching"))

    def practice(self) -> Practice:
        return cast("Practice", self._module("practice"))

    def lesson(self) -> Lesson:
        return cast("Lesson", self._module("lesson").LESSON)

    def _module(self, name: str) -> ModuleType:
        return _imported(self.name, name)


@cache
def _imported(game: str, name: str) -> ModuleType:
    return import_module(f"cubebag.{game}.{name}")
