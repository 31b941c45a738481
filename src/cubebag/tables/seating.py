"""Taking, leaving and moving seats."""

from dataclasses import replace

from cubebag.core.errors import BadSetup
from cubebag.core.players import check_colour, check_name
from cubebag.tables.opening import OPEN_NAME, begin_if_full, bot_name, reseated
from cubebag.tables.refusals import Missing, NotAllowed, NotNow
from cubebag.tables.state import Seat
from cubebag.tables.table import Table
from cubebag.tables.tokens import holder_of, new_token


def join(table: Table, holder: str, name: str, colour: str | None) -> int:
    """Take the first open seat. Once the game has started, a seat keeps its colour."""
    seats = table.state.seats
    check_name(name)
    for number in table.state.seats_of(holder):
        if seats[number].name == name:
            return number  # a double tap, or a retry
    free = next((number for number, seat in enumerate(seats) if seat.open), None)
    if free is None:
        raise NotNow("table_full", "Every seat is taken, but you can watch.")
    if colour is not None:
        check_colour(colour)
    if colour is None or table.game:
        colour = seats[free].colour
    elif any(seat.colour == colour for number, seat in enumerate(seats) if number != free):
        raise BadSetup(f"Someone else has {colour}. Choose another colour.")
    _seat(table, free, Seat(name, colour, holder=holder), f"{name} sat down.")
    return free


def vacate(table: Table, holder: str | None, number: int, bot: str | None) -> None:
    """Give a seat to a bot, or with no bot open it. Its old holder loses it."""
    seat = _find(table, number)
    if table.game and table.game.over:
        raise NotNow("game_over", "The game is over, so its seats stay as they were.")
    if seat.holder != table.known(holder):
        table.check_host(holder)
        if table.game and number in table.audience.present:
            raise NotNow("seat_in_use", f"{seat.name} is still connected, so the seat is theirs.")
    if bot is None:
        _seat(table, number, Seat(OPEN_NAME, seat.colour), f"{seat.name}'s seat is open.")
    else:
        table.game_type.level(bot)
        name = bot_name(bot, table.state.seats)
        news = f"{name} sat down." if seat.open else f"{name} took over from {seat.name}."
        _seat(table, number, Seat(name, seat.colour, bot), news)


def offer_handover(table: Table, holder: str | None, number: int) -> str:
    """A code that moves a seat to the first device that shows it. It replaces any earlier one."""
    seat = _find(table, number)
    if number not in table.seated(holder):
        raise NotAllowed("not_your_seat", "You can move only your own seat.")
    code = new_token()
    table.amend(table.state.with_seat(number, replace(seat, handover=holder_of(code))))
    return code


def claim(table: Table, holder: str, code: str) -> int:
    for number, seat in enumerate(table.state.seats):
        if seat.handover == holder_of(code):
            moved = replace(seat, holder=holder, handover=None)
            _seat(table, number, moved, f"{seat.name} moved to another device.")
            return number
    raise NotNow("used_code", "That link has been used or replaced. Make a new one.")


def _find(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.state.seats):
        raise Missing("no_such_seat", f"The seats are 0 to {len(table.state.seats) - 1}.")
    return table.state.seats[number]


def _seat(table: Table, number: int, seat: Seat, news: str) -> None:
    state = table.noted(news, table.state.with_seat(number, seat), number if seat.holder else None)
    if table.game:
        table.change(state, reseated(table.game, state))
    else:
        table.change(*begin_if_full(state))
