"""Pack a run's games for other processes."""

import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, Self

import cloudpickle

from cubebag.core.errors import BadInput
from cubebag.lab.experiment import Experiment
from cubebag.lab.games import Batch, play_batch
from cubebag.lab.own_bots import cause, importing
from cubebag.workers import Workers


@dataclass(frozen=True)
class Task:
    """A task is an experiment, pickled once.

    Only the process that plays it unpacks the users' bots.
    """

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

    def start(self, workers: Workers, indices: range) -> Callable[[], Batch]:
        """Start a batch, and give a function that waits for it."""
        return partial(_explained, _explained(partial(workers.submit, self, indices)).result)


def _explained(call: Callable[[], Any]) -> Any:
    try:
        return call()
    except BrokenExecutor:
        died = "A worker process died: a bot crashed it, or it was killed or ran out of memory."
        raise BadInput(died) from None


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Any:
    with importing("a bot's module"):
        return pickle.loads(packed)
