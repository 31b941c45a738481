import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

import cubebag
from cubebag.cube_lists.cube_list import as_csv
from cubebag.terminal import client
from tests.cli.commands import COMMAND, run, run_really, save, saved
from tests.service.store.test_released import released
from tests.support import play_out, random_cubes

EVERY_COLUMN = [f"{letter}{number}" for letter in "abcdef" for number in range(1, 7)]
TWO = ("--players", "Ann,Bo", "--seed", 1)
SAVING = (*TWO, "--save", "game.json")
ONE_HOLE = ("play", "golf", "--rule", "holes=1")


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def moves_of_one_hole():
    """What Ann and Bo type to finish the game that ONE_HOLE and TWO start."""
    game = cubebag.new("golf", 2, {"holes": 1}, seed=1)
    bot, moves = cubebag.bot("golf", seed=1), []
    while not game.over:
        moves.append(bot.choose(game.view()))
        game.play(moves[-1])
    return moves


@pytest.mark.parametrize(("name", "typed"), [("box", EVERY_COLUMN * 30), ("golf", ["r a"] * 900)])
def test_a_whole_game_through_the_real_command(name, typed):
    result = run_really("play", name, "--seed", 1, "--save", "game.json", typed=typed)
    game = saved("game.json")
    assert (result.code, result.err, game.over) == (0, "", True)
    assert f"{game.view().labels[game.winners[0]]} wins." in result.out
    assert "\x1b" not in result.out
    assert max(map(len, result.out.splitlines())) < 80
    assert [path.name for path in Path().iterdir()] == ["game.json"]


@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_colour_unless_no_color(no_colour, coloured):
    result = run_really("play", "box", FORCE_COLOR="1", TERM="xterm-256color", NO_COLOR=no_colour)
    assert ("\x1b[" in result.out) == coloured


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_loses_nothing():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, "play", "box", *map(str, SAVING)],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as game:
        game.stdin.write(b"a1\n")
        game.stdin.flush()
        next(line for line in game.stdout if b" a1 " in line)
        game.send_signal(signal.SIGINT)
        assert (game.wait(60), game.stderr.read()) == (130, b"")
    assert saved("game.json").entries == ["a1"]


def test_case_spaces_and_typos_are_forgiven():
    typed = ["  A 1 ", "hlep", "c3", "z9", "\x1b[2J", "x" * 9000, "TAKE  F6", "Turn", "QUIT", "a6"]
    result = run("play", "BOX", *SAVING, typed=typed)
    assert saved("game.json").entries == ["a1", "f6"]
    for said in ("Did you mean help?", "it needs three", "not a column", "From the east"):
        assert said in result.out
    assert result.text.count("is not a move") == 3
    assert "\x1b" not in result.out


@pytest.mark.parametrize(
    ("name", "typed", "said"),
    [
        ("box", ["help"], "Turn the stack"),
        ("box", ["hint"], "% to win"),
        ("box", ["a1", "taken"], "1 cube taken"),
        ("box", ["log"], "Nobody has moved"),
        ("box", ["undo"], "no move to take back"),
        ("box", ["finish"], "still open"),
        ("golf", ["hint all"], "roll j"),
        ("golf", ["hands"], "Bo (orange)"),
        ("golf", ["rules"], "standard rules"),
        ("golf", ["roll a 9"], "cannot choose the face"),
    ],
)
def test_commands(name, typed, said):
    assert said in run("play", name, *TWO, typed=typed).text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["gofl"], "Did you mean golf?"),
        (["box", "--rule", "siez=4"], "Did you mean size?"),
        (["box", "--rule", "size=9"], "from 3 to 6"),
        (["box", "--preset", "quik"], "Did you mean quick?"),
        (["box", "--bots", "exprt"], "Did you mean expert?"),
        (["box", "--players", "Ann:pink"], "Unknown colour"),
        (["golf", "--players", "A,B,C,D,E"], "1 to 4"),
        (["box", "--save", "nowhere/game.json"], "Cannot save"),
        (["box", "--save", "."], "folder"),
        (["old.json", "--rule", "size=4"], "keeps its own set-up"),
    ],
)
def test_a_bad_set_up_is_refused_and_writes_nothing(arguments, cause):
    assert run("play", *arguments).refused(cause)
    assert not list(Path().iterdir())


