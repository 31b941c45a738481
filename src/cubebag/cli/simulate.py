"""`cubebag simulate` runs the lab."""

import json
import logging
import os
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any

import typer

from cubebag import catalogue
from cubebag.cli import options
from cubebag.core.errors import BadInput, quoted
from cubebag.core.game import Record
from cubebag.core.house_rules.shapes import Lines
from cubebag.core.records import dump
from cubebag.game_types.game_type import GameType

INTERRUPTED = 130


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=" or ".join(catalogue.GAMES))],
    bots: Annotated[
        str, typer.Option(metavar="BOT,BOT", help="A level or mybot.py:MyBot for each seat.")
    ] = "casual,casual",
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 1000,
    rule: options.RuleOption = None,
    preset: options.PresetOption = None,
    versus: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUE",
            help="Play every game again with this rule changed, and compare. "
            "Repeat it to change several rules at once.",
        ),
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=A,B,C", help="Play every game under each value of one rule, and compare."
        ),
    ] = None,
    cubes: options.CubesOption = None,
    seed: options.SeedOption = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="Processes to use. [default: all cores]")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    as_json: options.JsonOption = False,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the report as .png, .svg or .pdf.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep every game's record here.")
    ] = None,
) -> None:
    """Play many games between bots, and report with error bars."""
    from cubebag import lab
    from cubebag.lab.files import check_plot

    game_type = catalogue.dealt(game)
    changes = _read_versus(game_type, versus) if versus else None
    swept = _read_sweep(game_type, sweep) if sweep else None
    _check_apart({"--cubes": cubes, "--csv": csv, "--plot": plot, "--records": records})
    if plot:
        check_plot(plot)
    # Dask logs tracebacks for errors that this command explains.
    logging.getLogger("distributed.client").disabled = True
    rules, own_cubes = options.read_rules(game_type, rule, preset), options.read_cubes(cubes)
    try:
        with _progress_bar(games) as progress:
            report = lab.simulate(
                game,
                [bot.strip() for bot in bots.split(",")],
                games,
                rules=rules,
                versus=changes,
                sweep=swept,
                cubes=own_cubes,
                seed=seed,
                jobs=jobs,
                scheduler=scheduler,
                csv=csv,
                records=records,
                progress=progress,
            )
    except lab.Interrupted as stop:
        report = stop.report
        typer.echo(f"Stopped after {report.games:,} of {games:,} games.", err=True)
    except lab.BotFailed as failure:
        raise BadInput(f"{failure}\n{_keep(failure.record, records)}") from None
    print(json.dumps(report.to_json(), indent=2) if as_json else report)
    if plot:
        report.plot(plot)
    if report.games < games:
        raise typer.Exit(INTERRUPTED)


def _read_versus(game_type: GameType, typed: list[str]) -> dict[str, Any]:
    for name in game_type.rules.clashes(typed):
        raise BadInput(
            f"--versus gives {name} different values, but it compares only two sets of rules. "
            f"To compare several values, use --sweep {name}=A,B,C."
        )
    return game_type.rules.parse(typed)


def _read_sweep(game_type: GameType, typed: list[str]) -> dict[str, list[Any]]:
    if len(typed) > 1:
        raise BadInput("Give --sweep once, with all the values of one rule: --sweep hand=5,7,9.")
    name, _, texts = typed[0].partition("=")
    pairs = [game_type.rules.parse([f"{name}={text}"]).popitem() for text in texts.split(",")]
    piles_up = isinstance(game_type.rules.declaration(pairs[0][0]), Lines)
    return {pairs[0][0]: [value[0] if piles_up else value for _, value in pairs]}


def _check_apart(paths: dict[str, Path | None]) -> None:
    from cubebag.lab.paths import user_path

    given = {flag: os.path.realpath(user_path(path)) for flag, path in paths.items() if path}
    for a, b in combinations(given, 2):
        if given[a] == given[b]:
            raise BadInput(f"{a} and {b} both name {quoted(str(paths[a]))}; each needs its own.")


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.BarColumn(),
        "{task.completed:,} of {task.total:,} games,",
        progress.TimeRemainingColumn(),
        "left. Ctrl-C reports the games so far.",
    )
    console = Console(stderr=True)
    with progress.Progress(*columns, console=console, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=games)
        yield lambda done: bar.update(task, completed=done)


def _keep(record: Record, records: Path | None) -> str:
    """Save the game in which a bot failed, and say where. The same failure has the same name."""
    from cubebag.lab.paths import user_path

    data = dump(record).encode()
    for folder in (records or Path(), Path(tempfile.gettempdir())):
        path = user_path(folder) / f"failed-{zlib.crc32(data):08x}.json"
        with suppress(OSError):
            path.write_bytes(data)
            return f"The game up to that move is saved in {quoted(str(path))}."
    return f"No folder could take its record, so here it is:\n{data.decode()}"
