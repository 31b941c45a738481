"""The terminal for people who type full-width, or whose names read from right to left."""

import re
from pathlib import Path

import pytest

from cubebag.terminal.direction import isolate_runs
from tests.cli.commands import run, saved
from tests.cli.test_play import ONE_HOLE, SAVING, moves_of_one_hole

DANA, OMAR = "דנה לוי", "عمر"


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def wide(text):
    return "".join("\u3000" if one == " " else chr(ord(one) + 0xFEE0) for one in text)


@pytest.mark.parametrize(
    ("arguments", "typed"),
    [
        (("box", "--rule", "spoken=Hum"), ["a1", "take F6", "turn back", "up bo", "u", "?", "q"]),
        (("golf", "--rule", "hand=4"), ["hint all", "r c", *"0123456789", "card", "quit"]),
        (ONE_HOLE[1:], [*moves_of_one_hole(), "y", "words", "hand = 5", "a", "quit"]),
        (ONE_HOLE[1:], [*moves_of_one_hole(), "yes", "if rolled then penalty", "r a", "quit"]),
    ],
)
def test_full_width_is_read_as_ordinary(arguments, typed):
    def game(lines):
        return run("play", *arguments, *SAVING[:-2], "--again", typed=lines)

    assert game(map(wide, typed)) == game(typed)


def test_file_names_and_spoken_rules_stay_as_they_were_typed():
    Path(name := f"{wide('g1')}.json").touch()
    typed = [f"{wide('save ')}{name}", wide("y"), *moves_of_one_hole(), "y", wide("spoken=Hi!")]
    run("play", "golf", "--rule", wide("holes=1"), *SAVING[:-2], typed=typed, live=True)
    assert saved(name).over
    assert saved(f"{wide('g1')}-2.json").record()["rules"]["spoken"] == [wide("Hi!")]
    hand = ("hint", "--distance", 18, "--hand")
    assert run(*hand, wide("9,9,7")) == run(*hand, "9,9,7")


@pytest.mark.parametrize("game", ["box", "golf"])
def test_a_right_to_left_name_is_kept_apart_from_its_score(game):
    typed = ["a1", "f6", "a", "r a", "card", "hands", "log", "hint"]
    rules = ("--rule", "handicaps=1,2") if game == "golf" else ()
    out = run("play", game, "--players", f"{DANA},{OMAR}", *rules, typed=typed).out
    assert f"\u2068{DANA}\u2069" in out and f"\u2068{OMAR}\u2069" in out
    assert not re.search("[\u0590-\u06ff\u2068\u2069]", re.sub("\u2068\\D*?\u2069", "", out))


def test_a_run_stops_at_a_number_or_a_gap():
    told = isolate_runs(f"{DANA} 3, {OMAR}  {DANA}")
    assert told.count("\u2069\u200e") == 3
    assert (
        told.replace("\u200e", "")
        == f"\u2068{DANA}\u2069 3, \u2068{OMAR}\u2069  \u2068{DANA}\u2069"
    )
