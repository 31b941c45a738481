"""The ways a table begins: from a set-up, a record or a lesson."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cubebag import catalogue
from cubebag.core.cubes import STANDARD
from cubebag.core.errors import BadSetup
from cubebag.core.game import Game
from cubebag.core.game_type import GameType
from cubebag.tables.state import Seat, State
from cubebag.tables.table import CHANCE

OPEN_NAME = "Open seat"
LESSON_PACE = 2.5


class Opening(NamedTuple):
    state: State
    game: Game | None


class Wanted(NamedTuple):
    """A seat as its table's creator asks for it."""

    name: str | None = None
    colour: str | None = None
    bot: str | None = None
    open: bool = False


def bot_name(level: str, seats: Sequence[Seat]) -> str:
    """A name for a new bot that nobody at the table has."""
    taken = {seat.name for seat in seats}
    names = (f"{level.title()} bot{f' {n}' if n > 1 else ''}" for n in range(1, len(seats) + 2))
    return next(name for name in names if name not in taken)


def from_setup(
    game_type: GameType, wanted: Sequence[Wanted], rules: object, cubes: object, host: str
) -> Opening:
    game_type.setup(len(wanted), rules, cubes)  # first, so that a huge list is refused at once
    seats: list[Seat] = []
    for want in wanted:
        seats.append(_seat(game_type, want, seats, host))
    players = [{"name": seat.name, "colour": seat.colour} for seat in seats]
    setup = game_type.setup(players, rules, cubes)
    own_cubes = None if setup.cubes == STANDARD else list(setup.cubes)
    return begin_if_full(
        State(game_type.name, tuple(seats), host, setup.rules.changed(), own_cubes)
    )


def begin_if_full(state: State) -> Opening:
    """Deal only when every seat is filled, so that nobody picks a colour knowing the cubes."""
    if any(seat.open for seat in state.seats):
        return Opening(state, None)
    game_type = catalogue.find(state.game)
    setup = game_type.setup(state.players, state.rules, state.cubes)
    seats = zip(state.seats, setup.players, strict=True)
    fixed = tuple(replace(seat, colour=player.colour) for seat, player in seats)
    return Opening(replace(state, seats=fixed), game_type.new(setup, CHANCE))


def from_record(record: Mapping[str, Any], host: str, at: int | None = None) -> Opening:
    game = catalogue.load(record, CHANCE, at)
    game_type, record = catalogue.find(game.name), game.record()
    seats, notes = [], []
    for name, colour, bot in game.setup.players:
        # A finished game keeps its labels: nobody will move for them.
        if bot is not None and not game.over and (level := game_type.level_for(bot)) != bot:
            notes.append(f"There is no bot called “{bot}” here, so {level} plays for {name}.")
            bot = level
        seats.append(Seat(name, colour, bot, None if bot else host))
    state = State(game_type.name, tuple(seats), host, record["rules"], record.get("cubes"))
    if notes:  # a stand-in has taken a seat
        game = reseated(game, state)
    if at:
        notes.append(f"Trying again from move {at + 1}.")
    for note in notes:
        state = state.with_note(len(game.movers), note)
    return Opening(replace(state, stack_known=game_type.secret is not None), game)


def from_lesson(game_type: GameType, host: str) -> Opening:
    state, game = from_record(game_type.lesson().record, host, at=0)
    return Opening(replace(state, lesson=True, stack_known=False, pace=LESSON_PACE), game)


def reseated(game: Game, state: State) -> Game:
    """The same game, with the names and bots of these seats."""
    return catalogue.load({**game.record(), "players": state.players}, CHANCE)


def _seat(game_type: GameType, want: Wanted, earlier: Sequence[Seat], host: str) -> Seat:
    if want.open == (want.name is not None or want.bot is not None):
        raise BadSetup(f"Player {len(earlier) + 1} needs a name, a bot's level, or to be open.")
    if want.bot is not None:
        game_type.level(want.bot)
        return Seat(want.name or bot_name(want.bot, earlier), want.colour, want.bot)
    if want.name is not None:
        return Seat(want.name, want.colour, holder=host)
    return Seat(OPEN_NAME, want.colour)
