"""All the tables. Those in use are in memory; the rest are only in the store."""

import asyncio
import logging
import time
from base64 import urlsafe_b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random, SystemRandom

from cubebag.core.game import Game
from cubebag.service import watching
from cubebag.service.bots_turns import play_bots
from cubebag.service.leaderboard import Leaderboard
from cubebag.service.thinking import ReviewJob, Think
from cubebag.tables.challenge import Challenge
from cubebag.tables.refusals import Failed, Missing
from cubebag.tables.state import TableState
from cubebag.tables.store import Store, StoredTable, standing_of
from cubebag.tables.table import Change, Table
from cubebag.tables.tokens import holder_of, is_key, new_token

log = logging.getLogger(__name__)

IDLE_SECONDS = 60
FINISHED_SECONDS = 2
SYSTEM = SystemRandom()


class Service:
    def __init__(self, store: Store, think: Think, rng: Random = SYSTEM, ids: Random = SYSTEM):
        """`rng` deals and rolls. Knowing one of the `ids` is what lets you watch its table."""
        self.store, self.think, self.rng, self._ids = store, think, rng, ids
        self.reviews: dict[str, ReviewJob] = {}
        self.in_memory: dict[str, Table] = {}
        self.leaderboards: dict[str, Leaderboard] = {}
        self._bots: dict[str, asyncio.Task[None]] = {}

    def new(self, state: TableState, game: Game | None) -> StoredTable:
        return StoredTable(self.new_id(), 0, state, game)

    def new_id(self) -> str:
        return urlsafe_b64encode(self._ids.randbytes(12)).decode()

    def open(self, state: TableState, game: Game | None) -> Table:
        self.store.save(stored := self.new(state, game))
        return self.keep(stored)

    def keep(self, stored: StoredTable) -> Table:
        """Bring a table that is in the store to life."""
        table = self.in_memory[stored.id] = Table(stored, self.store, self._show)
        self._show(table, "state")
        return table

    def find(self, table_id: str) -> Table:
        table = self.in_memory.get(table_id) or self.keep(self.store.load(table_id, self.rng))
        table.last_used = time.monotonic()
        return table

    def leaderboard(self, challenge_id: str) -> Leaderboard:
        if challenge_id not in self.leaderboards:
            challenge = self.store.challenge(challenge_id)
            tables = self.store.played_for(challenge_id)
            self.leaderboards[challenge_id] = Leaderboard(challenge, tables)
        board = self.leaderboards[challenge_id]
        board.last_used = time.monotonic()
        return board

    def restate(
        self,
        states: Mapping[str, TableState],
        *challenges: Challenge,
        new: Sequence[StoredTable] = (),
    ) -> None:
        """Change challenges and their tables together, without bringing those to life."""
        self.store.save(*new, states=states, challenges=challenges)
        for challenge in challenges:
            if board := self.leaderboards.get(challenge.id):
                board.challenge = challenge
        for table_id, state in states.items():
            if table := self.in_memory.get(table_id):
                table.take_up(state)
            elif board := self._leaderboard_of(state):
                board.update(table_id, state)

    def drop(self, table_id: str) -> None:
        """Of a table that has left the store."""
        if task := self._bots.pop(table_id, None):
            task.cancel()
        if table := self.in_memory.pop(table_id, None):
            watching.tell(table, None)
        self.reviews.pop(table_id, None)

    def delete(self, table_id: str) -> None:
        row = self.store.listed(table_id)
        self.store.delete(table_id)
        self.drop(table_id)
        for board in self.leaderboards.values():
            board.remove(table_id)
        if row and row.state.previous:
            with suppress(Failed, Missing):  # so that its players can start another rematch
                previous = self.find(row.state.previous)
                previous.save_state(replace(previous.state, next=None))

    async def run(self) -> None:
        """Wake the tables that were waiting on a bot, then keep memory tidy until cancelled."""
        try:
            for table_id in self.store.waiting_on_bots():
                with suppress(Failed, Missing):
                    self.find(table_id)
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
            if not (table.watchers or table.id in self._bots) and now - table.last_used > patience:
                del self.in_memory[table.id]
        for challenge_id, board in list(self.leaderboards.items()):
            if now - board.last_used > IDLE_SECONDS:
                del self.leaderboards[challenge_id]

    def _leaderboard_of(self, state: TableState) -> Leaderboard | None:
        return self.leaderboards.get(state.entry.challenge) if state.entry else None

    def _show(self, table: Table, change: Change) -> None:
        watching.show(table, change)
        if board := self._leaderboard_of(table.state):
            board.update(table.id, table.state, standing_of(table.game))
        if table.id not in self._bots and table.bot_due:
            self._bots[table.id] = asyncio.create_task(self._play_bots(table))

    async def _play_bots(self, table: Table) -> None:
        try:
            await play_bots(table, self.think)
        except Exception:
            log.exception("A table's bots stopped")
        finally:
            if self._bots.get(table.id) is asyncio.current_task():  # or it has a successor
                del self._bots[table.id]


@dataclass
class Caller:
    """Whoever asks for an operation. A front end that has limits counts what they use."""

    service: Service
    token: str | None
    owns_the_store: bool = field(default=False, kw_only=True)
    """If so, no record is a secret from them."""

    @cached_property
    def holder(self) -> str | None:
        return holder_of(self.token) if self.token else None

    def new_seat(self) -> tuple[str, str]:
        """Its token and holder. A browser keeps its own key."""
        token = self.token if self.token and is_key(self.token) else new_token()
        return token, holder_of(token)

    def count_new_table(self) -> None: ...

    def count_advice(self, times: float = 1) -> None: ...

    def count_entries(self, entries: object) -> None: ...

    def count_guess(self, wrong: bool) -> None:
        """At a challenge's code. Past the limit, even a right one is refused."""
