"""`cubebag cubes` prints or checks a list of cubes."""

from pathlib import Path
from typing import Annotated

import typer

from cubebag.cli.options import read_cubes
from cubebag.core.cubes import STANDARD
from cubebag.cube_lists.cube_list import as_csv


def cubes(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="Your own list of cubes.")
    ] = None,
) -> None:
    """Print the standard cubes as CSV, or check your own list.

    The standard set is our reconstruction; use it as a template for typing in a real one.
    """
    print(as_csv(read_cubes(file) or STANDARD), end="")
