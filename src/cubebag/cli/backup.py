"""`cubebag backup` copies all that a server keeps into one file."""

from pathlib import Path
from typing import Annotated

import typer

from cubebag.cli.serve import DataOption


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    data: DataOption = None,
) -> None:
    """Copy a server's games and people into one file, even while it runs."""
    from cubebag.web.backups import back_up
    from cubebag.web.data_folder import DataFolder

    back_up(folder := DataFolder(data), file)
    print(f"Everything in {folder.path} is now in {file} too.")
    print(f"To restore it, put it in an empty data folder as {folder.database.name}.")
