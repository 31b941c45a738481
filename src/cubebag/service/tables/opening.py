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
from cubebag.core.record import earlier_winners, history
from cubebag.service.caller import Caller
from cubebag.service.people.devices import seat_first_person
from cubebag.service.tables.climbing import rung_or_friendly
from cubebag.service.tables.purpose import Friendly, Lesson, Retry, Round, SomeonesFile
from cubebag.service.tables.seats import Seat, Seating
from cubebag.service.tables.series import Series
from cubebag.service.tables.state import Options, TableState
from cubebag.service.tables.table import Table

OPEN_NAME = "Open seat"
LESSON_PACE = 2.5

Pace = Annotated[float, Interval(ge=0, le=5)]
Opening = tuple[TableState, Game | None]


class NewSeat(TypedDict, total=False):
    name: str | None
    colour: str | None
    bot: str | None
    open: bool
    person: str | None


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
    options = Options().changed(pace=pace, hints=hints)
    caller = caller.for_a_new_seat(any(player.get("person") for player in players or ()))
    if record is not None and all(part is None for part in (game, players, rules, cubes)):
        caller.count_entries(record.get("moves"))
        state, saved = from_game(catalogue.load(record, caller.service.rng), caller.device, record)
        return open_table(caller, replace(state, options=options, purpose=SomeonesFile()), saved)
    if record is not None or game is None or players is None:
        raise BadSetup("A table needs either “game” and “players”, or a “record”.")
    state = replace(
        _from_setup(caller, catalogue.find(game), players, rules, cubes), options=options
    )
    return open_table(caller, *begin_if_full(state, caller.service.rng))


def start_lesson(caller: Caller, game: str, person: str | None = None) -> Created:
    """A table that follows the game's guided script."""
    script = catalogue.load(catalogue.find(game).lesson().record, caller.service.rng)
    caller = caller.for_a_new_seat(person is not None)
    state, start = from_game(script.at(0), caller.device, {})
    if person is not None:
        state = state.with_seat(0, state.seats[0].given_to(caller.person(person).id))
    state = replace(state, purpose=Lesson(), options=Options(LESSON_PACE), stack_known=False)
    return open_table(caller, state, start)


def try_again(caller: Caller, table: Table, at: int) -> Created:
    """A new table from any point of a finished game. The token's people keep their seats."""
    old = table.state
    old.check_unsealed()
    of_another = old.purpose.from_file or (at > 0 and not old.seating.held_by(caller.holders))
    caller = caller.for_a_new_seat()
    fresh = catalogue.load(table.finished().record(), caller.service.rng)  # free of any script
    state, game = from_game(
        fresh.at(at), caller.device, history([], old.seating.back_to(at).former)
    )
    for number, seat in enumerate(old.seats):
        if seat.person and seat.person in caller.holders:
            state = state.with_seat(number, state.seats[number].given_to(seat.person))
    state = state.noting(game, f"Trying again from move {at + 1}.") if at else state
    state = replace(state, purpose=Retry(of_another), options=Options(old.options.pace))
    state = replace(state, borrowed_names=caller.service.store.borrowed_names.lent_by(table.stored))
    return open_table(caller, state, game)


def open_table(caller: Caller, state: TableState, game: Game | None) -> Created:
    caller.count_new_table()
    service = caller.service
    with service.store.transaction():
        if not state.purpose.from_file:
            state = seat_first_person(caller, state)
        if not isinstance(state.purpose, Round):
            state = hosted_from(caller, state)
        service.store.save_table(stored := service.new(state, game))
    return {"id": service.keep(stored).id, "token": caller.token or ""}


def hosted_from(caller: Caller, state: TableState) -> TableState:
    """A device's only player hosts in person, and so is the host on their other devices too."""
    players = [state.seats[seat].person for seat in state.seating.humans_of(caller.holders)]
    host = players[0] if len(players) == 1 else None
    return replace(state, seating=replace(state.seating, hosts=(host or caller.device,)))


