"""Several commands share these options, and the readers of the files that they name."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer

from cubebag import catalogue
from cubebag.core import records
from cubebag.core.cubes import CubeSet
from cubebag.core.errors import BadInput, quoted, unknown
from cubebag.core.game import Game
from cubebag.cube_lists import cube_list
from cubebag.game_types.game_type import GameType
from cubebag.terminal.typed_text import as_rule

RuleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="NAME=VALUE",
        help="A house rule, such as holes=3; 'cubebag rules' lists them. Repeatable.",
    ),
]
PresetOption = Annotated[
    str | None,
    typer.Option("--preset", metavar="NAME", help="Start from a preset's rules, such as quick."),
]
CubesOption = Annotated[
    Path | None, typer.Option("--cubes", metavar="FILE", help="Your own cubes, as CSV or .xlsx.")
]
SeedOption = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="Make chance and bots repeatable.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
RecordArgument = Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")]
AtOption = Annotated[
    int | None, typer.Option("--at", metavar="N", help="Stop after N players' moves.")
]


def read_rules(
    game_type: GameType, typed: list[str] | None, preset: str | None = None
) -> dict[str, Any]:
    """Give the rules of `--preset`, changed by each `--rule`, ready for `GameType.setup`."""
    rules = game_type.rules.parse([as_rule(rule) for rule in typed or []])
    if preset is None:
        return rules
    presets = {preset_name(known.title): known.rules for known in game_type.presets}
    if preset_name(preset) not in presets:
        raise BadInput(unknown("preset", preset, presets))
    return presets[preset_name(preset)] | rules


def preset_name(title: str) -> str:
    return "-".join(title.lower().replace("_", " ").split())


def read_cubes(path: Path | None) -> CubeSet | None:
    """Give the set that `--cubes` names, if any. Say on standard error what was read."""
    if path is None:
        return None
    with _naming(path):
        found = cube_list.read_cubes(_first_bytes(path, cube_list.MOST_BYTES + 1))
    typer.echo(found.summary, err=True)
    return found.cubes


def read_game(
    path: Path, at: int | None = None, rng: Random | None = None
) -> tuple[Game, Mapping[str, Any]]:
    """Give a saved game at its end, or after `at` moves, and all that its file holds."""
    with _naming(path):
        saved = records.parse(_first_bytes(path, records.MOST_BYTES + 1))
        game = catalogue.load(saved, rng or Random())
        return game if at is None else game.at(at), saved


def _first_bytes(path: Path, most: int) -> bytes:
    """One byte past a reader's limit is enough for it to refuse a huge or endless file."""
    if path.is_dir():
        raise BadInput("This is a folder, not a file.")
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput(f"This cannot be read: {error.strerror}.") from None


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{quoted(str(path))}: {error}") from None