def test_the_set_up_reaches_the_record():
    cubes = random_cubes(1, 70)
    Path("mine.csv").write_text(as_csv(cubes))
    seats = ("--players", "Ann:Red, [bold]Bo", "--bots", "easy,easy")
    rules = ("--preset", "quick", "--rule", "run=10", "--rule", "spoken=[red]Hum :smile:")
    result = run("play", "box", *seats, *rules, "--cubes", "mine.csv", "--save", "game.json")
    record = saved("game.json").record()
    assert record["rules"] == {"size": 4, "spoken": ["[red]Hum :smile:"]}
    assert record["cubes"] == cubes
    assert [player["name"] for player in record["players"]] == [
        "Ann",
        "[bold]Bo",
        "Easy 1",
        "Easy 2",
    ]
    assert record["players"][0]["colour"] == "red"
    assert "Read 70 cubes" in result.err
    for said in ("[red]Hum :smile:", "[bold]Bo", "small for finding 10 numbers"):
        assert said in result.text


def test_a_seed_repeats_a_game():
    arguments = ("play", "golf", "--players", "", "--bots", "casual,random", "--rule", "holes=2")
    assert run(*arguments, "--seed", 5) == run(*arguments, "--seed", 5) != run(*arguments)


def test_the_largest_game_fits_the_screen():
    names = ",".join(letter * 30 for letter in "ABCDEF")
    spoken = ["--rule", "spoken=" + "hum " * 50] * 20
    result = run("play", "box", "--players", names, *spoken, typed=["quit"], live=True)
    assert len(result.out.splitlines()) <= 24
    assert "('rules' lists all)" in result.out


# Saving.


def test_a_saved_game_goes_on_in_the_same_file():
    run("play", "box", *SAVING, typed=["a1"])
    run("play", "game.json", typed=["f6"])
    run("play", "game.json", "--save", "copy.json", typed=["a6"])
    assert saved("game.json").entries == ["a1", "f6"]
    assert saved("copy.json").entries == ["a1", "f6", "a6"]


def test_only_a_person_can_agree_to_replace_a_file():
    precious = Path("game.json")
    precious.write_text("precious")
    assert run("play", "box", *SAVING, typed=["y"]).refused("already exists")
    assert run("play", "box", *SAVING, typed=["n"], live=True).refused("already exists")
    assert "left alone" in run("play", "box", *TWO, typed=["save game.json", "y"]).text
    assert precious.read_text() == "precious"
    run("play", "box", *SAVING, typed=["y", "a1"], live=True)
    assert saved(precious).entries == ["a1"]


def test_save_keeps_saving_and_picks_a_free_name():
    run("play", "box", *TWO, typed=["a1", "SAVE My Game.json", "f6"])
    assert saved("My Game.json").entries == ["a1", "f6"]
    run("play", "box", *TWO, typed=["a1", "save"])
    run("play", "box", *TWO, typed=["f6", "save"], live=True)
    assert (saved("box.json").entries, saved("box-2.json").entries) == (["a1"], ["f6"])


def test_a_failed_save_is_told_and_keeps_the_last_good_file(monkeypatch):
    run("play", "box", *SAVING, typed=["a1"])

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    result = run("play", "game.json", typed=["f6"])
    assert "Type 'save FILE'" in result.text
    assert result.refused("No space left")
    assert saved("game.json").entries == ["a1"]
    assert len(list(Path().iterdir())) == 1


# Taking back, and the ends of games.


def test_undo_takes_back_the_bots_replies_and_says_what_was_seen():
    arguments = ("play", "box", "--seed", 1, "--save", "game.json")
    result = run(*arguments, typed=["a1", "undo"])
    assert "took a move back. Everyone has seen a1" in result.text
    assert saved("game.json").entries == []


def test_undo_rolls_afresh_even_with_a_seed():
    result = run("play", "golf", *TWO, typed=["roll a", "undo"] * 8)
    rolls = {line for line in result.out.splitlines() if " rolled " in line}
    assert len(rolls) > 1


