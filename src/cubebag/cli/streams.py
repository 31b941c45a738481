"""Make the standard streams survive any console."""

import codecs
import io
import os
import sys

_LOOK_ALIKES = str.maketrans("─│┤└·•…“”’–—−×", '-||+.*~""\'---x', "\u2068\u2069\u200e")


def _look_alike(error: UnicodeError) -> tuple[str, int]:
    """Give one ASCII character for each that cannot be encoded, so that columns stay in line."""
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_LOOK_ALIKES)
    return text.encode("ascii", "replace").decode(), error.end


def make_forgiving() -> None:
    codecs.register_error("look-alike", _look_alike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="look-alike")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def abandon_output() -> None:
    """Drop what cannot be written, or Python would try again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
