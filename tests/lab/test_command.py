import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cubebag
from cubebag.cli import main
from tests.cli.commands import run_really


@pytest.fixture
def run(write, monkeypatch, capsys):
    def run(line):
        monkeypatch.setattr(sys, "argv", ["cubebag", "simulate", "--jobs", "1", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_json_is_the_functions_report(run):
    code, out, errors = run("golf --bots random,casual --games 6 --rule holes=2 --seed 3 --json")
    answer = json.loads(out)
    report = cubebag.lab.simulate(
        "golf", ["random", "casual"], 6, rules={"holes": 2}, seed=3, jobs=1
    )
    assert (code, errors, answer) == (0, "", report.to_json())
    assert answer["games"] == 6
    assert [(bot["bot"], bot["win_rate"]) for bot in answer["bots"]] == [
        ("random", 0),
        ("casual", 1),
    ]
    assert answer["bots"][1]["mean_score"] == report.bots[1].mean_score.value


def test_two_sets_of_rules_stand_side_by_side(run):
    _, out, _ = run("box --games 40 --seed 1 --preset quick --versus run=3 --versus wilds")
    assert "B: Stack size: 4; Numbers in a run: 3; Wildcubes count" in out
    before, after = re.search(r"Moves in a game +(\S+) .+? to \S+ +(\S+)", out).groups()
    assert float(before) > float(after)
    assert "lowers the game's length" in " ".join(out.split())
    assert max(map(len, out.splitlines())) <= 80


def test_a_rule_given_two_values_takes_the_last_and_says_so():
    rules = ["holes=2", "holes=1", "hand=5", "hand=05", "spoken=Hum", "spoken=Hop"]
    options = [f"--rule={rule}" for rule in rules]
    _, out, errors = run_really("simulate", "golf", "--games", 1, "--json", *options)
    assert json.loads(out)["rules"] == {"holes": 1, "hand": 5, "spoken": ["Hum", "Hop"]}
    assert errors == "The rule holes is given different values; only the last counts: 'holes=1'.\n"


def test_a_plot_holds_the_figures_and_keeps_words_as_words(run):
    _, out, _ = run(
        "golf --games 5 --seed 1 --rule holes=1 --versus spoken=$x^$ --plot a.svg --json"
    )
    picture = Path("a.svg").read_text("utf-8")
    assert "$x^$" in picture
    assert "Spoken rules were not applied" in picture
    assert f"{json.loads(out)['moves']['mean']:.2f}" in picture


def test_a_terminal_gets_a_progress_bar(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    _, out, errors = run("golf --games 3 --json")
    assert json.loads(out)["games"] == 3
    assert "3 of 3 games" in errors


def test_a_failing_bots_game_is_saved(run, write):
    write("bad.py", "class Bot:\n  def choose(self, view): return 'roll 1'")
    code, out, errors = run("golf --bots casual,bad.py:Bot --seed 1")
    (saved,) = Path().glob("failed-*.json")
    assert (code, out) == (2, "")
    assert all(part in errors for part in ("bad.py:Bot", "'roll 1' is illegal", saved.name))
    view = cubebag.load(json.loads(saved.read_text("utf-8"))).view()
    assert view.players[view.turn].bot == "bad.py:Bot"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--plot a.bmp", "must end in .png, .svg or .pdf"),
        ("--plot nowhere/a.png", "Cannot write"),
        ("--plot a.png --csv a.png", "both name"),
        ("--cubes mine.csv --csv ./mine.csv", "both name"),
        ("--plot a.png --bots casual,,easy", "Unknown bot ''"),
        ("--versus run=5 --versus wilds --versus RUN=7", "use --sweep run=A,B,C"),
    ],
)
def test_bad_input_is_refused_before_the_run(options, cause, run):
    code, out, errors = run(f"box --games 999999999 {options}")
    assert (code, out) == (2, "")
    assert cause in errors
    assert not list(Path().iterdir())


def test_a_missing_extra_says_how_to_install_it(run, monkeypatch):
    for library in ("matplotlib", "distributed"):
        monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.setattr(sys, "executable", "/my games/python")
    assert (
        """'/my games/python' -m pip install ".[plot]"\n"""
        in run("box --games 999999999 --plot a.png")[2]
    )
    with pytest.raises(ImportError, match=re.escape('pip install ".[dask]"')):
        cubebag.lab.simulate("box", scheduler="tcp://127.0.0.1:1")


def test_the_lab_loads_no_heavy_library_until_it_is_needed():
    check = (
        "import sys, cubebag.cli, cubebag.coach.estimates; cubebag.lab.simulate; "
        "print(*{'numpy', 'loky', 'matplotlib', 'distributed', 'pettingzoo'} & set(sys.modules))"
    )
    assert not subprocess.check_output([sys.executable, "-c", check]).strip()
