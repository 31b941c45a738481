"""Keeping those who watch a table up to date."""

import asyncio
import time
from collections.abc import Mapping

from cubebag.tables.snapshot import after_move, presence, snapshot, you
from cubebag.tables.table import Change, Table, Watcher

CHECKED_IN_SECONDS = 4


def admit(table: Table, watcher: Watcher) -> None:
    """Tell a new watcher, or one who has fallen behind, how things stand."""
    if holder := table.watchers.setdefault(watcher, None):
        watcher(you(table.state, holder))
    watcher(snapshot(table))


def identify(table: Table, watcher: Watcher, holder: str) -> None:
    table.watchers[watcher] = holder
    watcher(you(table.state, holder))
    _tell_presence(table)


def check_in(table: Table, holder: str) -> None:
    def visitor(message: object) -> None:
        """It asks for the news itself."""

    arrives = holder not in table.watchers.values()
    table.watchers[visitor] = holder
    asyncio.get_running_loop().call_later(CHECKED_IN_SECONDS, release, table, visitor)
    if arrives:
        _tell_presence(table)


def release(table: Table, watcher: Watcher) -> None:
    table.last_used = time.monotonic()
    if (holder := table.watchers.pop(watcher, None)) and holder not in table.watchers.values():
        _tell_presence(table)


def show(table: Table, change: Change) -> None:
    before, table.shown = table.shown, None
    if table.watchers:
        table.shown = after_move(before, table) if before and change == "move" else snapshot(table)
        tell(table, table.shown)
    for watcher, holder in table.watchers.items():
        if change == "revision" and holder:
            watcher(you(table.state, holder))


def tell(table: Table, message: Mapping[str, object] | None) -> None:
    for watcher in table.watchers:
        watcher(message)


def _tell_presence(table: Table) -> None:
    table.shown = None  # out of date
    tell(table, presence(table))
