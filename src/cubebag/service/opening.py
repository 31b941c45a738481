"""The ways a table begins: from a set-up, a record, a lesson or a finished game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Annotated, Any

from annotated_types import Interval, MaxLen
from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.cubes import STANDARD
from cubebag.core.errors import BadSetup
from cubebag.core.game import Game, Record
from cubebag.core.game_type import GameType
from cubebag.core.names import former_players
from cubebag.core.record import earlier_winners
from cubebag.service.service import Caller
from cubebag.tables.state import Policy, Seat, TableState
from cubebag.tables.table import Table
from cubebag.tables.tokens import holder_of

OPEN_NAME = "Open seat"
LESSON = Policy(pace=2.5, lesson=True)

Pace = Annotated[float, Interval(ge=0, le=5)]
Opening = tuple[TableState, Game | None]


class NewSeat(TypedDict, total=False):
    name: str | None
    colour: str | None
    bot: str | None
    open: bool


class Created(TypedDict):
    id: str
    token: str


def create_table(
    caller: Caller,
    game: str | None = None,
    players: Annotated[list[NewSeat], MaxLen(100)] | None = None,
    rules: dict[str, Any] | None = None,
    cubes: list[Any] | None = None,
    record: Record | None = None,
    pace: Pace | None = None,
    hints: bool = True,
) -> Created:
    """Either `game` and `players`, or a `record` to go on from."""
    rng = caller.service.rng
    if record is not None and all(part is None for part in (game, players, rules, cubes)):
        caller.count_entries(record.get("moves"))
        state, played = from_game(catalogue.load(record, rng))
        opening: Opening = with_history(replace(state, from_file=True), record), played
    elif record is None and game is not None and players is not None:
        opening = begin_if_full(_from_setup(catalogue.find(game), players, rules, cubes), rng)
    else:
        raise BadSetup("A table needs either “game” and “players”, or a “record”.")
    return _open(caller, opening, policy=Policy().changed(pace=pace, hints=hints))


def start_lesson(caller: Caller, game: str) -> Created:
    """A table that follows the game's guided script."""
    script = catalogue.load(catalogue.find(game).lesson().record, caller.service.rng)
    return _open(caller, from_game(script.at(0)), policy=LESSON, stack_known=False)


def try_again(caller: Caller, table: Table, at: int) -> Created:
    """A new table from any point of a finished game."""
    state, game = from_game(catalogue.load(table.finished().record(), caller.service.rng).at(at))
    old = table.state
    theirs = old.from_file or (at > 0 and not old.seats_of(caller.holder))
    former = old.back_to(at).former
    state = replace(state, from_file=theirs, former=former)
    state = state.with_note(at, f"Trying again from move {at + 1}.") if at else state
    return _open(caller, (state, game), policy=Policy(pace=table.state.policy.pace))


def begin_if_full(state: TableState, rng: Random) -> Opening:
    """Deal only when every seat is filled, so that nobody picks a colour knowing the cubes."""
    if any(seat.open for seat in state.seats):
        return state, None
    game_type = catalogue.find(state.game)
    setup = game_type.setup(state.players, state.rules, state.cubes)
    seats = zip(state.seats, setup.players, strict=True)
    fixed = tuple(replace(seat, colour=player.colour) for seat, player in seats)
    return replace(state, seats=fixed), game_type.new(setup, rng)


def bot_name(level: str, seats: Sequence[Seat]) -> str:
    """A name for a new bot that nobody at the table has."""
    taken = {seat.name for seat in seats}
    names = (f"{level.title()} bot{f' {n}' if n > 1 else ''}" for n in range(1, len(seats) + 2))
    return next(name for name in names if name not in taken)


CREATOR = "creator"
"""Stands for the host in an opening, until they have a token."""


def from_game(game: Game) -> Opening:
    game_type, record = catalogue.find(game.name), game.record()
    state = TableState(game.name, (), CREATOR, record["rules"], record.get("cubes"))
    for name, colour, bot in game.setup.players:
        # A finished game keeps its labels: nobody will move for them.
        if bot is not None and not game.over and (level := game_type.level_for(bot)) != bot:
            news = f"There is no bot called “{bot}” here, so {level} plays for {name}."
            state, bot = state.with_note(game.ply, news), level
        state = state.with_seat(len(state.seats), Seat(name, colour, bot, None if bot else CREATOR))
    return replace(state, stack_known=game_type.secret is not None), state.seated_at(game)


def with_history(state: TableState, record: Mapping[str, Any]) -> TableState:
    earlier, former = earlier_winners(record), former_players(record)
    return replace(state, earlier_winners=tuple(earlier), former=tuple(former))


def _from_setup(
    game_type: GameType, players: Sequence[NewSeat], rules: object, cubes: object
) -> TableState:
    game_type.setup(len(players), rules, cubes)  # first, so that a huge list is refused at once
    seats: list[Seat] = []
    for player in players:
        name, colour, bot = player.get("name"), player.get("colour"), player.get("bot")
        if player.get("open", False) == (name is not None or bot is not None):
            raise BadSetup(f"Player {len(seats) + 1} needs a name, a bot's level, or to be open.")
        if bot is not None:
            game_type.level(bot)
            seats.append(Seat(name or bot_name(bot, seats), colour, bot))
        else:
            seats.append(
                Seat(OPEN_NAME, colour) if name is None else Seat(name, colour, None, CREATOR)
            )
    named = [{"name": seat.name, "colour": seat.colour} for seat in seats]
    setup = game_type.setup(named, rules, cubes)
    own_cubes = None if setup.cubes == STANDARD else list(setup.cubes)
    return TableState(game_type.name, tuple(seats), CREATOR, setup.rules.changed(), own_cubes)


def _open(caller: Caller, opening: Opening, **changes: Any) -> Created:
    caller.count_new_table()
    token, (state, game) = caller.token_for_new_seat(), opening
    host = holder_of(token)
    seats = tuple(replace(seat, holder=seat.holder and host) for seat in state.seats)
    table = caller.service.open(replace(state, host=host, seats=seats, **changes), game)
    return {"id": table.id, "token": token}
