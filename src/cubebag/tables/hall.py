"""All of a server's tables. Those in use are in memory; the rest are only on disk."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cubebag import catalogue
from cubebag.tables import messages
from cubebag.tables.bots_turns import play_bots
from cubebag.tables.opening import Opening
from cubebag.tables.refusals import Failed, Missing
from cubebag.tables.store import Draft, Store
from cubebag.tables.table import CHANCE, Table
from cubebag.tables.thinkers import Thinkers

log = logging.getLogger(__name__)

IDLE_SECONDS = 60
FINISHED_SECONDS = 2


def new_id() -> str:
    """Unguessable, since knowing a table's id is what lets you watch it."""
    return secrets.token_urlsafe(12)


class Hall:
    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self.store = store
        self.thinkers = thinkers
        self.in_memory: dict[str, Table] = {}
        self._bots: dict[str, asyncio.Task[None]] = {}

    def open(self, opening: Opening) -> Table:
        draft = Draft(new_id(), 0, *opening)
        self.store.save(draft)
        return self.keep(draft)

    def keep(self, draft: Draft) -> Table:
        """Bring a table that is on disk to life."""
        table = self.in_memory[draft.id] = Table(draft, self.store, self._wake_bots)
        self._wake_bots(table)
        return table

    def find(self, table_id: str) -> Table:
        table = self.in_memory.get(table_id) or self.keep(self._load(table_id))
        table.last_used = time.monotonic()
        return table

    def delete(self, table: Table, holder: str | None) -> None:
        table.check_host(holder)
        if table.state.previous:
            with suppress(Missing):  # so that its players can start another rematch
                previous = self.find(table.state.previous)
                previous.amend(replace(previous.state, next=None))
        self.store.delete(table.id)
        del self.in_memory[table.id]
        if task := self._bots.pop(table.id, None):
            task.cancel()
        table.audience.dismiss()

    def held_by(self, holder: str, skip: int, most: int) -> list[dict[str, Any]]:
        """Summaries of one person's tables, latest first."""
        return [messages.summary(row, holder) for row in self.store.held_by(holder, skip, most)]

    async def run(self) -> None:
        """Wake the tables that were waiting on a bot, then keep memory tidy until cancelled."""
        try:
            for table_id in self.store.waiting_on_bots():
                try:
                    self.find(table_id)
                except (Failed, Missing):
                    continue
                await asyncio.sleep(0)
            while True:
                await asyncio.sleep(1)
                self.sweep(time.monotonic())
        finally:
            for task in self._bots.values():
                task.cancel()

    def sweep(self, now: float) -> None:
        for table in list(self.in_memory.values()):
            patience = FINISHED_SECONDS if table.game and table.game.over else IDLE_SECONDS
            busy = table.audience.watchers or table.id in self._bots
            if not busy and now - table.last_used > patience:
                del self.in_memory[table.id]

    def _load(self, table_id: str) -> Draft:
        try:
            if saved := self.store.load(table_id):
                game = catalogue.load(saved.record, CHANCE) if saved.record else None
                return Draft(saved.id, saved.revision, saved.state, game)
        except Exception as error:
            log.error("A saved table could not be read: %r", error)
            raise Failed("unreadable_table", "This table's saved game cannot be read.") from error
        raise Missing("no_such_table", "There is no such table. It may have been deleted.")

    def _wake_bots(self, table: Table) -> None:
        if table.id not in self._bots and table.bot_due:
            self._bots[table.id] = asyncio.create_task(self._play_bots(table))

    async def _play_bots(self, table: Table) -> None:
        try:
            await play_bots(table, self.thinkers)
        except Exception:
            log.exception("A table's bots stopped")
        finally:
            self._bots.pop(table.id, None)
