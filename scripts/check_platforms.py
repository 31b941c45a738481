"""Check that pip finds wheels for the README's commands, on each system and Python that it names.

Nothing is installed or run. `make platforms` runs this, and `ARGS="3.15"` picks a Python.
"""

import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from typing import NamedTuple

from packaging.requirements import Requirement

from tests.support import ROOT

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
TEST_EXTRAS = ("dev", "plot", "dask", "rl")
"""Those that `make test` cannot do without."""


class System(NamedTuple):
    sys_platform: str
    tags: list[str]
    extras: tuple[str, ...] = TEST_EXTRAS


def glibc_2_28(machine: str) -> list[str]:
    """pip does not work out by itself that wheels for an older glibc will do."""
    return [f"manylinux2014_{machine}", *(f"manylinux_2_{n}_{machine}" for n in range(17, 29))]


SYSTEMS = {
    "Linux, Intel": System("linux", glibc_2_28("x86_64")),
    "Linux, Arm": System("linux", glibc_2_28("aarch64")),
    "Alpine Linux": System("linux", ["musllinux_1_2_x86_64", "musllinux_1_1_x86_64"], extras=()),
    "macOS, Intel": System("darwin", ["macosx_13_0_x86_64"]),
    "macOS, Arm": System("darwin", ["macosx_13_0_arm64"]),
    "Windows, Intel": System("win32", ["win_amd64"]),
    "Windows, Arm": System("win32", ["win_arm64"], extras=()),
}


def requirements(system: System, python: str) -> Iterator[str]:
    """pip would judge each marker by this machine, so they are judged here instead."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [line for extra in system.extras for line in project["optional-dependencies"][extra]]
    machine = "x86_64" if system.tags[0].endswith("x86_64") else "another"
    there = {
        "sys_platform": system.sys_platform,
        "platform_machine": machine,
        "python_version": python,
    }
    for one in map(Requirement, [*project["dependencies"], *extras]):
        if one.marker is None or one.marker.evaluate(there):
            yield f"{one.name}{one.specifier}"


def problem(system: System, python: str, folder: str) -> str | None:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
    command += [f"--dest={folder}", f"--python-version={python}"]
    command += [f"--platform={tag}" for tag in system.tags]
    done = subprocess.run([*command, *requirements(system, python)], capture_output=True, text=True)
    return done.stderr.strip().splitlines()[-1] if done.returncode else None


def main() -> None:
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        for python in sys.argv[1:] or PYTHONS:
            for name, system in SYSTEMS.items():
                found = problem(system, python, folder)
                print(f"Python {python}, {name}: {found or 'all wheels found'}", flush=True)
                failed |= bool(found)
    sys.exit(failed)


if __name__ == "__main__":
    main()
