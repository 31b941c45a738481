"""Take a person off a device, and erase them once they are on none."""

from dataclasses import replace

from cubebag.service.caller import Caller
from cubebag.service.people.person import ERASED, Person, origin_of_name
from cubebag.service.store.store import Store
from cubebag.service.tables.details import TableDetails
from cubebag.service.tables.purpose import Round


def remove_person(caller: Caller, id: str) -> None:
    """Take a person off this device. If it was their last, that erases them and their results."""
    person, service, store = caller.person(id), caller.service, caller.service.store
    changed = store.tables.held_by({id})
    with store.transaction():
        store.people.take_off(caller.device, id)
        by_name = origin_of_name(caller.device, person.name)
        store.people.note_removed(caller.device, [*person.origins, by_name])
        if not store.people.devices_of(id):
            changed += _erase(store, person, caller.device)
    service.reread(dict.fromkeys(changed))
    store.empty_log()


def _erase(store: Store, person: Person, device: str) -> list[str]:
    """Delete a person's own games.

    In other games they lose their name, and the device gets their seat.
    """
    changed = []
    for table in store.tables.held_by({person.id}):
        row = store.tables.listed(table)
        entered = row and isinstance(row.details.purpose, Round)
        if not entered and _played_alone(store, table, person, device):
            changed += store.tables.delete(table)
        elif row:
            store.tables.save_names(table, _without(store, row.details, person, device))
    changed += store.borrowed_names.erase([person.id])
    store.results.erase_rival(person.id)
    store.people.delete(person.id)
    return changed


def _played_alone(store: Store, table: str, person: Person, device: str) -> bool:
    row = store.tables.listed(table)
    others = row and any(seat.holder not in (None, person.id) for seat in row.details.seats)
    return not others and store.tables.holders(table) <= {person.id, device}


def _without(store: Store, details: TableDetails, person: Person, device: str) -> TableDetails:
    if isinstance(details.purpose, Round) and _is_entry_of(details, person):
        details = store.borrowed_names.nameless_entrant(details).with_round(pupil=None)
    for number, seat in enumerate(details.seats):
        if seat.person == person.id:
            details = details.with_seat(number, replace(seat, person=None))
            details = (
                details if isinstance(details.purpose, Round) else details.with_name(number, ERASED)
            )
        if person.name:  # They may have left this seat to someone else.
            details = details.renamed(number, person.name, ERASED)
    return details.with_holder(person.id, device)


def _is_entry_of(details: TableDetails, person: Person) -> bool:
    """Say whether this is the person's table in a challenge.

    A table with no pupil is still theirs until someone else takes its seat.
    """
    if details.round.pupil:
        return details.round.pupil == person.id
    return details.seats[0].open or details.seats[0].person == person.id
