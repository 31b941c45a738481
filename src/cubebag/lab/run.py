"""`simulate` plans a run, shares out its games, and counts them as they come back."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from typing import Any

from cubebag.core.errors import BadInput, quoted
from cubebag.core.numpy_values import plain
from cubebag.lab.experiment import BotSpec, plan
from cubebag.lab.files import RecordFolder, Spreadsheet, check_file
from cubebag.lab.games import Batch
from cubebag.lab.own_bots import check_not_importing
from cubebag.lab.paths import FilePath
from cubebag.lab.report import Report
from cubebag.lab.tally import Tally, sum_up
from cubebag.lab.workers import batches, pool_for
from cubebag.workers import ctrl_c


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run. `report` is what a run of only the games so far would have given."""

    def __init__(self, report: Report) -> None:
        super().__init__(f"Stopped after game {report.games:,}.")
        self.report = report


def simulate(
    game: str,
    bots: Sequence[BotSpec] = ("casual", "casual"),
    games: int = 1000,
    *,
    rules: Mapping[str, Any] | None = None,
    versus: Mapping[str, Any] | None = None,
    sweep: Mapping[str, Sequence[Any]] | None = None,
    cubes: Sequence[str] | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    csv: FilePath | None = None,
    records: FilePath | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play many games of "box" or "golf" between bots, rotating their seats and colours.

    A bot is a level, "mybot.py:MyBot", "module:MyBot" or a class; each game makes a new one.
    `versus` holds changes to `rules`: every game is then played both without and with them.
    `sweep`, such as {"hand": [5, 7, 9]}, plays every game under each value of one rule.
    `jobs` is a number of processes (all cores by default), and `scheduler` a Dask address;
    neither changes the results. `csv` is a file for a row a game, and `records` a folder.
    `progress` is called with the number of games done.

    Bad input raises `ValueError`, a failing bot `BotFailed`, and Ctrl-C `Interrupted`.

    >>> report = simulate("golf", ["casual", "random"], games=12, seed=1, jobs=1)
    >>> report.bots[0].win_rate.value
    1.0
    """
    check_not_importing()
    games, jobs = plain(games), plain(jobs)
    _check_numbers(games, jobs, scheduler)
    if progress and not callable(progress):
        raise BadInput(f"The progress must be a function, not {quoted(progress)}.")
    experiment = plan(game, plain(bots), rules, versus, plain(cubes), plain(seed), sweep)
    tallies = [Tally(experiment, setup) for setup in experiment.setups]
    sheet = None if csv is None else check_file(csv)
    files: list[RecordFolder | Spreadsheet] = []
    if records is not None:
        files.append(RecordFolder(records, experiment, games))
    try:
        with ExitStack() as stack:
            pool = stack.enter_context(pool_for(experiment, games, jobs, scheduler, bool(files)))
            # The sheet is opened last, so that a run that cannot start leaves an old file alone.
            if sheet:
                files.append(stack.enter_context(closing(Spreadsheet(sheet, experiment))))
            for batch in batches(pool, games):
                _count(batch, tallies, files)
                if progress:
                    progress(tallies[0].games)
    except KeyboardInterrupt:
        if tallies[0].games:
            raise Interrupted(sum_up(experiment, tallies)) from None
        raise
    return sum_up(experiment, tallies)


def _count(batch: Batch, tallies: list[Tally], files: list[RecordFolder | Spreadsheet]) -> None:
    with ctrl_c.delayed():
        for outcomes in batch.games:
            for tally, outcome in zip(tallies, outcomes, strict=True):
                tally.add(outcome)
            for file in files:
                file.add(tallies[0].games, outcomes)
    if batch.failure:
        raise batch.failure


def _check_numbers(games: object, jobs: object, scheduler: object) -> None:
    for what, number in (("games", games), ("jobs", 1 if jobs is None else jobs)):
        if isinstance(number, bool) or not isinstance(number, int) or number < 1:
            raise BadInput(f"The {what} must be a whole number from 1 up, not {quoted(number)}.")
    if scheduler is None:
        return
    if not isinstance(scheduler, str) or not scheduler.strip():
        raise BadInput(f"A scheduler's address is like tcp://host:8786, not {quoted(scheduler)}.")
    if jobs is not None:
        raise BadInput("Give jobs or a scheduler, not both: a cluster sets its own workers.")
