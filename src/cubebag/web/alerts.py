"""Alert a person when it becomes their go and they are not looking. No move waits for an alert."""

import asyncio
import json
import logging
from importlib import import_module
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from cubebag.core.errors import BadInput
from cubebag.service.refusals import NotAllowed
from cubebag.service.service import Service
from cubebag.service.store.server_rows import Subscription
from cubebag.service.tables.table import Table
from cubebag.web.push_hosts import PushHosts

if TYPE_CHECKING:
    from cubebag.web.push import Pusher

log = logging.getLogger(__name__)

GRACE_SECONDS = 2.0
"""An alert waits this long, since its person's page may be on its way to the table."""
MOST_POSTS = 50
"""This many alerts may be on their way at once. The rest wait their turn."""
EXPIRED = (404, 410)


class Alerts:
    def __init__(self, service: Service, hosts: PushHosts, public_url: str | None = None) -> None:
        self._service, self._hosts, self._rows = service, hosts, service.store.server
        self._contact = f"https://{urlsplit(public_url or '').hostname or 'localhost'}"
        self._pusher: Pusher | None = None
        self._due: dict[tuple[str, str], asyncio.TimerHandle] = {}
        self._posts: set[asyncio.Task[None]] = set()
        self._posting = asyncio.Semaphore(MOST_POSTS)
        service.on_go = self._go_passed

    async def public_key(self) -> str:
        return (await self._ready()).public_key

    async def subscribe(self, device: str, person: str, subscription: Subscription) -> None:
        if not self._hosts.origin_of(subscription.endpoint):
            raise NotAllowed(
                "unknown_push_service",
                "This server does not know this browser’s service for alerts, so it sends it none.",
            )
        try:
            (await self._ready()).encrypt("", subscription)
        except ValueError:
            raise BadInput("Those are not the keys of a push subscription.") from None
        self._rows.subscribe(device, person, subscription)

    async def _ready(self) -> "Pusher":
        """Load the libraries in a thread, since they are slow enough to hold up a move."""
        if not self._pusher:
            push = await asyncio.to_thread(import_module, "cubebag.web.push")
            keys = self._rows.secret("push", push.new_keys)
            self._pusher = await asyncio.to_thread(push.Pusher, keys, self._contact)
        assert self._pusher
        return self._pusher

    def _go_passed(self, table: Table, holder: str) -> None:
        if earlier := self._due.get((table.id, holder)):
            earlier.cancel()
        later = asyncio.get_running_loop().call_later
        self._due[table.id, holder] = later(GRACE_SECONDS, self._alert, table, holder)

    def _alert(self, table: Table, holder: str) -> None:
        del self._due[table.id, holder]
        still_here = self._service.in_memory.get(table.id) is table
        if not still_here or holder not in table.waits_for or table.is_seen_by(holder):
            return
        text = json.dumps({"table": table.id, "says": f"It’s your go in {table.game_type.title}."})
        for subscription in self._rows.subscriptions(holder):
            self._posts.add(post := asyncio.create_task(self._post(text, subscription)))
            post.add_done_callback(self._posts.discard)

    async def _post(self, text: str, to: Subscription) -> None:
        """Post an alert, with no retry. The log gets only the host, as an endpoint is secret."""
        # The owner may have stopped allowing this host since the subscription was made.
        if not (origin := self._hosts.origin_of(to.endpoint)):
            return
        try:
            async with self._posting:
                status = await (await self._ready()).post(text, to, origin)
            if status in EXPIRED:
                self._rows.forget_endpoint(to.endpoint)
            elif status is None or not 200 <= status < 300:
                log.warning("An alert was lost: %s answered %s.", origin, status or "nothing")
        except Exception as error:
            log.error("An alert to %s failed with %s.", origin, type(error).__name__)
