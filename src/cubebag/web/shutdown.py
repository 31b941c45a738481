"""End the requests that are still waiting when the server stops.

uvicorn would cancel them, and print a traceback for each.
"""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cubebag.service.refusals import Failed
from cubebag.web.errors import response_for

STOPPING_SECONDS = 0.3
"""A request may go on for this long once the server is stopping."""


class Stoppable:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._deadlines: set[asyncio.Timeout] = set()

    def stop(self) -> None:
        """Give each request that is under way a moment to finish."""
        for deadline in self._deadlines:
            deadline.reschedule(asyncio.get_running_loop().time() + STOPPING_SECONDS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        answered = False

        async def send_and_note(message: Message) -> None:
            nonlocal answered
            answered = True
            await send(message)

        try:
            async with asyncio.timeout(None) as deadline:
                self._deadlines.add(deadline)
                try:
                    await self._app(scope, receive, send_and_note)
                finally:
                    self._deadlines.remove(deadline)
        except TimeoutError:
            if not deadline.expired():
                raise
            if not answered:
                stopping = Failed("stopping", "The server is stopping. Try again when it is back.")
                await response_for(stopping)(scope, receive, send)
        return None
