"""Remove what nobody has touched for a long time. Devices' people and their results stay."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from cubebag.service.challenges.organisers import ids_in_class
from cubebag.service.refusals import Failed, Refusal
from cubebag.service.service import Service
from cubebag.service.tables.purpose import Round

log = logging.getLogger(__name__)

DAY = 24 * 3600
HOUR = 3600
AT_A_TIME = 20
"""Other tables get a turn after this many have been removed."""


async def keep_expiring(service: Service, days: float) -> None:
    """Remove old tables now, and then every hour until cancelled."""
    while True:
        try:
            await expire(service, service.clock() - days * DAY)
        except Failed as error:
            log.error("Old tables could not be removed: %s", error)
        await asyncio.sleep(max(1, min(HOUR, days * DAY)))


async def expire(service: Service, before: float) -> None:
    """Remove each table untouched since then. A challenge goes whole, or not at all."""
    store = service.store

    def is_idle(table_id: str) -> bool:
        table = service.in_memory.get(table_id)
        return not (table and table.watchers) and store.tables.is_untouched_since(table_id, before)

    def stands_alone(table_id: str) -> bool:
        row = store.tables.listed(table_id)
        return not (row and isinstance(row.details.purpose, Round))

    old = store.tables.untouched_since(before)
    for start in range(0, len(old), AT_A_TIME):
        some = old[start : start + AT_A_TIME]
        _remove(service, [id for id in some if is_idle(id) and stands_alone(id)])
        await asyncio.sleep(0)
    for latest in store.challenges.unchanged_since(before):
        with suppress(Refusal):  # The challenge may be damaged, or may have just been deleted.
            rounds, tables = ids_in_class(service, latest)
            if all(map(is_idle, tables)):
                _remove(service, tables, rounds)
        await asyncio.sleep(0)


def _remove(service: Service, tables: Sequence[str], rounds: Sequence[str] = ()) -> None:
    store = service.store
    with store.transaction():
        changed = [one for id in tables for one in store.tables.delete(id)]
        store.delete_class(rounds)
    for id in rounds:
        del service.leaderboards[id]
    service.reread(changed)
