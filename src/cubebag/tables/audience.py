"""Those who are watching a table live, and keeping them up to date."""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from cubebag.tables import messages

if TYPE_CHECKING:
    from cubebag.tables.table import Table

BACKLOG = 32


class Watcher:
    """One connection's outbox. Posting never waits, so a stalled reader holds nobody up."""

    def __init__(self, catch_up: Callable[[Watcher], list[str]]) -> None:
        self.holder: str | None = None
        self._catch_up = catch_up
        self._outbox: deque[str | None] = deque()
        self._posted = asyncio.Event()

    def post(self, message: str | None) -> None:
        """Queue a message. None says that there will be no more."""
        if message is not None and len(self._outbox) >= BACKLOG:
            # Messages are snapshots, so the present ones stand for all that were missed.
            self._outbox = deque(self._catch_up(self))
        else:
            self._outbox.append(message)
        self._posted.set()

    async def next(self) -> str | None:
        while not self._outbox:
            self._posted.clear()
            await self._posted.wait()
        return self._outbox.popleft()


class Audience:
    def __init__(self, table: Table) -> None:
        self.watchers: set[Watcher] = set()
        self._table = table
        self._snapshot: str | None = None

    def snapshot(self) -> str:
        """The table as JSON, serialised once however many read it."""
        if self._snapshot is None:
            self._snapshot = messages.snapshot(self._table, self._table.game)
        return self._snapshot

    @property
    def present(self) -> list[int]:
        """The seats whose holders are connected."""
        here = self._holders()
        return [n for n, seat in enumerate(self._table.state.seats) if seat.holder in here]

    @property
    def onlookers(self) -> int:
        return len(self._holders() - {seat.holder for seat in self._table.state.seats})

    def admit(self) -> Watcher:
        watcher = Watcher(self._catch_up)
        self.watchers.add(watcher)
        watcher.post(self.snapshot())
        return watcher

    def identify(self, watcher: Watcher, holder: str) -> None:
        watcher.holder = holder
        watcher.post(messages.you(self._table.state, holder))
        self._tell_presence()

    def release(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self._table.last_used = time.monotonic()
        if watcher.holder:
            self._tell_presence()

    def tell_snapshot(self) -> None:
        self._snapshot = None
        for watcher in self.watchers:
            watcher.post(self.snapshot())

    def tell_seats(self) -> None:
        for watcher in self.watchers:
            if watcher.holder:
                watcher.post(messages.you(self._table.state, watcher.holder))
        self._tell_presence()

    def dismiss(self) -> None:
        for watcher in self.watchers:
            watcher.post(None)

    def _tell_presence(self) -> None:
        self._snapshot = None
        message = messages.presence(self._table)
        for watcher in self.watchers:
            watcher.post(message)

    def _holders(self) -> set[str]:
        return {watcher.holder for watcher in self.watchers if watcher.holder}

    def _catch_up(self, watcher: Watcher) -> list[str]:
        who = [messages.you(self._table.state, watcher.holder)] if watcher.holder else []
        return [*who, self.snapshot()]
