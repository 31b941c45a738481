"""Workers are other processes on this machine, for the lab's games and a server's thinking.

Start at `Workers`, below. `pool` adds what a server needs, and `ctrl_c` makes stopping tidy.
"""

import atexit
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from cubebag.workers import ctrl_c

T = TypeVar("T")

# Every core has a process already, so more threads would only get in each other's way.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
TIDYING_SECONDS = 0.5


class Workers:
    """Loky spawns without running the main script again, so scripts and notebooks need no guard."""

    def __init__(self, count: int, idle_seconds: float | None = None, nice: int = 0) -> None:
        self._lifeline, self._held = multiprocessing.Pipe(duplex=False)
        self._options = {
            "max_workers": count,
            "timeout": idle_seconds,
            "initializer": _start_worker,
            "initargs": (self._lifeline, nice),
            "env": {**ONE_THREAD, **os.environ},
        }
        self._executor: Any = None

    def submit(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        import loky

        with ctrl_c.hidden_from_children():
            self._executor = self._executor or loky.ProcessPoolExecutor(**self._options)
            future: Future[T] = self._executor.submit(work, *arguments)
        return future

    def close(self) -> None:
        with ctrl_c.delayed():
            if self._executor:
                self._executor.shutdown(kill_workers=True)
            self._lifeline.close()
            self._held.close()


def _start_worker(lifeline: Connection, nice: int) -> None:
    def exit_with_parent() -> None:
        with suppress(EOFError, OSError):
            # Nothing is ever sent. This returns when the parent's end of the pipe closes.
            lifeline.recv()
        os._exit(1)

    ctrl_c.ignore()
    if sys.platform != "win32":
        os.nice(nice)
    threading.Thread(target=exit_with_parent, daemon=True).start()


@atexit.register
def _let_queues_tidy_up() -> None:
    """Loky frees its locks in a thread that nothing waits for, and warns if exit cuts it short."""
    for thread in threading.enumerate():
        if thread.name == "QueueFeederThread":
            thread.join(TIDYING_SECONDS)
