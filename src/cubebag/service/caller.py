"""A caller is whoever asks for an operation."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeVar

from cubebag.service.people.person import Person
from cubebag.service.refusals import Missing
from cubebag.service.service import Service
from cubebag.service.tokens import hash_of, is_key, new_key, new_token

T = TypeVar("T")

RESULTS_A_HINT = 10_000
"""Reading this many results is about as much work as a hint."""


@dataclass
class Caller:
    """A caller is a device, known by its token. A front end that has limits counts what it uses."""

    service: Service
    token: str | None
    owns_the_store: bool = field(default=False, kw_only=True)
    """If this is true, the caller has the whole database, so no record is a secret from them."""

    @cached_property
    def device(self) -> str:
        """Give the token's hash. With no token it is empty, and nothing is stored under that."""
        return hash_of(self.token) if self.token else ""

    @property
    def holders(self) -> frozenset[str]:
        """Give all that the caller may act as at a table: their device, and each of its people."""
        return self.service.store.people.holders_of(self.device or None)

    @property
    def people(self) -> list[Person]:
        return self.service.store.people.on(self.device)

    def person(self, id: str) -> Person:
        for person in self.people:
            if person.id == id:
                return person
        raise Missing("no_such_person", "That person is not on this device.")

    def person_or_first(self, id: str | None) -> str | None:
        """Give the id of the person asked for, or else of the first.

        A newcomer's device has nobody.
        """
        if id is not None:
            return self.person(id).id
        return next((person.id for person in self.people), None)

    def for_a_new_seat(self, names_a_person: bool = False) -> Self:
        """Give the caller whose token will hold a new seat.

        A key serves again, as does a token that seats one of its people. Any other is replaced.
        """
        if self.token and (names_a_person or is_key(self.token)):
            return self
        return replace(self, token=new_token())

    def for_keeping_people(self) -> Self:
        """Give the caller whose token will keep people.

        A token that has people, or is a key, goes on serving. Anyone else is given a new key.
        """
        if self.token and (is_key(self.token) or self.people):
            return self
        return replace(self, token=new_key())

    async def think(self, work: Callable[..., T], *arguments: object) -> T:
        """Do work that only this caller wants. A front end may stop it if they leave."""
        return await self.service.think(work, *arguments)

    async def think_in_background(self, work: Callable[..., T], *arguments: object) -> T:
        """Do work as `think` does, but let bots' moves and hints go first."""
        return await self.service.think_in_background(work, *arguments)

    def count_new_table(self) -> None: ...

    def count_imported_game(self) -> None: ...

    def count_new_person(self) -> None: ...

    def count_new_results(self) -> None: ...

    def count_work(self, times: float = 1) -> None:
        """Charge for work done without `think`, which charges by itself. A hint is the unit."""

    def count_reading(self, results: int) -> None:
        self.count_work(results / RESULTS_A_HINT)

    def count_entries(self, entries: object) -> None: ...

    def count_guess(self, wrong: bool) -> None:
        """Charge for a guess at a challenge's code. Past the limit, even a right one is refused."""
