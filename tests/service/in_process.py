"""The service in the test's own process, for tests that pin its routes' statuses and shapes."""

import time
from contextlib import contextmanager

import httpx
from anyio.from_thread import start_blocking_portal

from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.thinkers import think_here
from cubebag.web.addresses import Addresses
from cubebag.web.app import create_app
from cubebag.web.context import ServerParts
from cubebag.web.limits import Limits, Meters
from cubebag.web.passphrase import Passphrase
from tests.service.devices import NOON


def clock_from_noon():
    """A clock that starts at the same noon in every run, so that today's deal never changes."""
    started = time.monotonic()
    return lambda: NOON + time.monotonic() - started


class InProcess(httpx.BaseTransport):
    """Hands each request to the application, on the event loop where its bots run."""

    def __init__(self, portal, limits, passphrase):
        self._portal = portal
        self.service = service = portal.call(
            lambda: Service(Store(":memory:"), think_here, clock=clock_from_noon())
        )
        meters = Meters(limits)
        asked = passphrase and Passphrase(passphrase, service.store, meters)
        app = create_app(ServerParts(service, Addresses(8216), meters, passphrase=asked))
        self._app = httpx.ASGITransport(app)

    def handle_request(self, request):
        return self._portal.call(self._answer, request)

    async def _answer(self, request):
        answer = await self._app.handle_async_request(request)
        return httpx.Response(
            answer.status_code, headers=answer.headers, content=await answer.aread()
        )

    def client(self):
        return httpx.Client(base_url="http://127.0.0.1:8216/api", transport=self, trust_env=False)


@contextmanager
def in_process(limits=None, passphrase=None):
    with start_blocking_portal() as portal:
        yield InProcess(portal, limits or Limits.lifted(), passphrase)
