"""Every game in the terminal is kept, and `cubebag play --resume` goes on with it."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from cubebag.terminal import kept
from cubebag.terminal.files import state_folder
from tests.cli.commands import COMMAND, run, saved
from tests.cli.test_play import ONE_HOLE, TWO, moves_of_one_hole

DAY = ("play", "golf", "--daily", "2024-02-29", "--players", "Ann")


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def resumed(*arguments, typed=()):
    """The latest game, once it has been resumed and saved."""
    Path("out.json").unlink(missing_ok=True)
    result = run("play", *arguments, "--resume", "--save", "out.json", typed=typed)
    assert (result.code, result.err) == (0, "")
    return saved("out.json")


def kept_files(pattern="*.json"):
    return sorted((state_folder() / "games").glob(pattern))


@contextmanager
def another_terminal(*arguments, move, shown):
    """It makes a move, and is killed afterwards."""
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes) as game:
        try:
            game.stdin.write(move + b"\n")
            game.stdin.flush()
            next(line for line in game.stdout if shown in line)
            yield
        finally:
            game.kill()


def test_a_game_outlives_its_terminal_and_is_never_in_two():
    with another_terminal("play", "box", *TWO, move=b"a1", shown=b" a1 "):
        assert run("play", "--resume").refused("except in another terminal")
        run("play", "golf", *TWO, typed=["a"])
    assert resumed("box", typed=["f6"]).entries == ["a1", "f6"]
    assert resumed("golf").ply == 1 and len(kept_files()) == 2


def test_it_is_the_latest_game_with_a_move_that_is_not_over():
    assert run("play", "--resume").refused("no unfinished game")
    run("play", "box", *TWO, typed=["f6"])
    assert "play --resume" in run("play", "box", "--seed", 1, typed=["a1", "quit"], live=True).text
    for seed in range(4):
        run("play", "golf", "--seed", seed, typed=["quit"])
    done = run(*ONE_HOLE, *TWO, typed=[*moves_of_one_hole(), "n"], live=True)
    assert saved(re.search(r"Kept in (.*)", done.out)[1]).over
    game = resumed(typed=["a6"])
    assert (game.entries[0], game.ply, game.setup.players[1].bot) == ("a1", 4, "casual")
    assert run("play", "golf", "--resume").refused("no unfinished game of Golf")
    assert run("play", "--resume", "--alone").refused("keeps its own set-up")
    assert run("play", "out.json", "--resume").refused("not both")


def test_only_a_person_is_told_of_an_unfinished_game():
    assert "--resume" not in run("play", "box", live=True).text + run("play", live=True).err
    run("play", "box", *TWO, typed=["a1"])
    assert "unfinished game: 'cubebag play --resume'" in run("play", "golf", live=True).text
    assert run("play", live=True).refused("'cubebag play --resume'")
    assert "--resume" not in run("play", "golf").text
    assert run("play").refused("Name a game, box or golf")


def test_a_series_keeps_its_tally_and_its_rule():
    run(*ONE_HOLE, *TWO, "--again", typed=[*moves_of_one_hole(), "y", "pick_up=4"])
    result = run("play", "--resume", typed=["a"] * 8)
    assert "Wins after 2 games" in result.text and not kept_files()
    rules = sorted(len(saved(file).record()["rules"]) for file in kept_files("finished/*"))
    assert rules == [1, 2]


def test_a_days_deal_goes_on_as_the_same_attempt():
    with another_terminal(*DAY, move=b"a", shown=b" placed "):
        assert run(*DAY).refused("open in another terminal")
    run(*DAY, typed=["a"])
    assert len(kept_files()) == 1
    result = run("play", "--resume", typed=["undo", *["r a"] * 80])
    assert "so moves stand" in result.text and "cubebag Golf, 2024-02-29" in result.text
    assert "Ann has finished" in run(*DAY).text and not kept_files()


def test_it_goes_on_saving_to_its_file_unless_that_has_changed(tmp_path, monkeypatch):
    file = tmp_path / "game.json"
    run("play", "box", *TWO, typed=["a1", "save game.json"])
    run("play", "game.json", typed=["f6"])
    monkeypatch.chdir(tmp_path.parent)
    run("play", "--resume", typed=["a6"])
    assert (saved(file).entries, len(kept_files())) == (["a1", "f6", "a6"], 1)
    file.write_text("precious")
    assert "left alone" in run("play", "--resume", typed=["f1"]).text
    assert (file.read_text(), saved(kept_files()[0]).ply) == ("precious", 4)


def test_each_move_is_flushed_before_it_is_shown(monkeypatch):
    flushed, flush = [], os.fsync

    def noting(descriptor):
        flushed.append(" a1 " in sys.stdout.getvalue())
        flush(descriptor)

    monkeypatch.setattr(os, "fsync", noting)
    assert " a1 " in run("play", "box", *TWO, typed=["a1"]).out
    assert flushed and not any(flushed)


def test_the_oldest_games_make_room(monkeypatch):
    monkeypatch.setattr(kept, "MOST_KEPT", 2)
    for move in ("a1", "a6", "f1", "f6"):
        run("play", "box", *TWO, typed=[move])
        run(*ONE_HOLE, *TWO, typed=moves_of_one_hole())
    assert len(kept_files("finished/*")) == 2 and len(kept_files("*.*")) <= 4
    assert resumed().entries == ["f6"]


@pytest.mark.parametrize(
    "damage", [b"", b"[]", b'{"cubebag": 1}', b'{"cubebag": 1, "terminal": 3}']
)
def test_a_damaged_game_is_passed_over(damage):
    run("play", "box", *TWO, typed=["a1"])
    (state_folder() / "games" / "damaged.json").write_bytes(damage)
    result = run("play", "--resume", typed=["log"])
    assert "Passing over 'damaged.json'" in result.text and " a1 " in result.text


def test_a_game_that_cannot_be_kept_says_so_once_and_can_be_saved():
    state_folder().mkdir(parents=True)
    (state_folder() / "games").touch()
    result = run("play", "box", *TWO, typed=["a1", "f6", "quit", "y"], live=True)
    assert result.text.count("Cannot keep this game") == 1
    assert saved("box.json").entries == ["a1", "f6"]
