"""Check a path from a user, which may be anything."""

import errno
import os
from pathlib import Path

from cubebag.core.errors import BadInput, quoted

FilePath = str | os.PathLike[str]


def user_path(given: FilePath) -> Path:
    """Give the path with `~` filled in. After this, using it can raise only `OSError`."""
    try:
        typed = os.fsdecode(given)
    except TypeError:
        raise BadInput(f"A file's name must be text or a path, not {quoted(given)}.") from None
    try:
        path = Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's can raise)
        path.stat()
    except ValueError:
        raise BadInput(f"{quoted(typed)} holds a character that no file's name can.") from None
    except OSError as error:
        if error.errno in (errno.ELOOP, errno.ENAMETOOLONG):
            raise BadInput(f"Cannot use {quoted(typed)}: {error.strerror}.") from None
        home, *inside = path.parts or ("",)
        if home.startswith("~") and inside and not os.path.isdir(home):  # noqa: PTH112
            raise BadInput(
                f"Cannot use {quoted(typed)}: there is no home folder {quoted(home)}."
            ) from None
    return path
