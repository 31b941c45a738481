"""Keep the database in a browser's storage, which other tabs write to as well.

The store is in memory. No answer leaves until the storage has the changes that it tells of. If the
storage is full, or another tab wrote first, the store goes back to what is stored.
"""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from inspect import isawaitable
from typing import Any, Protocol, TypeVar

from cubebag.core.errors import BadInput
from cubebag.service.refusals import Failed, Missing
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.tables import audience
from cubebag.service.tables.table import Table, Watcher
from cubebag.service.thinkers import Think
from cubebag.service.tokens import hash_of
from cubebag.site.calls import KEY

T = TypeVar("T")
FULL = (
    "This browser could not store that, so nothing has changed. "
    "Make room on the device, or export your games and delete some."
)
UNREADABLE = (
    "The games in this browser cannot be opened: they are damaged, or a newer cubebag saved them. "
    "Close cubebag’s other tabs, and reload. Failing that, clear this site’s data to start afresh."
)
RETRY_SECONDS = 2


class Storage(Protocol):
    async def news(self) -> bytes | None:
        """Give the stored database, unless it is the one that this tab last read or wrote."""

    async def write(self, image: bytes) -> bool:
        """Store the database, or give False if another tab has written since.

        With no room, raise `OSError`.
        """


class Keeper:
    def __init__(self, storage: Storage, think: Think, post: Callable[[object], None]) -> None:
        self._storage, self._think, self._post = storage, think, post
        self._store = Store(":memory:")
        self.service = Service(self._store, self._think_then_catch_up)
        self._image, self._changes = self._store.image(), self._store.changes
        """These are the stored bytes, and the store's count of changes when it held just those."""
        self._lock = asyncio.Lock()
        self._watchers: dict[int, tuple[str, Watcher]] = {}
        self._held: list[object] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._setbacks = 0
        """This counts the times that changes have been undone."""
        self._full = self._unreadable = False

    async def do(self, work: Callable[[], Any]) -> Any:
        """Do some work on the latest games, again if need be, until its changes are stored."""
        refusals = 0
        while True:
            async with self._lock:
                await self._catch_up()
                answer, setbacks = work(), self._setbacks
                waits = isawaitable(answer)
                if not waits:
                    await self._save()
            if waits:
                answer = await answer
                async with self._lock:
                    await self._save()
            if setbacks == self._setbacks:
                return answer
            # The first refusal may have been of a bot's move, and not of this work.
            refusals += self._full
            if refusals > 1:
                raise Failed("write_failed", FULL)

    def watch(self, number: int, table_id: str) -> None:
        def watcher(message: Mapping[str, object] | None) -> None:
            if not self._held:
                self.refresh()
            self._held.append({"watch": number, "message": message})

        self._watchers[number] = table_id, watcher
        self.refresh()

    def unwatch(self, number: int) -> None:
        table_id, watcher = self._watchers.pop(number, ("", None))
        if watcher and (table := self.service.in_memory.get(table_id)):
            audience.release(table, watcher)

    def refresh(self) -> None:
        """Arrange to store what the bots have done, and to show what other tabs have done."""
        if self._watchers:
            self._tasks.add(task := asyncio.ensure_future(self._refresh()))
            task.add_done_callback(self._tasks.discard)

    async def _think_then_catch_up(self, work: Callable[..., T], *arguments: object) -> T:
        """Think, and then read what other tabs have stored meanwhile.

        Without that, a bot's move would always be stored too late while another tab is playing.
        """

        async def catch_up() -> None:
            async with self._lock:
                await self._catch_up()

        result = await self._think(work, *arguments)
        # Catching up may cancel the bot that is thinking, and must still finish.
        await asyncio.shield(catch_up())
        return result

    async def _refresh(self) -> None:
        try:
            async with self._lock:
                await self._catch_up()
                setbacks = self._setbacks
                await self._save()
        except Failed as error:
            return self._post({"trouble": str(error)})
        if setbacks != self._setbacks:
            return self._post({"trouble": FULL}) if self._full else self.refresh()
        return None

    async def _save(self) -> None:
        held, self._held, changes = self._held, [], self._store.changes
        if changes != self._changes:
            image, was_full = self._store.image(), self._full
            try:
                written, self._full = await self._storage.write(image), False
            except OSError:
                written, self._full = False, True
                asyncio.get_running_loop().call_later(RETRY_SECONDS, self.refresh)
            if not written:
                return self._go_back_to(self._image)
            self._image, self._changes = image, changes
            if was_full:
                held.append({"trouble": ""})
        for message in held:
            self._post(message)
        return None

    async def _catch_up(self) -> None:
        if image := await self._storage.news():
            self._go_back_to(image)
            if self._store.was_upgraded and not self._unreadable:
                await self._keep_upgrade()
        if self._unreadable:
            raise Failed("unreadable_store", UNREADABLE)
        for number, (table_id, watcher) in list(self._watchers.items()):
            try:
                table = self.service.find(table_id)
            except (Missing, Failed):
                del self._watchers[number]
                self._post({"watch": number, "message": None})
                continue
            if watcher not in table.watchers:
                table.watchers[watcher] = hash_of(KEY)
                audience.admit(table, watcher)

    async def _keep_upgrade(self) -> None:
        """Store games that have just been upgraded.

        With no room, the next visit upgrades them again.
        """
        self._image = self._store.image()
        with suppress(OSError):
            await self._storage.write(self._image)

    def _go_back_to(self, image: bytes) -> None:
        """Restore stored bytes.

        Tables that they leave unchanged carry on, so their bots lose no time.
        """
        self._setbacks += self._store.changes != self._changes
        try:
            self._store.restore(image)
            self._unreadable = False
        except BadInput:
            self._unreadable = True  # Nothing is written over a database that cannot be read.
        self._image, self._changes, self._held = image, self._store.changes, []
        for table in list(self.service.in_memory.values()):
            # The watchers may have missed something, so they are told afresh.
            table.watchers.clear()
            if not self._is_stored(table):
                self.service.drop(table.id)

    def _is_stored(self, table: Table) -> bool:
        with suppress(Missing, Failed):
            _, revision, state, game, _ = self._store.tables.load(table.id, self.service.rng)
            ours = table.revision, table.details.dumps(), table.game and table.game.steps
            return ours == (revision, state.dumps(), game and game.steps)
        return False
