"""Say where the terminal keeps things between runs, and write a file safely."""

import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

DRAFT = ".cubebag-{}.tmp"


def state_folder() -> Path:
    return user_state_path("cubebag", appauthor=False)


def replace_whole(path: Path, data: bytes) -> None:
    """Replace a file, so that it is never half written, and is on the disk when this returns."""
    draft = path.with_name(DRAFT.format(uuid.uuid4().hex))
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    # The new name is part of the folder. Windows and some network drives cannot flush one.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def latest_first(folder: Path, pattern: str) -> list[Path]:
    """List files, latest first. Any that another program removes meanwhile are left out."""
    changed = {}
    with suppress(OSError):
        for file in folder.glob(pattern):
            with suppress(OSError):
                changed[file] = file.stat().st_mtime_ns
    return sorted(changed, key=changed.__getitem__, reverse=True)
