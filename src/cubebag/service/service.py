"""The service holds all the tables. Those in use are in memory, and the rest only in the store."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from random import Random, SystemRandom

from cubebag.coach.reviews import Naming
from cubebag.core.game import Game
from cubebag.service.challenges.challenge import Challenge
from cubebag.service.challenges.leaderboard import Leaderboard
from cubebag.service.refusals import Failed, Missing
from cubebag.service.store.store import Store
from cubebag.service.tables import audience
from cubebag.service.tables.bots_turns import play_bots
from cubebag.service.tables.details import StoredTable, TableDetails
from cubebag.service.tables.purpose import Round
from cubebag.service.tables.sql import scoreline_of
from cubebag.service.tables.table import Change, Table
from cubebag.service.thinkers import ReviewJob, Think, one_at_a_time
from cubebag.service.tokens import random_name

log = logging.getLogger(__name__)

IDLE_SECONDS = 60
FINISHED_SECONDS = 2
SYSTEM = SystemRandom()


class Service:
    def __init__(
        self,
        store: Store,
        think: Think,
        rng: Random = SYSTEM,
        ids: Random = SYSTEM,
        clock: Callable[[], float] = time.time,
        think_in_background: Think | None = None,
    ) -> None:
        """`rng` deals and rolls.

        `ids` names tables, and anyone who knows a table's id can watch it.
        """
        self.store, self.think, self.rng, self._ids, self.clock = store, think, rng, ids, clock
        self.think_in_background = think_in_background or one_at_a_time(think)
        self.reviews: dict[tuple[str, Naming], ReviewJob] = {}
        """Reviews are kept by table, and by how each speaks of its players."""
        self.in_memory: dict[str, Table] = {}
        self.leaderboards: dict[str, Leaderboard] = {}
        self.on_go: Callable[[Table, str], None] = lambda table, holder: None
        """A front end can set this, to hear when the go passes to a holder from someone else."""
        self._bots: dict[str, asyncio.Task[None]] = {}

    def new(self, details: TableDetails, game: Game | None) -> StoredTable:
        return StoredTable(self.new_id(), 0, details, game, self.clock())

    def new_id(self) -> str:
        return random_name(self._ids, 12)

    def open(self, details: TableDetails, game: Game | None) -> Table:
        self.store.save_table(stored := self.new(details, game))
        return self.keep(stored)

    def keep(self, stored: StoredTable, is_new: bool = True) -> Table:
        """Bring a table that is in the store into memory. Only a new one's go is news."""
        table = self.in_memory[stored.id] = Table(stored, self.store, self.clock, self._show)
        if not is_new:
            table.awaited = table.waits_for
        self._show(table, "details")
        return table

    def find(self, table_id: str) -> Table:
        table = self.in_memory.get(table_id) or self.keep(
            self.store.tables.load(table_id, self.rng), is_new=False
        )
        table.last_used = time.monotonic()
        return table

    def leaderboard(self, challenge_id: str) -> Leaderboard:
        if challenge_id not in self.leaderboards:
            challenge, tables = self.store.challenges.load(challenge_id), self.store.tables
            rows = {
                id: row for id in tables.in_challenge(challenge_id) if (row := tables.listed(id))
            }
            self.leaderboards[challenge_id] = Leaderboard(challenge, rows)
        board = self.leaderboards[challenge_id]
        board.last_used = time.monotonic()
        return board

    @contextmanager
    def changing(self, *challenges: Challenge) -> Iterator[list[str]]:
        """Save challenges in one transaction with the block's writes, and then show it all.

        The block adds to the list the ids of the tables that it has changed or deleted.
        """
        changed: list[str] = []
        with self.store.transaction():
            yield changed
            for challenge in challenges:
                self.store.challenges.save(challenge, self.clock())
        for challenge in challenges:
            if board := self.leaderboards.get(challenge.id):
                board.take_up(challenge)
        self.reread(dict.fromkeys(changed))

    def change_details(
        self,
        all_details: Mapping[str, TableDetails],
        *challenges: Challenge,
        new: Sequence[StoredTable] = (),
    ) -> None:
        """Change challenges and their tables together, without bringing the tables into memory."""
        with self.changing(*challenges):
            for stored in new:
                self.store.save_table(stored)
            for table_id, details in all_details.items():
                self.store.tables.save_details(table_id, details)
        for table_id, details in all_details.items():
            if table := self.in_memory.get(table_id):
                table.take_up(details)
            elif board := self._leaderboard_of(details):
                board.update(table_id, details)

    def reread(self, table_ids: Iterable[str]) -> None:
        """Catch up with tables that were changed or deleted in the store, or whose people were."""
        for table_id in table_ids:
            boards = [board for board in self.leaderboards.values() if table_id in board.rows]
            if not boards and table_id not in self.in_memory:
                continue
            try:
                stored = self.store.tables.load(table_id, self.rng)
            except (Missing, Failed):
                self.drop(table_id)
                for board in boards:
                    board.remove(table_id)
                continue
            if table := self.in_memory.get(table_id):
                table.become(stored)
            else:
                self.keep(stored, is_new=False)

    def drop(self, table_id: str) -> None:
        """Forget a table that has left the store, stop its work, and tell its audience."""
        if task := self._bots.pop(table_id, None):
            task.cancel()
        if table := self.in_memory.pop(table_id, None):
            audience.tell(table, None)
        for key in [key for key in self.reviews if key[0] == table_id]:
            self.reviews.pop(key).task.cancel()

    async def run(self) -> None:
        """Wake the tables that were waiting on a bot, then keep memory tidy until cancelled."""
        try:
            for table_id in self.store.tables.waiting_on_bots():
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
        """Free what is idle from memory, and clear erased text that is still on the disk."""
        if self.store.log_needs_emptying:
            self.store.empty_log()
        for table in list(self.in_memory.values()):
            kept_for = FINISHED_SECONDS if table.game and table.game.over else IDLE_SECONDS
            if not (table.watchers or table.id in self._bots) and now - table.last_used > kept_for:
                del self.in_memory[table.id]
        for challenge_id, board in list(self.leaderboards.items()):
            if now - board.last_used > IDLE_SECONDS:
                del self.leaderboards[challenge_id]

    def _leaderboard_of(self, details: TableDetails) -> Leaderboard | None:
        purpose = details.purpose
        return self.leaderboards.get(purpose.challenge) if isinstance(purpose, Round) else None

    def _show(self, table: Table, change: Change) -> None:
        audience.show(table, change)
        self._pass_the_go(table)
        if board := self._leaderboard_of(table.details):
            board.update(table.id, table.details, scoreline_of(table.game))
        if table.id not in self._bots and table.bot_due:
            self._bots[table.id] = asyncio.create_task(self._play_bots(table))

    def _pass_the_go(self, table: Table) -> None:
        """A go that comes back after only bots' moves has not passed to anyone."""
        if not (waits_for := table.waits_for) or waits_for == table.awaited:
            return
        before, table.awaited = table.awaited, waits_for
        if len({seat.holder for seat in table.details.seats if seat.human}) > 1:
            for holder in waits_for - before:
                self.on_go(table, holder)

    async def _play_bots(self, table: Table) -> None:
        try:
            await play_bots(table, self.think)
        except Exception:
            log.exception("A table's bots stopped")
        finally:
            # A newer task may have taken this one's place.
            if self._bots.get(table.id) is asyncio.current_task():
                del self._bots[table.id]
