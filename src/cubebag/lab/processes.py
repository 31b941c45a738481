"""Worker processes on this machine, and the task that is sent to them."""

import multiprocessing
import os
import pickle
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from multiprocessing.connection import Connection
from typing import Self

import cloudpickle
import loky

from cubebag.core.errors import BadInput
from cubebag.lab import ctrl_c
from cubebag.lab.experiment import Experiment
from cubebag.lab.own_bots import cause, importing
from cubebag.lab.playing import Batch, play_batch

# Every core has a process already, so more threads would only get in each other's way.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


@dataclass(frozen=True)
class Task:
    """An experiment, pickled once. Only the process that plays it unpacks the users' bots."""

    packed: bytes
    keep_records: bool

    @classmethod
    def of(cls, experiment: Experiment, keep_records: bool) -> Self:
        try:
            return cls(cloudpickle.dumps(experiment), keep_records)
        except Exception as error:
            raise BadInput(
                f"A bot cannot be sent to other processes. {cause(error)}. "
                "Put it in a file and name it as mybot.py:MyBot, or use one job."
            ) from error

    def __call__(self, indices: range) -> Batch:
        return play_batch(_unpack(self.packed), indices, self.keep_records)


class Processes:
    """Loky spawns without running the main script again, so scripts and notebooks need no guard."""

    def __init__(self, task: Task, count: int, idle_seconds: float | None = None) -> None:
        self._task = task
        self._lifeline, self._held = multiprocessing.Pipe(duplex=False)
        self._executor = loky.ProcessPoolExecutor(
            count,
            timeout=idle_seconds,
            initializer=_exit_with_parent,
            initargs=(self._lifeline,),
            env={**ONE_THREAD, **os.environ},
        )

    def start(self, indices: range) -> Callable[[], Batch]:
        """Start a batch, and give a function that waits for it."""
        with _deaths_explained(), ctrl_c.hidden_from_children():
            future = self._executor.submit(self._task, indices)

        def wait() -> Batch:
            with _deaths_explained():
                batch: Batch = future.result()
            return batch

        return wait

    def close(self) -> None:
        with ctrl_c.delayed():
            self._executor.shutdown(kill_workers=True)
            self._lifeline.close()
            self._held.close()


@contextmanager
def _deaths_explained() -> Iterator[None]:
    try:
        yield
    except loky.BrokenProcessPool:
        raise BadInput(
            "A worker process died: a bot crashed it, or it was killed or ran out of memory."
        ) from None


def _exit_with_parent(lifeline: Connection) -> None:
    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()  # nothing is ever sent: this ends when the parent's end closes
        os._exit(1)

    ctrl_c.ignore()
    threading.Thread(target=watch, daemon=True).start()


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Experiment:
    with importing("a bot's module"):
        experiment: Experiment = pickle.loads(packed)
    return experiment
