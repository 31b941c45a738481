"""An experiment is a checked plan: which bots, which rules, and who sits where in each game."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import PurePath
from typing import Any, NamedTuple

from cubebag import catalogue
from cubebag.core.chance import stream
from cubebag.core.cubes import COLOURS
from cubebag.core.errors import BadSetup, quoted
from cubebag.core.house_rules.rules import Rules
from cubebag.core.house_rules.shapes import Lines, PerSeat
from cubebag.core.numpy_values import plain
from cubebag.core.players import LONGEST_NAME, Player
from cubebag.core.setup import Setup
from cubebag.core.words import numbered
from cubebag.game_types.bots import Bot
from cubebag.game_types.game_type import DealtGame
from cubebag.lab.own_bots import Maker, find_bot, maker_of

BotSpec = str | Callable[..., Bot]

LONGEST_LABEL = 200
LETTERS = "ABCDEFGH"
"""When there are several sets of rules, they are called by these letters."""


class Contender(NamedTuple):
    label: str
    """The label is as the user gave it."""
    name: str
    """The name is short, and different from every other contender's."""
    make: Maker
    own: bool
    """This says whether the bot is the user's code, and not one of the levels."""


class Lineup(NamedTuple):
    """A lineup lists its contenders and colours by seat. Seat 0 always goes first."""

    contenders: tuple[int, ...]
    colours: tuple[str, ...]


@dataclass(frozen=True)
class Experiment:
    game_type: DealtGame
    contenders: tuple[Contender, ...]
    setups: tuple[Setup[Rules], ...]
    """There is one set-up for each set of rules, with the players in the contenders' order."""
    seed: int
    swept: str | None = None
    """In a sweep, this is the rule that the set-ups differ in."""

    @property
    def has_own_bots(self) -> bool:
        return any(contender.own for contender in self.contenders)

    def lineup(self, index: int) -> Lineup:
        """In each round of games, every bot has every seat in every colour exactly once.

        Each round starts from a fresh shuffle, so that no bot or colour always follows another.
        """
        seats = len(self.contenders)
        round_, place = divmod(index, seats * len(COLOURS))
        order, wheel = _shuffles(self.seed, round_, seats)
        wheel_turns, table_turns = divmod(place, seats)
        return Lineup(
            tuple(order[(seat + table_turns) % seats] for seat in range(seats)),
            tuple(wheel[(seat + wheel_turns) % len(wheel)] for seat in range(seats)),
        )


def seated(setup: Setup[Rules], lineup: Lineup) -> Setup[Rules]:
    """Give the set-up for one game. A rule with a value for each seat moves with the bots."""
    players = tuple(
        Player(setup.players[contender].name, colour, setup.players[contender].bot)
        for contender, colour in zip(lineup.contenders, lineup.colours, strict=True)
    )
    moved: dict[str, Any] = {
        name: tuple(values[contender] for contender in lineup.contenders)
        for name, rule in setup.rules.declared().items()
        if isinstance(rule, PerSeat) and (values := getattr(setup.rules, name))
    }
    return Setup(players, replace(setup.rules, **moved) if moved else setup.rules, setup.cubes)


def plan(
    game: str,
    bots: Sequence[BotSpec],
    rules: Mapping[str, Any] | None,
    versus: Mapping[str, Any] | None,
    cubes: Sequence[str] | None,
    seed: int | None,
    sweep: Mapping[str, Sequence[Any]] | None = None,
) -> Experiment:
    game_type = catalogue.dealt(game)
    stream("lab", seed)  # This refuses anything that is not a seed.
    contenders = _contenders(game_type, bots)
    # A shared record should not give away the folders that a bot's file is in.
    players = [{"name": e.name, "bot": PurePath(e.label).name[-LONGEST_LABEL:]} for e in contenders]
    setups, swept = [game_type.setup(players, rules, cubes)], None
    if sweep is not None:
        if versus is not None:
            raise BadSetup("Give rules to compare or a sweep, not both.")
        swept, values = _swept(sweep)
        piles_up = isinstance(game_type.rules.declaration(swept), Lines)
        so_far = setups[0].rules.changed()
        values = [[*so_far.get(swept, []), value] if piles_up else value for value in values]
        setups = [game_type.setup(players, {**so_far, swept: value}, cubes) for value in values]
        if len(set(setups)) < len(setups):
            raise BadSetup(f"The sweep gives {swept} the same value twice.")
    if versus is not None:
        if not isinstance(versus, Mapping):
            raise BadSetup(f"The rules to compare must be names with values, not {quoted(versus)}.")
        setups.append(game_type.setup(players, {**(rules or {}), **versus}, cubes))
        if setups[0] == setups[1]:
            raise BadSetup("The two sets of rules are the same, so there is nothing to compare.")
    seed = secrets.randbelow(10**9) if seed is None else int(seed)
    return Experiment(game_type, contenders, tuple(setups), seed, swept)


def _swept(sweep: object) -> tuple[str, list[Any]]:
    if not isinstance(sweep, Mapping) or len(sweep) != 1:
        raise BadSetup(f"A sweep is one rule's name with a list of values, not {quoted(sweep)}.")
    [(name, values)] = sweep.items()
    values = list(values) if isinstance(values, range) else plain(values)
    if not isinstance(values, list | tuple) or not 2 <= len(values) <= len(LETTERS):
        raise BadSetup(f"A sweep needs 2 to {len(LETTERS)} values, not {quoted(values)}.")
    return name, list(values)


def _contenders(game_type: DealtGame, bots: Sequence[BotSpec]) -> tuple[Contender, ...]:
    if not isinstance(bots, list | tuple):
        raise BadSetup(f"The bots must be a list such as ['casual', 'sharp'], not {quoted(bots)}.")
    if len(bots) not in (seats := game_type.seats):
        raise BadSetup(
            f"{game_type.title} needs {seats[0]} to {seats[-1]} bots, not {len(bots)}. "
            "Name one for each seat; a name may repeat."
        )
    contenders = [_contender(game_type, bot) for bot in bots]
    names = zip(contenders, numbered([contender.name for contender in contenders]), strict=True)
    return tuple(contender._replace(name=name) for contender, name in names)


def _contender(game_type: DealtGame, bot: BotSpec) -> Contender:
    if isinstance(bot, str):
        label, make = bot, find_bot(game_type, bot)
    else:
        named = bot.func if isinstance(bot, partial) else bot
        label = getattr(named, "__name__", type(named).__name__)
        make = maker_of(bot, label)
    room_for_a_number = LONGEST_NAME - len(" 1")
    own = not isinstance(bot, str) or bot not in game_type.bots
    return Contender(label, label.rpartition(":")[2][:room_for_a_number], make, own)


@lru_cache(maxsize=1)
def _shuffles(seed: int, round_: int, seats: int) -> tuple[list[int], list[str]]:
    rng = stream(f"lab lineup {round_}", seed)
    return rng.sample(range(seats), seats), rng.sample(COLOURS, len(COLOURS))