def begin_if_full(state: TableState, rng: Random) -> Opening:
    """Deal only when every seat is filled, so that nobody picks a colour knowing the cubes."""
    if any(seat.open for seat in state.seats):
        return state, None
    game_type = catalogue.find(state.game)
    setup = game_type.setup(state.seating.players, state.rules, state.cubes)
    for number, player in enumerate(setup.players):
        state = state.with_seat(number, replace(state.seats[number], colour=player.colour))
    if isinstance(state.purpose, Friendly):
        state = replace(state, purpose=rung_or_friendly(state))
    if len(state.seats) > 1 or game_type.scorepad_for:
        return state, game_type.new(setup, rng)
    key = state.deal or rng.randbytes(16).hex()  # so that the deal can be offered to others
    return replace(state, deal=key), game_type.dealt(setup, key)


def bot_name(level: str, seats: Sequence[Seat]) -> str:
    """A name for a new bot that nobody at the table has."""
    taken = {seat.name for seat in seats}
    names = (
        f"{level.replace('-', ' ').title()} bot{f' {n}' if n > 1 else ''}"
        for n in range(1, len(seats) + 2)
    )
    return next(name for name in names if name not in taken)


def from_game(
    game: Game, host: str, saved: Mapping[str, Any], own_bots: bool = False
) -> tuple[TableState, Game]:
    """`saved` may tell of earlier games and players. With `own_bots`, the host moves for those."""
    game_type, record = catalogue.find(game.name), {**saved, "cubes": None, **game.record()}
    seats, news = [], []
    for name, colour, bot in game.setup.players:
        # A finished game keeps its labels, as nobody will move for them.
        if bot and not (game.over or own_bots) and (level := game_type.level_for(bot)) != bot:
            news.append(f"There is no bot called “{bot}” here, so {level} plays for {name}.")
            bot = level
        seats.append(Seat(name, colour, bot, host if own_bots or not bot else None))
    state = TableState(
        game.name,
        Seating(tuple(seats), (host,), tuple(former_players(record))).back_to(game.ply),
        record["rules"],
        record.get("cubes"),
        stack_known=bool(game_type.secret),
        series=Series().after(earlier_winners(record), seats),
    )
    for line in news:
        state = state.noting(game, line)
    return state, state.seated_at(game)


def _from_setup(
    caller: Caller, game_type: GameType, players: Sequence[NewSeat], rules: object, cubes: object
) -> TableState:
    game_type.setup(len(players), rules, cubes)  # first, so that a huge list is refused at once
    seats: list[Seat] = []
    for player in players:
        seats.append(_seat_for(caller, game_type, player, seats))
    named = [{"name": seat.name, "colour": seat.colour} for seat in seats]
    setup = game_type.setup(named, rules, cubes)
    own_cubes = None if setup.cubes == STANDARD else list(setup.cubes)
    seating = Seating(tuple(seats), (caller.device,))
    return TableState(game_type.name, seating, setup.rules.changed(), own_cubes)


def _seat_for(caller: Caller, game_type: GameType, player: NewSeat, before: Sequence[Seat]) -> Seat:
    name, colour = player.get("name"), player.get("colour")
    bot, person, who = player.get("bot"), player.get("person"), f"Player {len(before) + 1}"
    if player.get("open", False) == any(part is not None for part in (name, bot, person)):
        raise BadSetup(f"{who} needs a name, a bot's level, or to be open.")
    if person is not None:
        seated = caller.person(person)
        if bot is not None or any(seat.person == person for seat in before):
            raise BadSetup(f"{who} cannot be that person: a person has one seat, and is no bot.")
        return Seat(name or seated.name or who, colour).given_to(person)
    if bot is not None:
        game_type.level(bot)
        return Seat(name or bot_name(bot, before), colour, bot)
    return Seat(OPEN_NAME, colour) if name is None else Seat(name, colour, holder=caller.device)
