"""Ways to run cubebag: in this process, which is quick, or as the real command."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

import cubebag
from cubebag.cli import main

COMMAND = [sys.executable, "-m", "cubebag"]


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def text(self):
        """The output with its line breaks undone."""
        return " ".join(self.out.split())

    def refused(self, cause):
        return self.code == 2 and self.err.count("\n") == 1 and cause in self.err


class _Stream(io.StringIO):
    live = False

    def isatty(self):
        return self.live


def run(*arguments, typed=(), live=False, columns=80):
    """With `live`, as if a person were at a terminal without colour."""
    keys, out, err = _Stream("".join(f"{line}\n" for line in typed)), _Stream(), _Stream()
    keys.live = out.live = live
    argv = ["cubebag", *map(str, arguments)]
    with (
        mock.patch.multiple(sys, argv=argv, stdin=keys, stdout=out, stderr=err),
        mock.patch.dict(os.environ, NO_COLOR="1", COLUMNS=str(columns), LINES="24"),
        mock.patch("cubebag.terminal.screen._PAUSE", 0),
        pytest.raises(SystemExit) as stop,
    ):
        main()
    return Result(stop.value.code, out.getvalue(), err.getvalue())


def run_really(*arguments, typed=(), **environment):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input="".join(f"{line}\n" for line in typed).encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
        timeout=120,
    )
    return Result(done.returncode, done.stdout.decode(), done.stderr.decode())


def saved(path):
    return cubebag.load(json.loads(Path(path).read_text("utf-8")))


def save(game, path):
    Path(path).write_text(json.dumps(game.record()), "utf-8")
    return path
