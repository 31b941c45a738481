"""Matching a file's people with a device's own, by their origins. No other device's are reached."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cubebag.core.errors import BadInput
from cubebag.core.names import look
from cubebag.service.caller import Caller
from cubebag.service.files.export_format import optional
from cubebag.service.people.by_name import FIRST, owner_of, usual_name
from cubebag.service.people.devices import blank_first_person, merge, newcomer, welcome
from cubebag.service.people.person import Person, check_own_name, origin_of_name, spare_picture


class Arrivals:
    """Puts a file's people on the caller's device, and then says who each origin is there."""

    def __init__(self, caller: Caller, listed: Sequence[Person], restore: Collection[str]) -> None:
        self._caller, store = caller, caller.service.store
        self.removed: list[Person] = []
        """Those who were taken off this device, and have not been asked back."""
        gone, changed = store.people.removed_from(caller.device), list[str]()
        with store.transaction():
            for place, person in enumerate(listed):
                twins = [one for one in caller.people if one.origins & person.origins]
                if not twins and person.origins & gone and person.origins.isdisjoint(restore):
                    self.removed.append(person)
                    continue
                if not twins and place == 0 and (blank := blank_first_person(caller)):
                    twins = [blank]
                changed += self._admit(person, twins)
        caller.service.reread(changed)
        self._ids = {origin: one.id for one in caller.people for origin in one.origins}
        self._removed = {origin for one in self.removed for origin in one.origins}

    def id_of(self, origin: str | None) -> str | None:
        """Other requests have their turn during an import, so the person may have gone."""
        id = self._ids.get(origin or "")
        return id if id and id in self._caller.holders else None

    def was_removed(self, origin: str | None) -> bool:
        return origin in self._removed

    def _admit(self, person: Person, twins: Sequence[Person]) -> list[str]:
        """Gives the ids of any tables that this changed."""
        caller, store, changed = self._caller, self._caller.service.store, []
        if not twins:
            caller.count_new_person()
            welcome(caller, replace(person, id=caller.service.new_id()))
            return []
        first, *others = twins
        for other in others:  # They were merged on another device.
            changed = merge(store, store.people.load(first.id), other)
        ours = store.people.load(first.id)
        if (joined := ours.joined_with(person)) != ours:
            welcome(caller, joined)
        return changed


def people_by_name(caller: Caller, games: Sequence[Any]) -> tuple[list[Person], list[Any]]:
    """The people of a file that lists none, and its games with each seat's person filled in."""
    seats, here = [_own_seats(saved) for saved in games], caller.people
    if not any(seats):
        return [], list(games)
    first = here[0] if here else newcomer(caller)
    alone = [name for own in seats if len(own) == 1 for name in own.values()]
    shared = [name for own in seats if len(own) > 1 for name in own.values()]
    gone = caller.service.store.people.removed_from(caller.device)
    if not first.name:
        name = usual_name(alone) or next(iter(shared if not alone else ()), "")
        taken = (
            any(one.is_called(name) for one in here) or origin_of_name(caller.device, name) in gone
        )
        first = first if taken else replace(first, name=name)
    named = {one.name: one for one in reversed([first, *here[1:]]) if one.name}
    for name in (*shared, *(one for one in alone if origin_of_name(caller.device, one) in gone)):
        if not any(look(name) == look(known) for known in named):
            origins = frozenset([origin_of_name(caller.device, name)])
            named[name] = Person("", origins, name, spare_picture([first, *named.values()]))
    people = {FIRST: first, **named}

    def with_people(saved: Any, own: Mapping[int, str]) -> Any:
        owners = {
            seat: people[owner_of(name, list(named), len(own) == 1, "day" in saved)]
            for seat, name in own.items()
        }
        origins = [owners[seat].origin if seat in owners else None for seat in range(max(own) + 1)]
        return {**saved, "people": origins}

    filled = [
        with_people(saved, own) if own else saved for saved, own in zip(games, seats, strict=True)
    ]
    return [first, *(one for one in named.values() if one is not first)], filled


def _own_seats(saved: object) -> dict[int, str]:
    """The names in the human seats that a game says were the exporter's."""
    players = optional(optional(saved, "record", dict[str, Any]()), "players", list[Any]())
    yours = optional(saved, "yours", list[Any]())
    try:
        return {
            seat: check_own_name(optional(player, "name", f"Player {seat + 1}"))
            for seat, player in enumerate(players[:6])
            if seat in yours and not optional(player, "bot", "")
        }
    except BadInput:
        return {}  # The game is then refused, or kept as nobody's.
