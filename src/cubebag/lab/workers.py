"""Share a run's games out in batches: to this process, to several, or to a cluster."""

import multiprocessing
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import NamedTuple

from cubebag.extras import require
from cubebag.lab.experiment import Experiment
from cubebag.lab.games import Batch, play_batch

BATCH_SECONDS = 0.1
LARGEST_BATCH = 250
BATCHES_A_WORKER = 3
MOST_JOBS_A_CORE = 4


class Pool(NamedTuple):
    start: Callable[[range], Callable[[], Batch]]
    """This starts a batch, and gives a function that waits for it."""
    ahead: Callable[[], int]
    """This gives the number of batches to have under way."""


def batches(pool: Pool, games: int) -> Iterator[Batch]:
    """Give every game, in order. Few batches are under way at once, so memory stays flat."""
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


@contextmanager
def pool_for(
    experiment: Experiment, games: int, jobs: int | None, scheduler: str | None, records: bool
) -> Iterator[Pool]:
    from loky import cpu_count

    from cubebag.lab.cluster import Cluster
    from cubebag.lab.task import Task
    from cubebag.workers import Workers

    count = min(jobs or cpu_count(), MOST_JOBS_A_CORE * cpu_count(), games)
    if scheduler is not None:
        require("distributed", "dask", "Running on a cluster")
        with closing(Cluster(Task.of(experiment, records), scheduler)) as cluster:
            yield Pool(cluster.start, lambda: BATCHES_A_WORKER * max(1, cluster.threads()))
    # A daemon process may have no children.
    elif count > 1 and not multiprocessing.current_process().daemon:
        with closing(Workers(count)) as workers:
            start = partial(Task.of(experiment, records).start, workers)
            yield Pool(start, lambda: BATCHES_A_WORKER * count)
    else:
        yield Pool(lambda indices: partial(play_batch, experiment, indices, records), lambda: 1)
