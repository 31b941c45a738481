"""Keeping those who watch a table up to date."""

import asyncio
import time
from collections.abc import Mapping

from cubebag.tables.snapshot import presence, snapshot, you
from cubebag.tables.table import Table, Watcher

CHECKED_IN_SECONDS = 4


def admit(table: Table, watcher: Watcher) -> None:
    """Tell a new watcher, or one who has fallen behind, how things stand."""
    if holder := table.watchers.setdefault(watcher, None):
        watcher(you(table.state, holder))
    watcher(snapshot(table))


def identify(table: Table, watcher: Watcher, holder: str) -> None:
    table.watchers[watcher] = holder
    watcher(you(table.state, holder))
    tell(table, presence(table))


def check_in(table: Table, holder: str) -> None:
    def visitor(message: object) -> None:
        """It asks for the news itself."""

    arrives = holder not in table.watchers.values()
    table.watchers[visitor] = holder
    asyncio.get_running_loop().call_later(CHECKED_IN_SECONDS, release, table, visitor)
    if arrives:
        tell(table, presence(table))


def release(table: Table, watcher: Watcher) -> None:
    table.last_used = time.monotonic()
    if (holder := table.watchers.pop(watcher, None)) and holder not in table.watchers.values():
        tell(table, presence(table))


def show(table: Table, reseated: bool) -> None:
    if table.watchers:
        tell(table, snapshot(table))
    for watcher, holder in table.watchers.items():
        if reseated and holder:
            watcher(you(table.state, holder))


def tell(table: Table, message: Mapping[str, object] | None) -> None:
    for watcher in table.watchers:
        watcher(message)
