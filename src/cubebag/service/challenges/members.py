"""Find whose a name is, give them their seat in a round, and take it back from a device.

A pupil is a person, but is put on no device. A device only borrows their seat, which goes back
to the pupil when the device is freed.
"""

from collections.abc import Iterable, Set
from dataclasses import replace
from typing import NamedTuple

from cubebag import catalogue
from cubebag.core.game import Game
from cubebag.core.names import alike, look
from cubebag.service.caller import Caller
from cubebag.service.challenges.challenge import Challenge, Pupil
from cubebag.service.challenges.leaderboard import Leaderboard
from cubebag.service.people.person import Person
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.tables.details import Options, TableDetails
from cubebag.service.tables.new_tables import Opening
from cubebag.service.tables.purpose import Round
from cubebag.service.tables.seats import Seat, Seating
from cubebag.service.tokens import short_hash


class Member(NamedTuple):
    """A member is someone in the class, or on a round's leaderboard, or both."""

    name: str
    pupil: Pupil | None
    """An organiser's own result has no pupil, and nor has an entrant who has been erased."""
    table: str | None = None

    @property
    def person(self) -> str | None:
        return self.pupil.person if self.pupil else None


def members_of(store: Store, board: Leaderboard) -> list[Member]:
    tables = {details.round.pupil: table for table, details in board.all_details.items()}
    pupils = store.pupils.of(board.challenge.class_id)
    members = [Member(one.name, one, tables.get(one.person)) for one in pupils]
    taken = {member.table for member in members}
    return members + [
        Member(row["name"], None, table) for table, row in board.rows.items() if table not in taken
    ]


def named(members: Iterable[Member], name: str) -> Member | None:
    """Find the member with this name, or with one that could be taken for it."""
    like = [member for member in members if alike(member.name, name)]
    return min(like, key=lambda member: look(member.name) != look(name), default=None)


def is_free(service: Service, board: Leaderboard, member: Member, device: str) -> bool:
    """Say whether a device may have this member's seat without the organiser's word."""
    details = board.all_details[member.table] if member.table else None
    if details and details.seats[0].open:
        return True
    if not member.person:
        return False
    has_devices = bool(service.store.people.devices_of(member.person))
    is_theirs = member.person in service.store.people.holders_of(device)
    # Results go on a person's own record, so a stranger cannot simply type their name.
    if has_devices and not is_theirs and device not in board.challenge.door.tablets:
        return False
    if not member.table or not details or is_put_away(service.store, details):
        return True
    live = service.in_memory.get(member.table)
    in_use = board.ply(member.table) or (live and any(live.connected))
    return details.round.carried and not in_use


def is_put_away(store: Store, details: TableDetails) -> bool:
    """Say whether a seat is with its pupil, and so with no device."""
    pupil = details.round.pupil
    return bool(pupil and details.seats[0].holder == pupil and not store.people.devices_of(pupil))


def seat_member(caller: Caller, board: Leaderboard, member: Member, seat: Seat, device: str) -> str:
    """Seat someone at a device, as a pupil if they are new, and give their table's id."""
    service, store, challenge = caller.service, caller.service.store, board.challenge
    seat = replace(seat, name=member.name, person=None if seat.bot else member.person)
    if not member.table:
        caller.count_new_table()
    requests = tuple(
        one for one in challenge.door.requests if one.device != device or not one.pupil
    )
    stops_waiting = requests != challenge.door.requests
    challenges = [challenge.with_door(requests=requests)] if stops_waiting else []
    with service.changing(*challenges) as changed:
        if device in challenge.door.tablets:
            changed += put_away(store, board, store.people.holders_of(device), but_not=member.table)
        if member.pupil and member.pupil.is_new:
            enrol(store, challenge, member.pupil)
        if member.table:
            changed += _reseat(store, member.table, board.all_details[member.table], seat)
            return member.table
        stored = service.new(*table_for(challenge, seat, member.person))
        store.save_table(stored)
    return service.keep(stored).id


def table_for(challenge: Challenge, seat: Seat, pupil: str | None = None) -> Opening:
    """Give an entrant's table. It has no game, and so shows no cube, while the round is held."""
    details = TableDetails(
        challenge.game,
        Seating((replace(seat, colour=challenge.colour, handover=None),), challenge.organisers),
        challenge.rules,
        challenge.cubes,
        Round(challenge.id, challenge.title, seat.name, challenge.sums, pupil=pupil),
        challenge.deal,
        options=Options(hints=challenge.hints),
    )
    return details, None if challenge.held else dealt_at(details)


def dealt_at(details: TableDetails) -> Game:
    return catalogue.dealt(details.game).dealt(details.chosen_setup, details.deal or "")


# The functions from here on change rows, so each must be called within a transaction.


def enrol(store: Store, challenge: Challenge, pupil: Pupil) -> None:
    """Store a pupil. One who is nobody's own person becomes a person on no device."""
    if not store.people.devices_of(pupil.person):
        store.people.save(Person(pupil.person, frozenset([short_hash(pupil.person)])))
    store.pupils.save(challenge.class_id, pupil)


def put_away(
    store: Store, board: Leaderboard, holders: Set[str], but_not: str | None = None
) -> list[str]:
    """Give back the seats that a device has borrowed, in every round. Give their tables' ids."""
    tables = {table for table, holder in board.holders.items() if holder in holders}
    tables.update(store.tables.in_class(board.challenge.class_id, holders))
    changed = []
    for table in tables:
        row = store.tables.listed(table)
        if not row or table == but_not or not (pupil := row.details.round.pupil):
            continue
        seat = row.details.seats[0]
        if seat.holder in holders:
            seat = replace(seat, holder=pupil, handover=None)
        seating = replace(row.details.seating.with_seat(0, seat), former_holders=())
        if seating != row.details.seating:
            store.tables.save_names(table, replace(row.details, seating=seating))
            changed.append(table)
    return changed


def _reseat(store: Store, table: str, details: TableDetails, seat: Seat) -> list[str]:
    """Pass a seat on. It is the same pupil's game, so its result and its colour stay."""
    old = details.seats[0]
    if seat.holder != old.holder:
        person = None if seat.bot else old.person or seat.person
        old = replace(seat, colour=old.colour, person=person)
    taken = details.with_seat(0, old).with_round(carried=False)
    if taken == details:
        return []
    store.tables.save_names(table, taken)
    return [table]
