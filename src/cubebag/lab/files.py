"""Write a run's files. Each is checked before the first game, so that no long run is wasted."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from cubebag.core.errors import BadInput, quoted
from cubebag.core.words import as_cell, listed
from cubebag.extras import require
from cubebag.lab.experiment import LETTERS, Experiment
from cubebag.lab.games import Outcome
from cubebag.lab.paths import FilePath, user_path

PLOT_ENDINGS = (".png", ".svg", ".pdf")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"Cannot write {quoted(str(path))}: {error.strerror or error}.") from None


def check_file(file: FilePath) -> Path:
    """Refuse a file that cannot be written, and leave it as it was."""
    path = user_path(file)
    with writing(path):
        if not path.exists():
            path.touch()
            path.resolve().unlink()
        # A pipe is not tried, since closing it would end its reader's input.
        elif not path.is_fifo():
            path.open("a").close()
    return path


def check_plot(file: FilePath) -> Path:
    if user_path(file).suffix.lower() not in PLOT_ENDINGS:
        raise BadInput(
            f"A plot's name must end in {listed(PLOT_ENDINGS, 'or')}, unlike {quoted(str(file))}."
        )
    require("matplotlib", "plot", "Drawing a plot")
    return check_file(file)


class RecordFolder:
    """This folder gets a record for each game, numbered so that the files sort in order."""

    def __init__(self, folder: FilePath, experiment: Experiment, games: int) -> None:
        self._path = user_path(folder)
        self._prefix = experiment.game_type.name
        self._digits = len(str(games))
        with writing(self._path):
            if self._path.exists() and not self._path.is_dir():
                raise BadInput(f"{quoted(str(folder))} is a file; the records need a folder.")
            self._path.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=self._path).close()
        if any(self._path.glob(f"{self._prefix}-[0-9]*.json")):
            raise BadInput(
                f"{quoted(str(folder))} already holds the records of a run. Choose a new folder."
            )

    def add(self, number: int, outcomes: tuple[Outcome, ...]) -> None:
        for letter, outcome in zip(LETTERS, outcomes, strict=False):
            assert outcome.record is not None
            side = f"-{letter}" if len(outcomes) > 1 else ""
            path = self._path / f"{self._prefix}-{number:0{self._digits}}{side}.json"
            with writing(path):
                path.write_text(outcome.record, "utf-8")


class Spreadsheet:
    """This CSV file gets a row for each game, and columns for each bot in the order given."""

    def __init__(self, path: Path, experiment: Experiment) -> None:
        self._path = path
        self._labels = [as_cell(contender.label) for contender in experiment.contenders]
        self._events = list(experiment.game_type.statistics.EVENTS)
        # Excel needs the mark to read UTF-8, and other programs are happier without it.
        encoding = "utf-8" if "".join(self._labels).isascii() else "utf-8-sig"
        columns = ("bot", "turn", "colour", "score", "win")
        numbered = (f"{name}_{n}" for n in range(1, len(self._labels) + 1) for name in columns)
        with writing(path):
            self._file = path.open("w", encoding=encoding, newline="")
            self._writer = csv.writer(self._file)
            self._writer.writerow(["game", "rules", "moves", "tie", *self._events, *numbered])

    def add(self, number: int, outcomes: tuple[Outcome, ...]) -> None:
        with writing(self._path):
            for letter, outcome in zip(LETTERS, outcomes, strict=False):
                self._writer.writerow([number, letter, *self._cells(outcome)])

    def close(self) -> None:
        with writing(self._path):
            self._file.close()

    def _cells(self, outcome: Outcome) -> Iterator[object]:
        yield from (outcome.moves, int(len(outcome.winners) > 1))
        yield from (int(event in outcome.events) for event in self._events)
        for contender, label in enumerate(self._labels):
            seat = outcome.lineup.contenders.index(contender)
            colour = outcome.lineup.colours[seat]
            yield from (label, seat + 1, colour, outcome.scores[seat], outcome.share(seat))