def test_a_settled_game_can_be_played_out():
    cubes = [str(digit) * 6 for digit in range(10)] + ["999999"] * 11
    game = cubebag.new("box", 2, {"size": 3}, seed=1, cubes=cubes)
    while not game.view().settled:
        play_out(game, moves=1)
    result = run("play", save(game, "game.json"), typed=["finish"])
    assert "No move can change the result" in result.out
    assert (saved("game.json").over, saved("game.json").scores) == (True, game.scores)


def test_a_pipe_is_not_asked_to_play_again():
    result = run(*ONE_HOLE, *TWO, typed=[*moves_of_one_hole(), "y"])
    assert "Play again" not in result.out


def test_the_winner_makes_a_rule_and_each_game_has_its_file():
    typed = [*moves_of_one_hole(), "y", "pickup=4", "pick_up=99", "Pick_Up 4"]
    result = run(*ONE_HOLE, *SAVING, typed=[*typed, *["a"] * 8, "n"], live=True)
    assert "Did you mean pick_up?" in result.text
    assert "from 4 to 20" in result.text
    games = [saved("game.json"), saved("game-2.json")]
    assert [game.record()["rules"] for game in games] == [{"holes": 1}, {"holes": 1, "pick_up": 4}]
    ann, bo = (sum(seat in game.winners for game in games) for seat in (0, 1))
    assert f"Wins after 2 games: Ann {ann}, Bo {bo}." in result.text

    # After a restart the tally is still there, and the winner still has a rule to make.
    later = run("play", "game-2.json", "--again", typed=["y", "hand=5"])
    assert f"Wins after 2 games: Ann {ann}, Bo {bo}." in later.text
    assert saved("game-2-3.json").record()["rules"] == {"holes": 1, "hand": 5, "pick_up": 4}


@pytest.mark.parametrize(
    ("answer", "rules"),
    [("", {"holes": 1}), ("clear", {}), ("spoken=A = B", {"holes": 1, "spoken": ["A = B"]})],
)
def test_the_winner_may_decline_clear_or_speak(answer, rules):
    run(*ONE_HOLE, *SAVING, "--again", typed=[*moves_of_one_hole(), "y", answer])
    assert saved("game-2.json").record()["rules"] == rules


@pytest.mark.parametrize(("answer", "changed"), [("", True), ("skip", False)])
def test_a_winning_bot_proposes_a_rule(answer, changed):
    bots = ("--players", "", "--bots", "casual,casual", "--seed", 1)
    result = run(*ONE_HOLE, *bots, "--again", typed=["save game.json", "y", answer])
    assert re.search(r"makes a rule\. (\w+: )?If .* Enter takes it", result.text)
    assert ("invented" in saved("game-2.json").record()["rules"]) == changed


# Users' own bots.


def write_bot(body):
    Path("mine.py").write_text(f"class Mine:\n    def choose(self, view):\n        {body}\n")


def test_an_own_bot_plays_but_its_label_is_never_imported():
    write_bot("return view.legal[-1]")
    run("play", "box", "--bots", "mine.py:Mine", "--seed", 1, "--save", "game.json", typed=["a1"])
    assert saved("game.json").entries == ["a1", "f6"]
    write_bot("raise RuntimeError")
    result = run("play", "game.json", typed=["a6"])
    assert "'mine.py:Mine', is unknown, so casual takes that seat" in result.text
    assert len(saved("game.json").entries) == 4


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "raised ZeroDivisionError"),
        ("raise SystemExit", "raised SystemExit"),
        ("return 'c3'", "chose 'c3', which is not a legal move"),
        ("return None", "chose None"),
    ],
)
def test_a_faulty_bot_stops_the_game_and_saves_it(body, cause):
    write_bot(body)
    result = run("play", "box", "--bots", "mine.py:Mine", "--seed", 1, typed=["a1"])
    assert result.refused(f"The bot Mine {cause}")
    assert "saved in 'box.json'" in result.err
    assert saved("box.json").entries == ["a1"]


