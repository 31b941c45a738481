"""Serve the page from a worker. `browser` is the object that `workers/serve.js` gives."""

import asyncio
import json
import logging
import pickle
from collections.abc import Callable
from typing import Any, TypeVar

from cubebag.core.errors import BadInput
from cubebag.service.refusals import Refusal, code_of
from cubebag.site.calls import call
from cubebag.site.keeper import Keeper

log = logging.getLogger(__name__)

T = TypeVar("T")
FAULT = {"code": "server_fault", "detail": "cubebag hit a fault. Reload the page, and try again."}


class Server:
    def __init__(self, browser: Any) -> None:
        self._browser = browser
        self._keeper = Keeper(self, self._think, self._post)
        self._upkeep = asyncio.ensure_future(self._keeper.service.run())

    async def hear(self, text: str, file: Any = None) -> None:
        match json.loads(text):
            case {"call": number, "route": route, "request": request}:
                request |= {"file": file.to_bytes()} if file else {}
                self._post({"call": number, **await self._answer(route, request)})
            case {"watch": number, "table": table_id}:
                self._keeper.watch(number, table_id)
            case {"unwatch": number}:
                self._keeper.unwatch(number)
            case {"refresh": True}:
                self._keeper.refresh()

    async def news(self) -> bytes | None:
        image = await self._browser.news()
        return image.to_bytes() if image else None

    async def write(self, image: bytes) -> bool:
        outcome = await self._browser.write(image)
        if outcome == "failed":
            raise OSError
        return bool(outcome == "written")

    async def _answer(self, route: str, request: dict[str, Any]) -> dict[str, Any]:
        try:
            return {
                "answer": await self._keeper.do(lambda: call(self._keeper.service, route, request))
            }
        except (Refusal, BadInput) as error:
            return {"problem": {"code": code_of(error), "detail": str(error)}}
        except Exception:
            log.exception("%s failed", route)
            return {"problem": FAULT}

    async def _think(self, work: Callable[..., T], *arguments: object) -> T:
        """Think in a second worker, so that this one is always free for a move."""
        done = await self._browser.think(pickle.dumps((work, arguments)))
        outcome: T | Exception = pickle.loads(done.to_bytes())
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _post(self, message: object) -> None:
        self._browser.post(json.dumps(message, default=vars))
