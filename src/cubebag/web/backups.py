"""A backup is one moment of the database, in one file. The server need not stop for it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from cubebag.core.errors import BadInput
from cubebag.web.data_folder import DataFolder


def back_up(folder: DataFolder, file: Path) -> None:
    """Write a new file that only its owner can read. It appears whole, or not at all."""
    folder.check_has_games()
    if file.exists():
        raise BadInput(f"{file} exists already. Give the backup a new file's name.")
    source = f"{folder.database.resolve().as_uri()}?mode=ro"
    try:
        with tempfile.TemporaryDirectory(prefix=".cubebag-", dir=file.parent) as scratch:
            copy = Path(scratch, "copy").resolve()
            with closing(sqlite3.connect(source, uri=True)) as database:
                database.execute("VACUUM INTO ?", [str(copy)])
            copy.chmod(0o600)
            with copy.open("r+b") as written:
                os.fsync(written.fileno())
            copy.replace(file)
    except sqlite3.Error as error:
        raise BadInput(f"The games in {folder.path} could not be copied: {error}.") from None
    except OSError as error:
        raise BadInput(f"Cannot write {file}: {error.strerror}.") from None
