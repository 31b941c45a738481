"""Play on a Dask cluster. A lost worker's batches are played again, and come out the same."""

import asyncio
import logging
import multiprocessing
import threading
import uuid
from collections.abc import Callable
from functools import partial
from multiprocessing.pool import ThreadPool
from typing import Any

from cubebag.core.errors import BadInput, quoted
from cubebag.lab.games import Batch
from cubebag.lab.own_bots import cause
from cubebag.lab.task import Task
from cubebag.workers import Workers

CONNECT_SECONDS = 10
IDLE_SECONDS = 30

_this_thread = threading.local()


class Cluster:
    def __init__(self, task: Task, address: str) -> None:
        import distributed

        self._play = partial(_play_apart, uuid.uuid4(), task)
        connect: Callable[..., Any] = distributed.Client
        try:
            # A notebook's own thread has an event loop already, so this uses another.
            with ThreadPool(1) as thread:
                thread.apply(asyncio.run, [_knock(address)])
            self._client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:
            raise BadInput(
                f"Cannot reach a Dask scheduler at {quoted(address)}. {cause(error)}"
            ) from None
        if not self.threads():
            logging.getLogger("cubebag").warning("The cluster has no workers yet. Waiting for one.")

    def threads(self) -> int:
        return sum(_explained(self._client.nthreads).values())

    def start(self, indices: range) -> Callable[[], Batch]:
        """Start a batch, and give a function that waits for it."""
        future = _explained(partial(self._client.submit, self._play, indices, pure=False))
        return partial(_explained, future.result)

    def close(self) -> None:
        self._client.close()


async def _knock(address: str) -> None:
    """Check that a scheduler answers, since Dask's client hangs on a wrong address or port."""
    import distributed

    dask: Any = distributed  # These parts of Dask have no types.
    security = dask.Security().get_connection_args("client")
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            line = await dask.comm.connect(address, **security)
            await line.close()
    except TimeoutError:
        raise BadInput(f"None answered in {CONNECT_SECONDS} seconds.") from None


def _explained(call: Callable[[], Any]) -> Any:
    try:
        return call()
    except BadInput as error:
        raise BadInput(f"On the Dask cluster: {error}") from None
    except Exception as error:
        raise BadInput(
            "The Dask cluster failed. Its scheduler and workers must be running, with this "
            f"version of cubebag installed. {cause(error)}"
        ) from error


def _play_apart(run: uuid.UUID, task: Task, indices: range) -> Batch:
    """Each of a Dask worker's threads plays in a child process, a fresh one for each run.

    Dask's own threads draw from the global `random`, which would change what a bot that uses it
    does. This way the threads also get a core each, and a bot cannot crash a shared cluster.
    """
    if getattr(_this_thread, "run", None) != run:
        if hasattr(_this_thread, "child"):
            _this_thread.child.close()
        # A daemon may have no children, lest they outlive it. Ours exit with their parent.
        multiprocessing.current_process().daemon = False
        _this_thread.run, _this_thread.child = run, Workers(1, IDLE_SECONDS)
    return task.start(_this_thread.child, indices)()
