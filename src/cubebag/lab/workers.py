"""Sharing a run's games among processes, on this machine or a Dask cluster."""

import logging
import multiprocessing
import os
import pickle
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import lru_cache, partial
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from cubebag.core.errors import BadInput, quoted
from cubebag.core.extras import require
from cubebag.lab import ctrl_c
from cubebag.lab.experiment import Experiment
from cubebag.lab.own_bots import cause, importing
from cubebag.lab.playing import Batch, play_batch

BATCH_SECONDS = 0.1
LARGEST_BATCH = 250
CONNECT_SECONDS = 10
MOST_JOBS_A_CORE = 4


class Pool(NamedTuple):
    start: Callable[[range], Callable[[], Batch]]
    """Starts a batch, and gives a function that waits for it."""
    ahead: Callable[[], int]
    """How many batches to have under way."""


def batches(pool: Pool, games: int) -> Iterator[Batch]:
    """Every game, in order. Few batches are under way at once, so memory stays flat."""
    waiting: deque[Callable[[], Batch]] = deque()
    started, size = 0, 1
    while waiting or started < games:
        ahead = pool.ahead()
        while started < games and len(waiting) < ahead:
            indices = range(started, min(started + size, games))
            waiting.append(pool.start(indices))
            started = indices.stop
        batch = waiting.popleft()()
        yield batch
        # More workers get longer batches, or this process could not keep up with them.
        seconds = BATCH_SECONDS * max(1, ahead / 32)
        fitting = int(seconds * len(batch.games) / max(batch.seconds, 1e-6))
        size = max(1, min(fitting, 2 * size, LARGEST_BATCH))


def pool_for(
    experiment: Experiment, games: int, jobs: int | None, scheduler: str | None, records: bool
) -> AbstractContextManager[Pool]:
    if scheduler is not None:
        require("distributed", "dask", "Running on a cluster")
        return _cluster(_task(experiment, records), scheduler)
    import loky

    cores = loky.cpu_count()
    jobs = min(jobs or cores, MOST_JOBS_A_CORE * cores, games)
    if jobs == 1 or multiprocessing.current_process().daemon:  # a daemon may have no children
        return _this_process(experiment, records)
    return _processes(_task(experiment, records), jobs)


@contextmanager
def _this_process(experiment: Experiment, records: bool) -> Iterator[Pool]:
    yield Pool(lambda indices: partial(play_batch, experiment, indices, records), lambda: 1)


@contextmanager
def _processes(task: Callable[[range], Batch], jobs: int) -> Iterator[Pool]:
    """Loky spawns without running the main script again, so scripts and notebooks need no guard."""
    import loky

    lifeline, held = multiprocessing.Pipe(duplex=False)
    one_thread = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    executor = loky.ProcessPoolExecutor(
        jobs, initializer=_exit_with_parent, initargs=(lifeline,), env={**one_thread, **os.environ}
    )
    with closing(lifeline), closing(held):
        try:
            with ctrl_c.hidden_from_children():
                executor.submit(int)  # the first task starts the workers
            yield Pool(lambda indices: executor.submit(task, indices).result, lambda: 3 * jobs)
        except loky.BrokenProcessPool:
            raise BadInput(
                "A worker process died: a bot crashed it, or it was killed or ran out of memory."
            ) from None
        finally:
            with ctrl_c.delayed():
                executor.shutdown(kill_workers=True)


def _exit_with_parent(lifeline: Connection) -> None:
    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()  # nothing is ever sent: this ends when the parent's end closes
        os._exit(1)

    ctrl_c.ignore()
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(task: Callable[[range], Batch], address: str) -> Iterator[Pool]:
    """Dask plays a lost worker's batches again elsewhere, and they come out the same."""
    import distributed

    connect: Callable[..., Any] = distributed.Client
    try:
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"Cannot reach a Dask scheduler at {quoted(address)}: {error}") from None

    def guarded(call: Callable[..., Any], *args: object, **options: object) -> Any:
        try:
            return call(*args, **options)
        except BadInput as error:
            raise BadInput(f"On a Dask worker: {error}") from None
        except Exception as error:
            raise BadInput(
                f"The Dask cluster failed. {cause(error)} "
                "Its scheduler and workers need this version of cubebag."
            ) from error

    def start(indices: range) -> Callable[[], Batch]:
        return partial(guarded, guarded(client.submit, task, indices, pure=False).result)

    def workers() -> int:
        return len(guarded(client.nthreads))

    with closing(client):
        if not workers():
            logging.getLogger("cubebag").warning("The cluster has no workers yet. Waiting for one.")
        yield Pool(start, lambda: 4 * max(1, workers()))


def _task(experiment: Experiment, records: bool) -> Callable[[range], Batch]:
    import cloudpickle

    try:
        return partial(_play_packed, cloudpickle.dumps(experiment), records)
    except Exception as error:
        raise BadInput(
            f"A bot cannot be sent to other processes. {cause(error)} "
            "Put it in a file and name it as mybot.py:MyBot, or use one job."
        ) from error


def _play_packed(packed: bytes, records: bool, indices: range) -> Batch:
    return play_batch(_unpack(packed), indices, records)


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Experiment:
    with importing("a bot's module"):
        experiment: Experiment = pickle.loads(packed)
    return experiment
