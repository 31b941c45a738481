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
from cubebag.service.service import Caller
from cubebag.tables.state import RETRY, Policy, Seat, TableState
from cubebag.tables.table import Table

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
    policy, (token, host) = Policy().changed(pace=pace, hints=hints), caller.new_seat()
    if record is not None and all(part is None for part in (game, players, rules, cubes)):
        caller.count_entries(record.get("moves"))
        opening = from_game(catalogue.load(record, caller.service.rng), host, record)
        return open_table(caller, token, opening, policy=policy, from_file=True)
    if record is not None or game is None or players is None:
        raise BadSetup("A table needs either “game” and “players”, or a “record”.")
    state = _from_setup(catalogue.find(game), players, rules, cubes, host)
    return open_table(caller, token, begin_if_full(state, caller.service.rng), policy=policy)


def start_lesson(caller: Caller, game: str) -> Created:
    """A table that follows the game's guided script."""
    script = catalogue.load(catalogue.find(game).lesson().record, caller.service.rng)
    token, host = caller.new_seat()
    return open_table(
        caller, token, from_game(script.at(0), host, {}), policy=LESSON, stack_known=False
    )


def try_again(caller: Caller, table: Table, at: int) -> Created:
    """A new table from any point of a finished game."""
    table.state.check_unsealed()
    old, (token, host) = table.state, caller.new_seat()
    fresh = catalogue.load(table.finished().record(), caller.service.rng)  # free of any script
    state, game = from_game(fresh.at(at), host, history([], old.back_to(at).former))
    state = state.with_note(at, f"{RETRY} {at + 1}.") if at else state
    theirs = old.from_file or (at > 0 and not old.seats_of(caller.holder))
    return open_table(
        caller, token, (state, game), policy=Policy(old.policy.pace), from_file=theirs, retry=True
    )


def begin_if_full(state: TableState, rng: Random) -> Opening:
    """Deal only when every seat is filled, so that nobody picks a colour knowing the cubes."""
    if any(seat.open for seat in state.seats):
        return state, None
    game_type = catalogue.find(state.game)
    setup = game_type.setup(state.players, state.rules, state.cubes)
    seats = zip(state.seats, setup.players, strict=True)
    fixed = tuple(replace(seat, colour=player.colour) for seat, player in seats)
    if len(fixed) > 1 or game_type.scorepad_for:
        return replace(state, seats=fixed), game_type.new(setup, rng)
    key = state.deal or rng.randbytes(16).hex()  # so that the deal can be offered to others
    return replace(state, seats=fixed, deal=key), game_type.dealt(setup, key)


def bot_name(level: str, seats: Sequence[Seat]) -> str:
    """A name for a new bot that nobody at the table has."""
    taken = {seat.name for seat in seats}
    names = (
        f"{level.replace('-', ' ').title()} bot{f' {n}' if n > 1 else ''}"
        for n in range(1, len(seats) + 2)
    )
    return next(name for name in names if name not in taken)


def from_game(game: Game, host: str, saved: Mapping[str, Any], own_bots: bool = False) -> Opening:
    """`saved` may tell of earlier games and players. With `own_bots`, the host moves for those."""
    game_type, record = catalogue.find(game.name), {**saved, "cubes": None, **game.record()}
    state = TableState(game.name, (), host, record["rules"], record.get("cubes"))
    for seat, (name, colour, bot) in enumerate(game.setup.players):
        # A finished game keeps its labels, as nobody will move for them.
        if bot and not (game.over or own_bots) and (level := game_type.level_for(bot)) != bot:
            news = f"There is no bot called “{bot}” here, so {level} plays for {name}."
            state, bot = state.with_note(game.ply, news), level
        state = state.with_seat(
            seat, Seat(name, colour, bot, host if own_bots or not bot else None)
        )
    earlier, former = tuple(earlier_winners(record)), tuple(former_players(record))
    state = replace(
        state, earlier_winners=earlier, former=former, stack_known=bool(game_type.secret)
    )
    return state, state.seated_at(game)


def _from_setup(
    game_type: GameType, players: Sequence[NewSeat], rules: object, cubes: object, host: str
) -> TableState:
    game_type.setup(len(players), rules, cubes)  # first, so that a huge list is refused at once
    seats: list[Seat] = []
    for player in players:
        name, colour, bot = player.get("name"), player.get("colour"), player.get("bot")
        if player.get("open", False) == (name is not None or bot is not None):
            raise BadSetup(f"Player {len(seats) + 1} needs a name, a bot's level, or to be open.")
        if bot is not None:
            game_type.level(bot)
            name = name or bot_name(bot, seats)
        holder = None if bot or name is None else host
        seats.append(Seat(OPEN_NAME if name is None else name, colour, bot, holder))
    named = [{"name": seat.name, "colour": seat.colour} for seat in seats]
    setup = game_type.setup(named, rules, cubes)
    own_cubes = None if setup.cubes == STANDARD else list(setup.cubes)
    return TableState(game_type.name, tuple(seats), host, setup.rules.changed(), own_cubes)


def open_table(caller: Caller, token: str, opening: Opening, **changes: Any) -> Created:
    caller.count_new_table()
    return {
        "id": caller.service.open(replace(opening[0], **changes), opening[1]).id,
        "token": token,
    }