@pytest.mark.parametrize(("columns", "told"), [(60, True), (80, False)])
def test_a_window_that_is_too_narrow_gets_a_sentence(columns, told):
    result = run("play", "box", *TWO, typed=["quit"], live=True, columns=columns)
    assert ("too narrow" in result.text) == told


def test_a_winner_types_a_line_or_removes_one():
    rules = ["words", "if placd then penalty", "remove 2", "If placed THEN penalty"]
    result = run(*ONE_HOLE, *TWO, typed=[*moves_of_one_hole(), "y", *rules, "a", "quit"], live=True)
    assert "Ready-made Bunker if leaves 7 then penalty" in result.text
    assert "Did you mean placed?" in result.text
    assert "took a penalty shot, by the rule “If I place, I take a penalty shot”" in result.text
    idle = ("--rule", "invented=if hole 2 then tee")
    typed = [*moves_of_one_hole(), "y", "remove 1"]
    result = run(*ONE_HOLE, *SAVING, *idle, typed=typed, live=True)
    assert "never applied in the trial games" in result.text
    assert saved("game-2.json").record()["rules"] == {"holes": 1}


def test_a_power_is_drawn_hinted_and_used_and_the_players_words_are_kept():
    words = "\uff2doo [b]now"
    lines = ["may gain on anyone", "may again", f'if discarded then say "{words}"']
    rules = [part for line in lines for part in ("--rule", f"invented={line}")]
    typed = ["help", "hint all", "use 1", "USE 2", "a1", "miss bo", "end"]
    result = run(
        "play",
        "box",
        "--players",
        "Ann,Bo",
        "--seed",
        1,
        "--save",
        "game.json",
        *rules,
        typed=typed,
    )
    assert saved("game.json").entries[:3] == ["use 2", "a1", "host miss 1"]
    assert saved("game.json").over
    for said in (
        "use 1 COLOUR*",
        "Use the again power",
        "rough estimates",
        "say 'use 1 ",
        f"heard “{words}”",
    ):
        assert said in result.text


def test_the_host_steps_in_and_undoes_it():
    typed = ["up bo", "up Bo", "up Cy", "pass", "down ann", "undo", "quit"]
    result = run("play", "box", *SAVING, "--rule", "spoken=Hush", typed=typed)
    assert result.text.count("Bo went up one, by the host's ruling") == 2
    assert "Unknown player 'Cy'" in result.text and "Ann has no number to lose" in result.text
    assert saved("game.json").record()["moves"] == ["host up 1"] * 2


def test_a_days_deal_and_a_game_alone():
    day = ("play", "golf", "--daily", "2024-02-29", "--save", "day.json")
    assert "same command takes you back" in run(*day[:4], typed=["a", "quit"]).text
    result = run(*day, typed=["undo", "hint", *["r a"] * 80])
    assert "so moves stand" in result.text and "cubebag Golf, 2024-02-29" in result.text
    assert re.search(r"\d+ shots, with 1 hint [🟦🟩🟨🟥 ]+The sharp bot: \d+ shots", result.text)
    assert saved("day.json").record()["moves"][0].startswith("deal ")
    assert saved("day.json").record()["moves"][3].startswith("place ")
    alone = run("play", "box", "--alone", "--preset", "quick", typed=["hint", *EVERY_COLUMN * 30])
    assert "% done" in alone.text and "Player 1 has finished." in alone.text
    assert run("play", "golf", "--daily", "--rule", "holes=1").refused("keeps its own set-up")
    assert run("play", "golf", "--daily", "tomorrow").refused("written like 2026-12-25")
    assert run("play", "golf", "--alone", "--bots", "easy").refused("one person, and no bot")


def test_each_names_streak_goes_on_from_the_last_releases_days(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "state_folder", lambda: tmp_path)
    released("days-2", tmp_path).rename(tmp_path / "days.sqlite3")

    def play(name, day):
        return run("play", "golf", "--daily", day, "--players", name, typed=["r a"] * 80).text

    assert "3 days in a row" in play("Ann", "2024-02-29")  # It was begun on the day.
    for name, day in (("Bo", "2024-02-29"), ("Ann", "2024-03-01")):  # These are begun too late.
        assert "shots, with no hints" in (said := play(name, day)) and "in a row" not in said
