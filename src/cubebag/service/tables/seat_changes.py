"""These operations take, leave and move seats."""

from dataclasses import replace

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.errors import BadInput, BadSetup
from cubebag.core.players import check_colour, check_name
from cubebag.core.words import check_text
from cubebag.game_types.help import Help
from cubebag.service.caller import Caller
from cubebag.service.people.devices import seat_first_person
from cubebag.service.people.person import UNNAMED
from cubebag.service.refusals import Missing, NotAllowed, NotNow
from cubebag.service.tables.details import TableDetails
from cubebag.service.tables.new_tables import OPEN_NAME, begin_if_full, bot_name
from cubebag.service.tables.notes import News
from cubebag.service.tables.purpose import Round
from cubebag.service.tables.seats import Seat
from cubebag.service.tables.snapshot import presence
from cubebag.service.tables.table import Table
from cubebag.service.tokens import hash_of, new_token

DEVICES_KEPT = 10


class Seated(TypedDict):
    seat: int
    token: str


def join(
    caller: Caller,
    table: Table,
    name: str | None = None,
    colour: str | None = None,
    bot: str | None = None,
    person: str | None = None,
) -> Seated:
    """Take the first open seat. Once the game has started, a seat keeps its colour.

    A program that will move for the seat says so with `bot`, a label for everyone to see.
    """
    details, caller = table.details, caller.for_a_new_seat(person is not None)
    seats, new, token = details.seats, newcomer(caller, name, bot, person), caller.token or ""
    if isinstance(details.purpose, Round):
        new = replace(new, name=details.purpose.name)
        if (pupil := details.purpose.pupil) and pupil != person and not bot:
            new, person = replace(new, holder=caller.device, person=pupil), None
    for number in details.seating.held_by(caller.holders):
        if seats[number].person == person if person else seats[number].name == new.name:
            return {"seat": number, "token": token}  # The request was a double tap, or a retry.
    if person in details.seating.people:
        raise NotNow("seated_elsewhere", f"{new.name} has a seat here, on another device.")
    free = next((number for number, seat in enumerate(seats) if seat.open), None)
    if free is None:
        raise NotNow("table_full", "Every seat is taken, but you can watch.")
    if colour is not None:
        check_colour(colour)
    if colour is None or table.game:
        colour = seats[free].colour
    elif any(seat.colour == colour for number, seat in enumerate(seats) if number != free):
        raise BadSetup(f"Someone else has {colour}. Choose another colour.")
    details = _passed_on(table, free, replace(new, colour=colour))
    _save(caller, table, details, details.done_by(free, "sat_down"), arriving=True)
    return {"seat": free, "token": token}


def newcomer(caller: Caller, name: str | None, bot: str | None, person: str | None) -> Seat:
    """Make a seat for someone who joins by a name, as one of the token's people, or both."""
    if bot is not None:
        check_text("A bot's label", bot, 200)
    if person is None:
        if name is None:
            raise BadInput("The request needs “name”.")
        return Seat(check_name(name), bot=bot, holder=caller.device)
    if bot is not None:
        raise BadSetup("A seat is for a person or a bot, not both.")
    seated = caller.person(person)
    name = seated.name or UNNAMED if name is None else check_name(name)
    return Seat(name, help=seated.help).given_to(person)


def vacate_seat(
    caller: Caller, table: Table, seat: int, bot: str | None = None, was: str | None = None
) -> None:
    """Give a seat to a bot, or open it. It must be your own, or as host an open or deserted one.

    With `was`, nothing happens unless that is still the seat's name.
    """
    old, holders, purpose = _find(table, seat), caller.holders, table.details.purpose
    if purpose.counts and (
        bot
        or not isinstance(purpose, Round)
        or not table.details.seating.hosted_by(table.known(holders))
    ):
        raise NotAllowed("fixed_seat", "This game is compared with others’, so its player stays.")
    if table.game and table.game.over and not table.details.owes_a_sum(table.game.ply):
        raise NotNow("game_over", "The game is over, so its seats stay as they were.")
    name = table.details.labels[seat]
    table.known(holders)
    if was not in (None, old.name):
        raise NotNow("seat_changed", f"That seat has just changed: it is now “{name}”.")
    if old.holder not in holders:
        table.check_host(holders)
        if table.game and seat in presence(table)["present"]:
            raise NotNow("seat_in_use", f"{name} is still connected, so the seat is theirs.")
    if bot is None:
        details = _passed_on(table, seat, Seat(OPEN_NAME, old.colour))
        news = News("seat_opened", (name,))
    else:
        table.game_type.level(bot)
        details = _passed_on(table, seat, Seat(bot_name(bot, table.details.seats), old.colour, bot))
        bots_name = details.labels[seat]
        news = News("sat_down", (bots_name,)) if old.open else News("took_over", (bots_name, name))
    _save(caller, table, details, news, arriving=False)


