import sys
import textwrap

import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file of Python into a fresh working folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def write(name, source):
        path = tmp_path / name
        path.write_text(textwrap.dedent(source), "utf-8")
        return path

    return write


@pytest.fixture
def moody(write):
    """A bot that has a memory, prints, and draws from both global generators, even as it loads."""
    write(
        "moody.py",
        """
        import random
        import numpy

        random.seed(7)

        class Moody:
            turns = 0

            def choose(self, view):
                self.turns += 1
                print("thinking")
                pick = self.turns + random.randrange(99) + numpy.random.randint(99)
                return view.legal[pick % len(view.legal)]
        """,
    )
    return "moody.py:Moody"
