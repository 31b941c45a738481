"""Other processes for heavy thinking, so that no table waits while another's bot thinks."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

from cubebag.tables.refusals import Failed

P = ParamSpec("P")
T = TypeVar("T")

MOST_WORKERS = 4


class Thinkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        for _ in range(2):  # a killed worker breaks its pool, so try once more with a new one
            pool = self._pool = self._pool or _new_pool()
            try:
                return await asyncio.wrap_future(pool.submit(work, *args, **kwargs))
            except BrokenExecutor:
                if self._pool is pool:
                    self._pool = None
        raise Failed("thinking_failed", "The server could not work that out. Try again.")

    def close(self) -> None:
        if self._pool:
            for worker in multiprocessing.active_children():
                worker.terminate()
            self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    # Spawned: a forked worker would keep a killed server's port and lock.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(min(os.cpu_count() or 1, MOST_WORKERS), context, _start_worker)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform != "win32":
        os.nice(10)  # people's moves come first
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