def set_help(caller: Caller, table: Table, seat: int, help: Help) -> None:
    """Change the help in your own seat, or as host in any, for the games after this one.

    It becomes that person's own help too, if they are on this device.
    """
    old, holders, store = _find(table, seat), caller.holders, caller.service.store
    if old.holder not in table.known(holders):
        table.check_host(holders)
    if not old.human:
        raise BadSetup("Only a person can have help.")
    details = table.details.with_seat(seat, replace(old, help=help))
    details = replace(details, series=replace(details.series, behind=None))
    with store.transaction():
        store.tables.save_details(table.id, details)
        if old.person and old.person in holders:
            person = caller.person(old.person)
            store.people.save(replace(person, help=help, changed=caller.service.clock()))
    table.take_up(details)


def offer_handover(caller: Caller, table: Table, number: int) -> str:
    """Give a code that moves a seat to the first device that shows it.

    It replaces any earlier one.
    """
    seat = _find(table, number)
    if number not in table.seated(caller.holders):
        raise NotAllowed("not_your_seat", "You can move only your own seat.")
    code = new_token()
    table.save_details(table.details.with_seat(number, replace(seat, handover=hash_of(code))))
    return code


def claim_seat(caller: Caller, table: Table, code: str) -> Seated:
    """Move a seat to this device. The game is still its player's, and so is its result."""
    caller, seating = caller.for_a_new_seat(), table.details.seating
    number = next(
        (n for n, seat in enumerate(seating.seats) if seat.handover == hash_of(code)), None
    )
    if number is None:
        raise used_code()
    seat = seating.seats[number]
    holder = seat.person if seat.person and seat.person in caller.holders else caller.device
    # A host who keeps another seat here has only passed this one on.
    hosts_last = any(seating.held_by(table.holders_of(host)) == [number] for host in seating.hosts)
    # An organiser's rights never move with a seat.
    if hosts_last and not isinstance(table.details.purpose, Round):
        seating = replace(seating, hosts=hosts_with(seating.hosts, holder))
    seating = seating.passed_on(number, replace(seat, holder=holder, handover=None))
    details = replace(table.details, seating=seating)
    _save(caller, table, details, details.done_by(number, "moved_device"), arriving=True)
    return {"seat": number, "token": caller.token or ""}


def hosts_with(hosts: tuple[str, ...], new: str) -> tuple[str, ...]:
    """Add a host. The first always stays, and only the latest few of the others."""
    first, *others = dict.fromkeys([*hosts, new])
    return (first, *others[-DEVICES_KEPT:])


def used_code() -> NotNow:
    return NotNow("used_code", "That link has been used or replaced. Make a new one.")


def _find(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.details.seats):
        raise Missing("no_such_seat", f"The seats are 0 to {len(table.details.seats) - 1}.")
    return table.details.seats[number]


def _passed_on(table: Table, number: int, seat: Seat) -> TableDetails:
    """Give the details with a seat passed on. In a game, they record who left it, and when."""
    seating = table.details.seating
    if table.game:
        seating = seating.after_leaving(number, table.game.ply)
    return replace(table.details, seating=seating.passed_on(number, seat))


def _arrived(caller: Caller, details: TableDetails) -> TableDetails:
    """Whoever sits down is told if the others could have read the stack in a file."""
    exposed = details.travel.in_a_file and bool(catalogue.find(details.game).secret)
    return seat_first_person(caller, replace(details, stack_known=details.stack_known or exposed))


def _save(caller: Caller, table: Table, details: TableDetails, news: News, arriving: bool) -> None:
    """Store a change of seats, with its news. `arriving` says that the caller has taken one."""
    with caller.service.store.transaction():
        details = _arrived(caller, details) if arriving else details
        details = details.with_news(table.game, news)
        if table.game:
            stored = table.write_revision(details, details.seated_at(table.game))
        elif isinstance(details.purpose, Round):  # The game begins at the organiser's Go.
            stored = table.write_revision(details, None)
        else:
            stored = table.write_revision(*begin_if_full(details, caller.service.rng))
    table.show_revision(stored)
