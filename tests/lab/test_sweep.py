import json

import pytest

from cubebag.lab import simulate
from tests.cli.commands import run

DRIVER = "if shot 1 then double"


def test_a_sweep_is_the_same_games_as_separate_runs_and_counts_each_rule(tmp_path):
    options = {"games": 12, "seed": 1, "jobs": 1}
    rules = {"holes": 2, "invented": [DRIVER]}
    report = simulate("golf", rules=rules, sweep={"hand": [3, 7, 9]}, records=tmp_path, **options)
    alone = simulate("golf", rules=rules | {"hand": 7}, **options)
    assert [side.rules["hand"] for side in report.sweep] == [3, 7, 9]
    assert report.sweep[1].bots == alone.bots
    assert alone.applied == {DRIVER: (4, 4, 4)}
    assert alone.to_json()["applied"] == {DRIVER: {"mean": 4, "mean_interval": [4, 4]}}
    assert len(list(tmp_path.glob("golf-01-[ABC].json"))) == 3
    assert {"A:", "3", "B:", "7", "C:", "9"} <= set(str(report).splitlines()[6].split())
    report.plot(tmp_path / "sweep.svg")
    assert (tmp_path / "sweep.svg").stat().st_size


@pytest.mark.parametrize(
    ("more", "why"),
    [
        ({"sweep": {"hand": [5]}}, "2 to 8 values"),
        ({"sweep": {"hand": range(3, 13)}}, "2 to 8 values"),
        ({"sweep": {"hand": [5, 5]}}, "same value twice"),
        ({"sweep": {"hand": [5, 99]}}, "from 3 to 12"),
        ({"sweep": {"hnad": [5, 7]}}, "Did you mean hand"),
        ({"sweep": {"hand": [5, 7], "holes": [1, 2]}}, "one rule"),
        ({"sweep": {"hand": [5, 7]}, "versus": {"holes": 1}}, "not both"),
    ],
)
def test_a_bad_sweep_is_refused(more, why):
    with pytest.raises(ValueError, match=why):
        simulate("golf", **more)


def test_the_command_sweeps_invented_rules_on_top_of_those_given():
    typed = [
        "--rule",
        f"invented={DRIVER}",
        "--sweep",
        "invented=if odd then free, if even then free",
    ]
    told = json.loads(run("simulate", "golf", *typed, "--games", "2", "--jobs", "1", "--json").out)
    assert [list(side["applied"]) for side in told["sweep"]] == [
        [DRIVER, "if odd then free"],
        [DRIVER, "if even then free"],
    ]
