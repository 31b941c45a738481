"""Taking, leaving and moving seats."""

from dataclasses import replace

from typing_extensions import TypedDict

from cubebag.core.errors import BadSetup
from cubebag.core.players import check_colour, check_name
from cubebag.core.words import check_text
from cubebag.service.opening import OPEN_NAME, begin_if_full, bot_name
from cubebag.service.service import Caller
from cubebag.tables.refusals import Missing, NotAllowed, NotNow
from cubebag.tables.state import Seat, TableState
from cubebag.tables.table import Table
from cubebag.tables.tokens import holder_of, new_token

DEVICES_KEPT = 10


class Seated(TypedDict):
    seat: int
    token: str


def join(
    caller: Caller, table: Table, name: str, colour: str | None = None, bot: str | None = None
) -> Seated:
    """Take the first open seat. Once the game has started, a seat keeps its colour.

    A program that will move for the seat says so with `bot`, a label for everyone to see.
    """
    seats, (token, holder) = table.state.seats, caller.new_seat()
    check_name(name)
    name = table.state.entry.name if table.state.entry else name
    if bot is not None:
        check_text("A bot's label", bot, 200)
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
    _seat(caller, table, free, Seat(name, colour, bot, holder), "sat down.")
    return {"seat": free, "token": token}


def vacate_seat(
    caller: Caller, table: Table, seat: int, bot: str | None = None, was: str | None = None
) -> None:
    """Give a seat to a bot, or open it: your own, or as host an open or deserted one.

    With `was`, only if that is still the seat's name.
    """
    old, holder = _find(table, seat), caller.holder
    if table.state.policy.counts and (
        bot or not table.state.entry or table.known(holder) not in table.state.hosts
    ):
        raise NotAllowed("fixed_seat", "This game is compared with others’, so its player stays.")
    if table.game and table.game.over and not table.state.owes_a_sum(table.game.ply):
        raise NotNow("game_over", "The game is over, so its seats stay as they were.")
    name = table.state.labels[seat]
    table.known(holder)
    if was not in (None, old.name):
        raise NotNow("seat_changed", f"That seat has just changed: it is now “{name}”.")
    if old.holder != holder:
        table.check_host(holder)
        if table.game and seat in table.present:
            raise NotNow("seat_in_use", f"{name} is still connected, so the seat is theirs.")
    if bot is None:
        _seat(caller, table, seat, Seat(OPEN_NAME, old.colour), f"{name}'s seat is open.")
    else:
        table.game_type.level(bot)
        new = Seat(bot_name(bot, table.state.seats), old.colour, bot)
        _seat(caller, table, seat, new, "sat down." if old.open else f"took over from {name}.")


def offer_handover(caller: Caller, table: Table, number: int) -> str:
    """A code that moves a seat to the first device that shows it. It replaces any earlier one."""
    seat = _find(table, number)
    if number not in table.seated(caller.holder):
        raise NotAllowed("not_your_seat", "You can move only your own seat.")
    code = new_token()
    table.save_state(table.state.with_seat(number, replace(seat, handover=holder_of(code))))
    return code


def claim_seat(caller: Caller, table: Table, code: str) -> Seated:
    (token, holder), state = caller.new_seat(), table.state
    for number, seat in enumerate(table.state.seats):
        if seat.handover == holder_of(code):
            # A host who keeps another seat here has only passed this one on.
            moves_host = seat.holder in state.hosts and len(state.seats_of(seat.holder)) == 1
            if moves_host and not state.entry:  # an organiser's rights do not go with an entry
                state = replace(state, other_hosts=(*state.other_hosts, holder)[-DEVICES_KEPT:])
            state = state.with_seat(number, replace(seat, holder=holder, handover=None))
            _save(caller, table, state, f"{state.labels[number]} moved to another device.", number)
            return {"seat": number, "token": token}
    raise NotNow("used_code", "That link has been used or replaced. Make a new one.")


def _find(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.state.seats):
        raise Missing("no_such_seat", f"The seats are 0 to {len(table.state.seats) - 1}.")
    return table.state.seats[number]


def _seat(caller: Caller, table: Table, number: int, seat: Seat, news: str) -> None:
    """Give a seat to someone else, whose name the news then starts with, or to nobody."""
    ply = table.game.ply if table.game else -1
    state = table.state.after_leaving(number, ply).with_seat(number, seat)
    news = news if seat.open else f"{state.labels[number]} {news}"
    _save(caller, table, state, news, number if seat.holder else None)


def _save(caller: Caller, table: Table, state: TableState, news: str, seat: int | None) -> None:
    if table.game:
        state = state.with_note(table.game.ply, news, seat)
        table.save_revision(state, state.seated_at(table.game))
    else:
        table.save_revision(*begin_if_full(state.with_note(0, news, seat), caller.service.rng))
