"""Someone who is watching a table live."""

import asyncio
from collections import deque
from collections.abc import Callable

BACKLOG = 32


class Watcher:
    """One connection's outbox. Posting never waits, so a stalled reader holds nobody up."""

    def __init__(self, catch_up: Callable[["Watcher"], list[str]]) -> None:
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
