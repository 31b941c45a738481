"""Import an optional library, and say how to install it if it is missing."""

import os
import shlex
import subprocess
import sys
from importlib.util import find_spec

from cubebag.core.errors import BadInput


class MissingExtra(BadInput, ImportError):
    """A feature needs a library that a plain installation leaves out."""


def require(library: str, extra: str, feature: str) -> None:
    if find_spec(library) is None:
        # A bare `pip` may belong to another Python.
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        pip = join([sys.executable or "python", "-m", "pip"])
        raise MissingExtra(
            f"{feature} needs {library}, which comes with the extra '{extra}'. "
            f'To install it, go to the project\'s folder and run: {pip} install ".[{extra}]"'
        )
