"""A one-time code puts a person on another device, or brings back all that a lost device had."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from typing_extensions import TypedDict

from cubebag.service.caller import Caller
from cubebag.service.people.devices import blank_first_person, merge, welcome
from cubebag.service.people.person import Person
from cubebag.service.people.sql import Offer
from cubebag.service.refusals import NotNow, Refusal
from cubebag.service.store.store import Store
from cubebag.service.tables.seats import ELSEWHERE
from cubebag.service.tables.sql import Listed
from cubebag.service.tables.travel import begins
from cubebag.service.tokens import new_token

CODE_SECONDS = 600


class ClaimedPerson(TypedDict):
    id: str | None
    """After a recovery, this is the lost device's first person, if it had any."""
    token: str


class Device(NamedTuple):
    """This much of a device is shown, so that its owner can tell which one they lost."""

    number: int
    people: list[Person]
    last_game: Listed | None
    challenges: int


def offer_person(caller: Caller, id: str) -> str:
    """Give a code that puts a person on the first device that shows it, as well as this one."""
    offer, code = Offer(caller.device, caller.person(id).id), new_token()
    caller.service.store.codes.add(code, offer, caller.service.clock(), CODE_SECONDS)
    return code


def list_devices(store: Store) -> list[Device]:
    """List the devices in the order of their last games, so that the latest comes last."""

    def described(number: int, device: str) -> Device:
        latest = store.tables.held_by(store.people.holders_of(device), most=1)
        last_game = store.tables.listed(latest[0]) if latest else None
        challenges = len(store.challenges.organised_by(device))
        return Device(number, store.people.on(device), last_game, challenges)

    devices = [described(*one) for one in store.people.numbered_devices().items()]
    return sorted(devices, key=lambda one: one.last_game.updated if one.last_game else 0)


def offer_device(store: Store, number: int, now: float) -> str:
    """Give a code for all that a device has. It asks for no proof, so no route may call this."""
    code = new_token()
    store.codes.add(code, Offer(store.people.numbered_devices()[number], None), now, CODE_SECONDS)
    return code


def claim_person(caller: Caller, code: str) -> ClaimedPerson:
    """Use a code from a person's handover, or from `cubebag recover`."""
    caller, service, store = caller.for_keeping_people(), caller.service, caller.service.store
    with store.transaction():
        offer = store.codes.use(code, service.clock())
        if offer is None:
            raise NotNow(
                "used_code", "That link has been used, or is over ten minutes old. Make a new one."
            )
        recovers = offer.person is None and offer.device != caller.device
        people = (
            [store.people.load(offer.person)] if offer.person else store.people.on(offer.device)
        )
        challenges = (
            store.challenges.organised_by(offer.device, earlier_rounds=True) if recovers else []
        )
        changed = _take_over(caller, offer.device, challenges) if recovers else []
        for person in people:
            _arrive(caller, person, among={one.id for one in people})
        changed += _drop_spare_copies(caller)
    for challenge in challenges:
        service.leaderboards.pop(challenge, None)
    service.reread({*changed, *store.tables.held_by(caller.holders)})
    return {"id": people[0].id if people else None, "token": caller.token or ""}


def _arrive(caller: Caller, person: Person, among: set[str]) -> None:
    """Put a person on a device, in place of any copy from a file and of a blank first person."""
    store = caller.service.store
    twins = [one for one in caller.people if one.origins & person.origins]
    if (blank := blank_first_person(caller)) and blank not in twins:
        # The blank person's origin is dropped, since elsewhere it may have become someone else's.
        twins.append(replace(blank, origins=frozenset()))
    for twin in twins:
        if twin.id not in among:
            merge(store, store.people.load(person.id), twin)
    welcome(caller, store.people.load(person.id))


def _drop_spare_copies(caller: Caller) -> list[str]:
    """Drop the second copy of any game that came here in a file. Give the changed tables' ids."""
    tables, changed = caller.service.store.tables, []
    for pair in tables.twice_in(caller.holders):
        # One of the two copies may be damaged, or may just have been dropped.
        with suppress(Refusal):
            (copy, copied), (other, played) = map(tables.written, pair)
            behind = begins(
                other.details.travel.journal(played["moves"]),
                copy.details.travel.journal(copied["moves"]),
            )
            seating = copy.details.seating
            only_ours = seating.holders <= {*caller.holders, ELSEWHERE}
            if (
                copy.details.travel.origin
                and behind
                and only_ours
                and seating.people <= other.details.seating.people
            ):
                changed += tables.delete(pair[0])
    return changed


def _take_over(caller: Caller, lost: str, challenges: list[str]) -> list[str]:
    """Move a lost device's tables and challenges here, and end its token. Give the tables' ids."""
    store = caller.service.store
    tables = store.tables.held_by({lost})
    for id in challenges:
        challenge = store.challenges.load(id)
        organisers = (caller.device if one == lost else one for one in challenge.organisers)
        challenge = replace(challenge, organisers=tuple(dict.fromkeys(organisers)), handover=None)
        store.challenges.save(challenge, caller.service.clock())
        tables += store.tables.in_challenge(id)
    for table in tables:
        store.tables.change_holder(table, lost, caller.device)
    store.people.note_removed(caller.device, store.people.removed_from(lost))
    store.people.end_device(lost)
    return tables
