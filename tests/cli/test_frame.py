import os
import subprocess
import sys
from importlib import metadata

import pytest

from cubebag.catalogue import GAMES
from tests.cli.commands import COMMAND, run, run_really
from tests.support import CASES, ROOT

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX devices or pipes")


def test_help_loads_nothing_heavy():
    result = run_really("--help", PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in result.err.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"rich", "numpy", "fastapi", "pydantic", "uvicorn", "matplotlib"}
    assert "play" in result.out


def test_version():
    assert run("--version").out == f"cubebag {metadata.version('cubebag')}\n"


def test_no_command_serves(monkeypatch):
    served = []
    monkeypatch.setattr("cubebag.web.server.run", served.append)
    monkeypatch.setenv("CUBEBAG_PORT", "8300")
    assert (run().code, [settings.port for settings in served]) == (0, [8300])


@pytest.mark.parametrize("command", ["replay", "hint", "review", "cubes", "play"])
def test_a_file_that_cannot_be_read_is_named(command, tmp_path):
    assert run(command, tmp_path / "lost.json").refused("No such file")
    assert run(command, tmp_path).refused("folder")
    (tmp_path / "huge").write_bytes(b" " * 3_000_000)
    assert run(command, tmp_path / "huge").refused("too big")


@posix_only
@pytest.mark.parametrize("command", ["replay", "cubes"])
def test_an_endless_file_is_refused(command):
    assert run(command, "/dev/zero").refused("too big")


@posix_only
@pytest.mark.parametrize("arguments", [["cubes"], ["play", "box"]])
def test_a_closed_pipe_is_no_error_to_report(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, *arguments], stdin=subprocess.DEVNULL, stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert done.stderr == b""


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_is_reported():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = subprocess.run([*COMMAND, "cubes"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "cubebag: No space left on device.\n")


def test_an_ascii_console_gets_look_alikes():
    result = run_really(
        "play", "golf", "--players", "Zoë,Bo", typed=["é"], PYTHONIOENCODING="ascii"
    )
    assert result.code == 0
    assert "-- Golf . hole 1" in result.out
    assert "Zo?" in result.out


@pytest.mark.parametrize("name", GAMES)
def test_rules_lists_every_rule_preset_and_bot(name):
    game_type, result = GAMES[name], run("rules", name)
    for word in [*(f"{rule}=" for rule in game_type.rules.declared()), *game_type.levels]:
        assert f"\n  {word}" in result.out
    presets = result.out.split("--preset\n")[1].split("\n\n")[0].splitlines()
    assert len(presets) == len(game_type.presets)
    for line in presets:
        assert run("play", name, "--preset", line.split()[0]).code == 0


def test_cubes_prints_the_standard_set_and_reads_it_back(tmp_path):
    printed = run("cubes").out
    assert printed == (ROOT / "src/cubebag/core/cubes.csv").read_text()
    (tmp_path / "mine.csv").write_text("My set\n" + printed.replace(",", ";"), "utf-16")
    assert run("cubes", tmp_path / "mine.csv") == (
        0,
        printed,
        "Read 210 cubes and skipped 1 row: row 1 ('My set').\n",
    )


def test_a_record_is_not_a_list_of_cubes():
    assert run("cubes", CASES / "standard/golf-two.json").refused("header")
