"""List, add, change and merge the people on a device."""

from dataclasses import replace

from typing_extensions import TypedDict

from cubebag.core.errors import BadSetup
from cubebag.game_types.help import Help
from cubebag.service.caller import Caller
from cubebag.service.people.person import (
    MOST_PEOPLE,
    Person,
    check_aids,
    check_own_name,
    check_picture,
    is_unnamed,
    spare_picture,
)
from cubebag.service.refusals import NotNow
from cubebag.service.store.store import Store
from cubebag.service.tables.details import TableDetails
from cubebag.service.tables.purpose import Round
from cubebag.service.tokens import short_hash


class PersonJson(TypedDict):
    id: str
    name: str
    """The name is empty until they choose one."""
    picture: str
    aids: dict[str, bool]
    help: Help
    games: int
    devices: int


class People(TypedDict):
    people: list[PersonJson]


class NewPerson(TypedDict):
    id: str
    token: str


def list_people(caller: Caller) -> People:
    """List the token's people, its first person first."""
    return {"people": [_described(caller.service.store, person) for person in caller.people]}


def add_person(caller: Caller, name: str | None, picture: str | None = None) -> NewPerson:
    """Add a person to this device. A null `name` adds someone who will choose one later."""
    caller = caller.for_keeping_people()
    person = replace(newcomer(caller), changed=caller.service.clock())
    person = person if name is None else replace(person, name=check_own_name(name))
    person = person if picture is None else replace(person, picture=check_picture(picture))
    caller.count_new_person()
    welcome(caller, person)
    return {"id": person.id, "token": caller.token or ""}


def change_person(
    caller: Caller,
    id: str,
    name: str | None = None,
    picture: str | None = None,
    aids: dict[str, bool] | None = None,
    help: Help | None = None,
) -> PersonJson:
    """Change a person.

    A new name goes on their unfinished games too, and aids left out are kept.
    """
    old, service = caller.person(id), caller.service
    new = replace(
        old,
        name=old.name if name is None else check_own_name(name),
        picture=old.picture if picture is None else check_picture(picture),
        aids=check_aids({**old.aids, **(aids or {})}),
        help=help or old.help,
        changed=service.clock(),
    )
    with service.store.transaction():
        service.store.people.save(new)
        renamed = _rename_seats(caller, old, new.name) if new.name != old.name else []
    service.reread(renamed)
    return _described(service.store, new)


def merge_people(caller: Caller, id: str, twin: str) -> PersonJson:
    """Make two of the token's people one, with this one's name and both their results."""
    person, other, service = caller.person(id), caller.person(twin), caller.service
    if id == twin:
        raise BadSetup("Choose two different people to merge.")
    with service.store.transaction():
        changed = merge(service.store, replace(person, changed=service.clock()), other)
    service.reread(changed)
    return _described(service.store, caller.person(id))


def newcomer(caller: Caller) -> Person:
    """Make a person with no name, who is not stored yet."""
    id = caller.service.new_id()
    return Person(id, frozenset([short_hash(id)]), picture=spare_picture(caller.people))


def welcome(caller: Caller, person: Person) -> None:
    """Store a person, and put them on the caller's device."""
    store = caller.service.store
    if len(caller.holders - {caller.device, person.id}) >= MOST_PEOPLE:
        raise NotNow(
            "too_many_people", f"A device can have {MOST_PEOPLE} people. Remove one first."
        )
    with store.transaction():
        store.people.save(person)
        store.people.put_on(caller.device, person)


def seat_first_person(caller: Caller, details: TableDetails) -> TableDetails:
    """Give a token's one seat to its first person, unless it bears someone else's name.

    This is how a newcomer becomes a person without being asked.
    """
    seats = details.seating.humans_of(caller.holders)
    if len(seats) != 1 or (seat := details.seats[seats[0]]).person:
        return details
    if not caller.people:
        welcome(caller, newcomer(caller))
    first = caller.people[0]
    if not first.answers_to(seat.name) or first.id in details.seating.people:
        return details
    return details.with_seat(seats[0], seat.given_to(first.id))


def blank_first_person(caller: Caller) -> Person | None:
    """Find a first person who has only looked round, and so gives way to whoever arrives."""
    store = caller.service.store
    for first in caller.people[:1]:
        only_here = store.people.devices_of(first.id) == [caller.device]
        if only_here and not first.name and not store.results.has_any(first.id):
            return first
    return None


def merge(store: Store, person: Person, twin: Person) -> list[str]:
    """Give a person all that their twin has, within a transaction. Return their tables' ids."""
    store.people.save(person.joined_with(twin))
    store.people.stand_in_for(twin.id, person.id)
    store.results.change_rival(twin.id, person.id)
    for result in store.results.whole(twin.id):
        store.results.add(person.id, result)
    for table in store.tables.held_by({twin.id}):
        store.tables.change_holder(table, twin.id, person.id)
    store.people.delete(twin.id)
    copies = store.borrowed_names.change_owner(twin.id, person.id)
    return list(dict.fromkeys(store.tables.held_by({person.id}) + copies))


def _rename_seats(caller: Caller, person: Person, name: str) -> list[str]:
    """Rename a person's seats, except in challenges, where only the organiser may."""
    store, renamed = caller.service.store, []
    for table in store.tables.held_by({person.id}, finished=False):
        row = store.tables.listed(table)
        if not row or isinstance(row.details.purpose, Round):
            continue
        for number, seat in enumerate(row.details.seats):
            if seat.person == person.id and (is_unnamed(seat.name) or person.is_called(seat.name)):
                store.tables.save_names(table, row.details.with_name(number, name))
                renamed.append(table)
    return renamed


def _described(store: Store, person: Person) -> PersonJson:
    return {
        "id": person.id,
        "name": person.name,
        "picture": person.picture,
        "aids": dict(person.aids),
        "help": person.help,
        "games": store.results.games_of(person.id),
        "devices": len(store.people.devices_of(person.id)),
    }
