"""Limits say how much a server will take. The defaults suit a games club behind one address."""

import asyncio
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from typing import Self
from weakref import WeakValueDictionary

from cubebag.core import records
from cubebag.core.errors import BadInput, quoted, unknown
from cubebag.service.refusals import Refusal
from cubebag.service.thinkers import Think

UNLIMITED = 10**12
JOBS_EACH = 2
"""Only this many of one address's jobs can be ahead of someone else's."""


class TooMuch(Refusal):
    """A limit on rate, tables or connections has been reached."""


class TooBig(Refusal):
    """The request's body is over the limit."""


class TooSlow(Refusal):
    """The request's body did not arrive in time."""


@dataclass(frozen=True)
class Limits:
    body_bytes: int = records.MOST_BYTES
    tables: int = 100_000
    results: int = 1_000_000
    connections: int = 4000
    uploads: int = 32
    # The limits from here on are for each address.
    connections_each: int = 1000
    requests_a_minute: int = 12_000
    advice_a_minute: int = 600
    tables_an_hour: int = 2000
    imports_an_hour: int = 10_000
    people_an_hour: int = 2000
    wrong_codes_a_minute: int = 60
    wrong_passphrases_an_hour: int = 20

    @classmethod
    def lifted(cls) -> Self:
        kept = ("body_bytes", "wrong_passphrases_an_hour")
        return cls(**{limit.name: UNLIMITED for limit in fields(cls) if limit.name not in kept})

    def changed(self, texts: Iterable[str]) -> Self:
        """Give these limits with typed `NAME=N` pairs applied."""
        names, limits = [limit.name for limit in fields(self)], self
        for text in texts:
            name, _, number = text.partition("=")
            name = name.replace("-", "_")
            if name not in names:
                raise BadInput(unknown("limit", name, names))
            if not number.isdecimal() or len(number) > 12 or not int(number):
                raise BadInput(f"The limit {name} must be a number from 1, not {quoted(number)}.")
            limits = replace(limits, **{name: int(number)})
        return limits


class Rate:
    """A rate allows each address so many in a period, which may all come in one burst."""

    def __init__(self, what: str, most: int, period: str, seconds: float) -> None:
        self._refusal = f"Too many {what}: the limit is {most:,} {period}. Wait, and try again."
        self._cost = seconds / most
        self._seconds = seconds
        self._paid_by: dict[str, float] = {}
        self._tidy_at = 0.0

    def spend(self, address: str, times: float = 1) -> None:
        """Heavy work counts several times. It is let through on credit, and delays what follows."""
        owed = self._paid_by.get(address, 0) - time.monotonic()
        if owed > self._seconds - self._cost / 2:  # Allowing half a cost more absorbs rounding.
            raise TooMuch("rate_limit", self._refusal)
        self.adjust(address, times)

    def adjust(self, address: str, times: float) -> None:
        """Count work that is already done, or with a negative number give some back."""
        now = time.monotonic()
        self._paid_by[address] = max(self._paid_by.get(address, now), now) + times * self._cost
        if now > self._tidy_at:
            self._paid_by = {who: due for who, due in self._paid_by.items() if due > now}
            self._tidy_at = now + 60


class Meters:
    """Meters count what has been used of the limits."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.requests = Rate("requests", limits.requests_a_minute, "a minute", 60)
        self.advice = Rate("hints, reviews and estimates", limits.advice_a_minute, "a minute", 60)
        self.codes = Rate("wrong codes", limits.wrong_codes_a_minute, "a minute", 60)
        self.passphrases = Rate(
            "wrong passphrases", limits.wrong_passphrases_an_hour, "an hour", 3600
        )
        self.people = Rate("new people", limits.people_an_hour, "an hour", 3600)
        self.tables = Rate("new tables", limits.tables_an_hour, "an hour", 3600)
        self.imports = Rate("imported games", limits.imports_an_hour, "an hour", 3600)
        self._turns = WeakValueDictionary[tuple[str, Think], asyncio.Semaphore]()
        self._connections: dict[str, int] = {}
        self._total = 0
        self._uploads = 0

    def turn(self, address: str, think: Think) -> asyncio.Semaphore:
        """An address's further jobs wait here, outside the queue that everyone shares."""
        return self._turns.setdefault((address, think), asyncio.Semaphore(JOBS_EACH))

    def check_tables(self, stored: int) -> None:
        if stored >= self.limits.tables:
            raise TooMuch(
                "table_limit",
                f"This server is full: it keeps {self.limits.tables:,} tables. Delete an old game.",
            )

    def check_results(self, stored: int) -> None:
        """Refuse an import that has too many results.

        A game that ends here always gets its result.
        """
        if stored >= self.limits.results:
            raise TooMuch(
                "result_limit", f"This server is full: it keeps {self.limits.results:,} results."
            )

    @contextmanager
    def upload(self) -> Iterator[None]:
        if self._uploads >= self.limits.uploads:
            raise TooMuch("upload_limit", "Too many files are arriving at once. Try again.")
        self._uploads += 1
        try:
            yield
        finally:
            self._uploads -= 1

    def connect(self, address: str) -> None:
        theirs = self._connections.get(address, 0)
        if self._total >= self.limits.connections or theirs >= self.limits.connections_each:
            raise TooMuch("connection_limit", "Too many pages are connected to this server.")
        self._connections[address] = theirs + 1
        self._total += 1

    def disconnect(self, address: str) -> None:
        self._total -= 1
        if theirs := self._connections.pop(address) - 1:
            self._connections[address] = theirs
