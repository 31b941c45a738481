"""Taking, leaving and moving seats."""

from dataclasses import replace

from typing_extensions import TypedDict

from cubebag.core.errors import BadSetup
from cubebag.core.players import check_colour, check_name
from cubebag.service.opening import OPEN_NAME, begin_if_full, bot_name
from cubebag.service.service import Caller
from cubebag.tables.refusals import Missing, NotAllowed, NotNow
from cubebag.tables.state import Seat
from cubebag.tables.table import Table
from cubebag.tables.tokens import holder_of, new_token


class Seated(TypedDict):
    seat: int
    token: str


def join(caller: Caller, table: Table, name: str, colour: str | None = None) -> Seated:
    """Take the first open seat. Once the game has started, a seat keeps its colour."""
    seats, token = table.state.seats, caller.token_for_new_seat()
    holder = holder_of(token)
    check_name(name)
    for number in table.state.seats_of(holder):
        if seats[number].name == name:
            return {"seat": number, "token": token}  # a double tap, or a retry
    free = next((number for number, seat in enumerate(seats) if seat.open), None)
    if free is None:
        raise NotNow("table_full", "Every seat is taken, but you can watch.")
    if colour is not None:
        check_colour(colour)
    if colour is None or table.game:
        colour = seats[free].colour
    elif any(seat.colour == colour for number, seat in enumerate(seats) if number != free):
        raise BadSetup(f"Someone else has {colour}. Choose another colour.")
    _seat(caller, table, free, Seat(name, colour, holder=holder), f"{name} sat down.")
    return {"seat": free, "token": token}


def vacate_seat(caller: Caller, table: Table, seat: int, bot: str | None = None) -> None:
    """Give a seat to a bot, or open it: your own, or as host an open or deserted one."""
    old, holder = _find(table, seat), caller.holder
    if table.game and table.game.over:
        raise NotNow("game_over", "The game is over, so its seats stay as they were.")
    if old.holder != table.known(holder):
        table.check_host(holder)
        if table.game and seat in table.present:
            raise NotNow("seat_in_use", f"{old.name} is still connected, so the seat is theirs.")
    if bot is None:
        _seat(caller, table, seat, Seat(OPEN_NAME, old.colour), f"{old.name}'s seat is open.")
    else:
        table.game_type.level(bot)
        name = bot_name(bot, table.state.seats)
        news = f"{name} sat down." if old.open else f"{name} took over from {old.name}."
        _seat(caller, table, seat, Seat(name, old.colour, bot), news)


def offer_handover(caller: Caller, table: Table, number: int) -> str:
    """A code that moves a seat to the first device that shows it. It replaces any earlier one."""
    seat = _find(table, number)
    if number not in table.seated(caller.holder):
        raise NotAllowed("not_your_seat", "You can move only your own seat.")
    code = new_token()
    table.save_state(table.state.with_seat(number, replace(seat, handover=holder_of(code))))
    return code


def claim_seat(caller: Caller, table: Table, code: str) -> Seated:
    token = caller.token_for_new_seat()
    for number, seat in enumerate(table.state.seats):
        if seat.handover == holder_of(code):
            moved = replace(seat, holder=holder_of(token), handover=None)
            _seat(caller, table, number, moved, f"{seat.name} moved to another device.")
            return {"seat": number, "token": token}
    raise NotNow("used_code", "That link has been used or replaced. Make a new one.")


def _find(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.state.seats):
        raise Missing("no_such_seat", f"The seats are 0 to {len(table.state.seats) - 1}.")
    return table.state.seats[number]


def _seat(caller: Caller, table: Table, number: int, seat: Seat, news: str) -> None:
    state = table.with_note(news, number if seat.holder else None).with_seat(number, seat)
    if table.game:
        table.save_revision(state, state.seated_at(table.game))
    else:
        table.save_revision(*begin_if_full(state, caller.service.rng))
