"""A pool is a server's workers.

Each has one job at a time, so that one job can be stopped alone.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import TypeVar

from cubebag.workers import Workers

T = TypeVar("T")

GRACE_SECONDS = 1
"""A job that nobody wants may run on for this long, which is about what a new process costs."""


class Pool:
    """A pool has up to `count` processes, each started when it is first needed.

    Jobs begin in order.
    """

    def __init__(self, count: int, nice: int = 0) -> None:
        self._nice = nice
        self._places = asyncio.Semaphore(count)
        self._started: set[Workers] = set()
        self._idle: list[Workers] = []

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Run a job. Cancelling this stops the work. If its process dies, it gets one more try."""
        async with self._places:
            with suppress(BrokenExecutor):
                worker = self._idle.pop() if self._idle else self._start()
                return await self._run_on(worker, work, *arguments)
            return await self._run_on(self._start(), work, *arguments)

    def close(self) -> None:
        while self._started:
            self._started.pop().close()

    def _start(self) -> Workers:
        self._started.add(worker := Workers(1, nice=self._nice))
        return worker

    async def _run_on(self, worker: Workers, work: Callable[..., T], *arguments: object) -> T:
        job = None
        try:
            job = asyncio.wrap_future(worker.submit(work, *arguments))
            try:
                await asyncio.wait([job])
            except asyncio.CancelledError:
                await asyncio.wait([job], timeout=GRACE_SECONDS)
                raise
            return job.result()
        finally:
            if job and job.done() and not isinstance(job.exception(), BrokenExecutor):
                self._idle.append(worker)
            else:
                self._started.discard(worker)
                worker.close()
                if job:
                    job.cancel()  # Otherwise asyncio logs the error that closing gave it.
