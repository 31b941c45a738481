"""Match a file's people with a device's own, by origin. No other device's people are reached."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from cubebag.service.caller import Caller
from cubebag.service.people.devices import blank_first_person, merge, welcome
from cubebag.service.people.person import Person


class Arrivals:
    """This puts a file's people on the caller's device, and then says who each origin is there."""

    def __init__(self, caller: Caller, listed: Sequence[Person], restore: Collection[str]) -> None:
        self._caller, store = caller, caller.service.store
        self.removed: list[Person] = []
        """These people were taken off this device, and have not been asked back."""
        self._ids = {origin: one.id for one in caller.people for origin in one.origins}
        gone, changed = store.people.removed_from(caller.device), list[str]()
        with store.transaction():
            for place, person in enumerate(listed):
                if here := [id for origin, id in self._ids.items() if origin in person.origins]:
                    changed += self._update(person, here)
                elif person.origins & gone and person.origins.isdisjoint(restore):
                    self.removed.append(person)
                else:
                    self._add(person, blank_first_person(caller) if place == 0 else None)
        caller.service.reread(changed)
        self._removed = {origin for one in self.removed for origin in one.origins}

    def id_of(self, origin: str | None) -> str | None:
        """Give the id of the person with this origin.

        Other requests run during an import, so they may have gone.
        """
        id, people = self._ids.get(origin or ""), self._caller.service.store.people
        return id if id and self._caller.device in people.devices_of(id) else None

    def was_removed(self, origin: str | None) -> bool:
        return origin in self._removed

    def _add(self, person: Person, blank: Person | None) -> None:
        """Add a person.

        A blank person's own origin is dropped, since elsewhere it may be someone else's.
        """
        if blank:
            self._ids = {origin: id for origin, id in self._ids.items() if id != blank.id}
            self._keep(replace(person, id=blank.id, aids={**blank.aids, **person.aids}))
        else:
            self._caller.count_new_person()
            self._keep(replace(person, id=self._caller.service.new_id()))

    def _update(self, person: Person, here: Sequence[str]) -> list[str]:
        """Update the people who match, and give the changed tables' ids.

        Several match if another device merged them.
        """
        store, changed = self._caller.service.store, []
        first, *twins = dict.fromkeys(here)
        for twin in twins:
            changed = merge(store, store.people.load(first), store.people.load(twin))
        ours = store.people.load(first)
        if (joined := ours.joined_with(person)) != ours or twins:
            self._keep(joined)
        return changed

    def _keep(self, person: Person) -> None:
        welcome(self._caller, person)
        self._ids |= dict.fromkeys(person.origins, person.id)
