"""A table begins from a set-up, a record, a lesson or a finished game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Annotated, Any

from msgspec import Meta
from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.errors import BadSetup
from cubebag.core.game import Game, Record
from cubebag.core.names import former_players
from cubebag.core.records import earlier_winners, table_keys
from cubebag.game_types.bots import bot_title
from cubebag.game_types.game_type import GameType
from cubebag.game_types.help import Help, rules_with_help
from cubebag.service.caller import Caller
from cubebag.service.people.devices import seat_first_person
from cubebag.service.tables.details import Options, TableDetails
from cubebag.service.tables.evenings import tally_so_far
from cubebag.service.tables.ladder_games import rung_or_friendly
from cubebag.service.tables.notes import News
from cubebag.service.tables.purpose import Friendly, Lesson, Retry, Round, SomeonesFile
from cubebag.service.tables.seats import Seat, Seating
from cubebag.service.tables.series import Series
from cubebag.service.tables.table import Table
from cubebag.service.tokens import new_deal_key

OPEN_NAME = "Open seat"
LESSON_PACE = 2.5

Pace = Annotated[float, Meta(ge=0, le=5)]
Opening = tuple[TableDetails, Game | None]


class NewSeat(TypedDict, total=False):
    name: str | None
    colour: str | None
    bot: str | None
    open: bool
    person: str | None
    help: Help
    """A person has their own help, unless this gives them another for the table."""


class Created(TypedDict):
    id: str
    token: str


def create_table(
    caller: Caller,
    game: str | None = None,
    players: Annotated[list[NewSeat], Meta(max_length=100)] | None = None,
    rules: dict[str, Any] | None = None,
    cubes: list[Any] | None = None,
    record: Record | None = None,
    pace: Pace | None = None,
    hints: bool = True,
    evening: bool = False,
) -> Created:
    """Open a table, from `game` and `players`, or from a `record` to go on with.

    With `evening`, it carries on the tally of a game that the same players have just finished.
    """
    options = Options().changed(pace=pace, hints=hints)
    caller = caller.for_a_new_seat(any(player.get("person") for player in players or ()))
    if record is not None and all(part is None for part in (game, players, rules, cubes)):
        caller.count_entries(record.get("moves"))
        details, saved = from_game(
            catalogue.load(record, caller.service.rng), caller.device, record
        )
        return open_table(caller, replace(details, options=options, purpose=SomeonesFile()), saved)
    if record is not None or game is None or players is None:
        raise BadSetup("A table needs either “game” and “players”, or a “record”.")
    details = replace(
        _from_setup(caller, catalogue.find(game), players, rules, cubes), options=options
    )
    if evening:
        details = replace(details, series=tally_so_far(caller, details.seats))
    return open_table(caller, *begin_if_full(details, caller.service.rng))


def start_lesson(caller: Caller, game: str, person: str | None = None) -> Created:
    """Open a table that follows the game's guided script."""
    script = catalogue.load(catalogue.dealt(game).lesson.record, caller.service.rng)
    caller = caller.for_a_new_seat(person is not None)
    details, start = from_game(script.at(0), caller.device, {})
    if person is not None:
        details = details.with_seat(0, details.seats[0].given_to(caller.person(person).id))
    details = replace(details, purpose=Lesson(), options=Options(LESSON_PACE), stack_known=False)
    return open_table(caller, details, start)


def try_again(caller: Caller, table: Table, at: int) -> Created:
    """Open a new table from any point of a finished game. The token's people keep their seats."""
    old = table.details
    old.check_unsealed()
    of_another = old.purpose.from_file or (at > 0 and not old.seating.held_by(caller.holders))
    purpose = Retry(of_another, hides_mistakes=at > 0 and not old.shows_mistakes_to(caller.holders))
    caller = caller.for_a_new_seat()
    # Loading the record again frees the game from any lesson's script.
    fresh = catalogue.load(table.finished().record(), caller.service.rng)
    details, game = from_game(
        fresh.at(at), caller.device, table_keys([], old.seating.back_to(at).former)
    )
    for number, seat in enumerate(old.seats):
        if seat.person and seat.person in caller.holders:
            details = details.with_seat(number, details.seats[number].given_to(seat.person))
    details = details.with_news(game, News("trying_again", texts=(str(at + 1),))) if at else details
    details = replace(details, purpose=purpose, options=Options(old.options.pace))
    details = replace(
        details, borrowed_names=caller.service.store.borrowed_names.lent_by(table.stored)
    )
    return open_table(caller, details, game)


def open_table(caller: Caller, details: TableDetails, game: Game | None) -> Created:
    caller.count_new_table()
    service = caller.service
    with service.store.transaction():
        if not details.purpose.from_file:
            details = seat_first_person(caller, details)
        if not isinstance(details.purpose, Round):
            details = hosted_from(caller, details)
        service.store.save_table(stored := service.new(details, game))
    return {"id": service.keep(stored).id, "token": caller.token or ""}


