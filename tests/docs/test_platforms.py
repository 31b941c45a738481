"""`make test` works where OpenSpiel has no wheel. `make platforms` checks the other wheels."""

import os
import shutil
import subprocess
import sys

import pytest

from scripts.check_platforms import TEST_EXTRAS
from tests.support import ROOT

PIP_WITH_NO_OPEN_SPIEL = """#!/bin/sh
case "$*" in *spiel*) exit 1 ;; *) echo "$*" ;; esac
"""
PYTEST_WITH_NO_OPEN_SPIEL = """
import sys, pytest
sys.modules["pyspiel"] = sys.modules["open_spiel"] = None
sys.exit(pytest.main(["-q", "-k", "(examples_give and writing-bots) or open_spiel.py"]))
"""


@pytest.mark.skipif(not shutil.which("make"), reason="It needs make")
def test_the_test_tools_install_without_open_spiel(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (pip := tmp_path / ".venv/bin/pip").parent.mkdir(parents=True)
    pip.write_text(PIP_WITH_NO_OPEN_SPIEL)
    pip.chmod(0o755)
    command = ["make", "--silent", ".venv/installed-dev"]
    said = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert f".[{','.join(TEST_EXTRAS)}]" in said
    assert "OpenSpiel has no wheel" in said


@pytest.mark.long
def test_the_tests_load_and_the_manual_runs_without_open_spiel():
    command = [sys.executable, "-c", PYTEST_WITH_NO_OPEN_SPIEL]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | {"CI": ""}, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()
