"""Keep those who watch a table up to date."""

import asyncio
import time
from collections.abc import Mapping

from cubebag.service.tables.snapshot import presence, snapshot, you
from cubebag.service.tables.table import Change, Table, Watcher

CHECKED_IN_SECONDS = 4


def admit(table: Table, watcher: Watcher) -> None:
    """Tell a new watcher, or one who has fallen behind, how things stand."""
    if device := table.watchers.setdefault(watcher, None):
        watcher(you(table.details, table.holders_of(device)))
    watcher(snapshot(table))


def identify(table: Table, watcher: Watcher, device: str) -> None:
    table.watchers[watcher] = device
    watcher(you(table.details, table.holders_of(device)))
    _tell_presence(table)


def set_looking(table: Table, watcher: Watcher, looking: bool) -> None:
    if looking:
        table.looking_away.discard(watcher)
    else:
        table.looking_away.add(watcher)


def check_in(table: Table, device: str) -> None:
    def visitor(message: object) -> None:
        """Drop the message, since a client that has no socket asks for the news itself."""

    arrives = device not in table.watchers.values()
    table.watchers[visitor] = device
    asyncio.get_running_loop().call_later(CHECKED_IN_SECONDS, release, table, visitor)
    if arrives:
        _tell_presence(table)


def release(table: Table, watcher: Watcher) -> None:
    table.last_used = time.monotonic()
    table.looking_away.discard(watcher)
    if (device := table.watchers.pop(watcher, None)) and device not in table.watchers.values():
        _tell_presence(table)


def show(table: Table, change: Change) -> None:
    if table.watchers:
        tell(table, snapshot(table))
    for watcher, device in table.watchers.items():
        if change == "revision" and device:
            watcher(you(table.details, table.holders_of(device)))


def tell(table: Table, message: Mapping[str, object] | None) -> None:
    for watcher in table.watchers:
        watcher(message)


def _tell_presence(table: Table) -> None:
    tell(table, presence(table))