def hosted_from(caller: Caller, details: TableDetails) -> TableDetails:
    """A device's only player hosts in person, and so is the host on their other devices too."""
    players = [details.seats[seat].person for seat in details.seating.humans_of(caller.holders)]
    host = players[0] if len(players) == 1 else None
    return replace(details, seating=replace(details.seating, hosts=(host or caller.device,)))


def begin_if_full(details: TableDetails, rng: Random) -> Opening:
    """Deal only when every seat is filled, so that nobody picks a colour knowing the cubes."""
    if any(seat.open for seat in details.seats):
        return details, None
    game_type, setup = catalogue.find(details.game), details.chosen_setup
    for number, player in enumerate(setup.players):
        details = details.with_seat(number, replace(details.seats[number], colour=player.colour))
    if isinstance(details.purpose, Friendly):
        details = replace(details, purpose=rung_or_friendly(details))
    if isinstance(details.purpose, Friendly):  # A result that is compared with others has no help.
        rules = rules_with_help(game_type.helping, setup.rules, [one.help for one in details.seats])
        setup = game_type.setup(details.seating.players, rules, details.cubes)
    if len(details.seats) > 1 or not game_type.can.deal:
        return details, game_type.new(setup, rng)
    # The key is kept, so that the deal can be offered to others.
    key = details.deal or new_deal_key(rng)
    return replace(details, deal=key), catalogue.dealt(details.game).dealt(setup, key)


def bot_name(level: str, seats: Sequence[Seat]) -> str:
    """Give a new bot a name that nobody at the table has."""
    taken = {seat.name for seat in seats}
    names = (f"{bot_title(level)}{f' {n}' if n > 1 else ''}" for n in range(1, len(seats) + 2))
    return next(name for name in names if name not in taken)


def from_game(
    game: Game, host: str, saved: Mapping[str, Any], own_bots: bool = False
) -> tuple[TableDetails, Game]:
    """Build a table round a loaded game. With `own_bots`, the host moves for its bots.

    `saved` may tell of earlier games and players.
    """
    game_type, record = catalogue.find(game.name), {**saved, "cubes": None, **game.record()}
    seats, news = [], []
    for name, colour, bot in game.setup.players:
        # A finished game keeps its labels, as nobody will move for them.
        if bot and not (game.over or own_bots) and (level := game_type.level_for(bot)) != bot:
            news.append(News("unknown_bot", (name,), texts=(bot, level)))
            bot = level
        seats.append(Seat(name, colour, bot, host if own_bots or not bot else None))
    details = TableDetails(
        game.name,
        Seating(tuple(seats), (host,), tuple(former_players(record))).back_to(game.ply),
        record["rules"],
        record.get("cubes"),
        stack_known=bool(game_type.secret),
        series=Series().after(earlier_winners(record), seats),
    )
    for line in news:
        details = details.with_news(game, line)
    return details, details.seated_at(game)


def _from_setup(
    caller: Caller, game_type: GameType, players: Sequence[NewSeat], rules: object, cubes: object
) -> TableDetails:
    # This comes first, so that a huge list of players is refused at once.
    game_type.setup(len(players), rules, cubes)
    seats: list[Seat] = []
    for player in players:
        seats.append(_seat_for(caller, game_type, player, seats))
    named = [{"name": seat.name, "colour": seat.colour} for seat in seats]
    setup = game_type.setup(named, rules, cubes)
    seating = Seating(tuple(seats), (caller.device,))
    return TableDetails(game_type.name, seating, setup.rules.changed(), setup.own_cubes)


def _seat_for(caller: Caller, game_type: GameType, player: NewSeat, before: Sequence[Seat]) -> Seat:
    name, colour = player.get("name"), player.get("colour")
    bot, person, who = player.get("bot"), player.get("person"), f"Player {len(before) + 1}"
    if player.get("open", False) == any(part is not None for part in (name, bot, person)):
        raise BadSetup(f"{who} needs a name, a bot's level, or to be open.")
    if person is not None:
        seated = caller.person(person)
        if bot is not None or any(seat.person == person for seat in before):
            raise BadSetup(f"{who} cannot be that person: a person has one seat, and is no bot.")
        help = player.get("help", seated.help)
        return Seat(name or seated.name or who, colour, help=help).given_to(person)
    if bot is not None:
        game_type.level(bot)
        return Seat(name or bot_name(bot, before), colour, bot)
    if name is None:
        return Seat(OPEN_NAME, colour)
    return Seat(name, colour, holder=caller.device, help=player.get("help", "none"))
