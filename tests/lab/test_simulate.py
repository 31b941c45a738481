import csv
import json
import random
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import fmean, stdev

import pytest

import cubebag
from cubebag.core.cubes import COLOURS, STANDARD
from cubebag.core.errors import BadInput
from cubebag.lab import Interrupted
from tests.support import random_cubes

simulate = partial(cubebag.lab.simulate, seed=1, jobs=1)
SMALL = {"size": 3, "run": 3}


def read(folder):
    return [json.loads(path.read_text("utf-8")) for path in sorted(folder.iterdir())]


def ran_out(record):
    """Whether the stack or the bag did, worked out from the record's text alone."""
    if record["game"] == "box":
        return max(cubebag.load(record).scores) < record["rules"]["run"]
    drawn = sum(
        {"deal": len(words), "marker": 1, "hole": 1}.get(verb, 0)
        for verb, *words in map(str.split, record["moves"])
    )
    return drawn > len(record["cubes"])


@pytest.mark.parametrize(
    ("game", "rules", "cubes"),
    [
        ("box", {"size": 3, "run": 4, "head_start": [0, 0, 1]}, None),
        ("golf", {"holes": 3, "hand": 4, "pick_up": 5}, random_cubes(1, 44)),
    ],
)
def test_a_report_can_be_recounted_from_its_records(game, rules, cubes, tmp_path):
    bots = ["casual", "easy", "casual"]
    folder, sheet = tmp_path / "records", tmp_path / "games.csv"
    report = simulate(game, bots, 80, rules=rules, cubes=cubes, records=folder, csv=sheet)
    records = read(folder)
    games = [cubebag.load(record) for record in records]
    places = [
        {
            **player,
            "game": number,
            "first": seat == record["first"],
            "score": played.scores[seat],
            "win": (seat in played.winners) / len(played.winners),
        }
        for number, (record, played) in enumerate(zip(records, games, strict=True), 1)
        for seat, player in enumerate(record["players"])
    ]

    def column(wanted, key, value):
        return [place[wanted] for place in places if place[key] == value]

    assert report.games == len(records) == 80
    assert [bot.bot for bot in report.bots] == bots
    with sheet.open(newline="") as file:
        rows = list(csv.DictReader(file))
    for number, bot in enumerate(report.bots, 1):
        scores = column("score", "name", bot.name)
        assert bot.win_rate.value == pytest.approx(fmean(column("win", "name", bot.name)))
        assert bot.mean_score.value == pytest.approx(fmean(scores))
        margin = bot.mean_score.high - bot.mean_score.value
        assert margin == pytest.approx(1.990 * stdev(scores) / 80**0.5, rel=1e-3)
        for key, parse in (("score", int), ("win", float), ("colour", str), ("bot", str)):
            assert [parse(row[f"{key}_{number}"]) for row in rows] == column(key, "name", bot.name)
        assert [row[f"turn_{number}"] == "1" for row in rows] == column("first", "name", bot.name)
    assert report.first.value == pytest.approx(fmean(column("win", "first", True)))
    for colour in COLOURS:
        assert report.colours[colour].value == pytest.approx(fmean(column("win", "colour", colour)))
    assert report.moves.value == pytest.approx(fmean(played.view().ply for played in games))
    assert 0 < report.ties.value == fmean(len(played.winners) > 1 for played in games)
    ((key, event),) = report.events.items()
    assert 0 < event.value == fmean(map(ran_out, records)) < 1
    assert [row[key] == "1" for row in rows] == [ran_out(record) for record in records]


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_every_bot_gets_every_seat_in_every_colour_equally(seats, tmp_path):
    simulate("box", ["random"] * seats, 2 * 6 * seats, rules=SMALL, records=tmp_path)
    seen = Counter(
        (player["name"], (seat - record["first"]) % seats, player["colour"])
        for record in read(tmp_path)
        for seat, player in enumerate(record["players"])
    )
    assert len(seen) == seats * seats * 6
    assert set(seen.values()) == {2}


def test_no_bot_always_follows_another_and_every_pair_of_colours_meets(tmp_path):
    simulate("box", ["random"] * 3, 18 * 12, rules=SMALL, records=tmp_path)
    openers = [record["players"][:2] for record in read(tmp_path)]
    assert len({(a["name"], b["name"]) for a, b in openers}) == 6
    assert len({frozenset((a["colour"], b["colour"])) for a, b in openers}) == 15


def test_a_rule_for_each_seat_follows_the_bots(tmp_path):
    rules = {"holes": 1, "handicaps": [0, 70, 9]}
    report = simulate("golf", ["casual"] * 3, 18, rules=rules, records=tmp_path)
    assert [bot.win_rate.value for bot in report.bots] == [0, 1, 0]
    for record in read(tmp_path):
        names = [player["name"] for player in record["players"]]
        given = dict(zip(names, record["rules"]["handicaps"], strict=True))
        assert given == {"casual 1": 0, "casual 2": 70, "casual 3": 9}


def test_a_drawn_seed_is_reported_and_repeats_the_run():
    drawn, other = (simulate("box", games=6, rules=SMALL, seed=None) for _ in range(2))
    assert drawn.seed != other.seed
    assert simulate("box", games=6, rules=SMALL, seed=drawn.seed) == drawn


def test_noise_is_called_noise():
    report = simulate("box", games=300, rules={"size": 4, "run": 4})
    assert all("could be noise" in verdict for verdict in report.verdicts)


def test_a_clean_sweep_of_a_few_games_proves_nothing():
    few, more = (simulate("golf", ["casual", "random"], games) for games in (4, 12))
    assert few.bots[0].win_rate.value == more.bots[0].win_rate.value == 1
    assert "could be noise" in few.verdicts[0]
    assert more.verdicts[0] == "casual wins more often than random, by more than noise."


def test_a_real_edge_for_going_first_is_found():
    report = simulate(
        "box", bots=["casual"] * 6, games=360, rules={"run": 3, "head_start": [2] * 6}
    )
    assert report.verdicts[1].startswith("Going first helps")


def test_an_unfair_colour_is_found():
    nearly_always_a_red_0 = [*(f"0{cube[1:]}" for cube in STANDARD), *random_cubes(0, 10)]
    report = simulate("box", games=240, rules={"size": 4, "run": 3}, cubes=nearly_always_a_red_0)
    assert "red wins too seldom" in report.verdicts[2]  # there is hardly a red 1 to be had


def test_comparing_plays_the_same_games_under_both_sets_of_rules(tmp_path):
    report = simulate("golf", games=40, rules={"holes": 1}, versus={"holes": 3}, records=tmp_path)
    assert report.versus == simulate("golf", games=40, rules={"holes": 3})
    assert report.bots == simulate("golf", games=40, rules={"holes": 1}).bots
    assert "raises the game's length" in report.changes
    assert not any("win rate" in change for change in report.changes)
    assert [path.name for path in sorted(tmp_path.iterdir())][:2] == [
        "golf-01-A.json",
        "golf-01-B.json",
    ]
    assert report.to_json()["versus"]["rules"] == {"holes": 3}


def test_a_rule_that_does_nothing_changes_nothing():
    report = simulate("box", games=30, rules=SMALL, versus={"head_start": [0, 0]})
    assert report.changes == ()
    assert str(report).endswith("Every difference between A and B could be noise.")


@pytest.mark.parametrize(
    ("rules", "versus"),
    [
        ({"spoken": ["Hum"]}, None),
        ({"spoken": ["Hum"]}, {"spoken": []}),
        ({}, {"spoken": ["Hum"]}),
        ({}, {"spoken": ["Hum"], "wilds": True}),
    ],
)
def test_a_report_says_that_spoken_rules_were_not_applied(rules, versus):
    report = simulate("box", games=3, rules=SMALL | rules, versus=versus)
    [caveat] = report.to_json()["caveats"]
    assert caveat.startswith("Spoken rules were not applied")
    assert caveat in " ".join(str(report).split())
    assert ("Every difference" in str(report)) == ("wilds" in (versus or {}))
    assert simulate("box", games=3, rules=SMALL).to_json()["caveats"] == []


def test_scores_in_different_units_are_not_compared():
    report = simulate("golf", games=30, rules={"holes": 3}, versus={"match": True})
    assert not any("score" in change for change in report.changes)
    assert "casual 1, shots" in str(report)
    assert "casual 1, holes won" in str(report)


@pytest.mark.parametrize("games", [1, 2, 3])
def test_the_smallest_runs_give_valid_json_and_text(games):
    report = simulate("golf", games=games, rules={"holes": 1})
    answer = json.loads(json.dumps(report.to_json(), allow_nan=False))
    assert (
        (answer["moves"]["mean_interval"] is None)
        == ("too few games" in str(report))
        == (games < 3)
    )


def test_an_interrupted_run_is_a_shorter_run(tmp_path):
    def press_ctrl_c(done):
        if done >= 5:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stop:
        simulate("box", games=10**9, rules=SMALL, progress=press_ctrl_c, csv=tmp_path / "a.csv")
    games = stop.value.report.games
    assert stop.value.report == simulate("box", games=games, rules=SMALL, csv=tmp_path / "b.csv")
    assert (tmp_path / "a.csv").read_bytes() == (tmp_path / "b.csv").read_bytes()


def test_a_run_leaves_the_global_generator_and_standard_output_alone(moody, capsys):
    simulate("box", [moody, "casual"], 1, rules=SMALL)
    state = random.getstate()
    simulate("box", [moody, "casual"], 2, rules=SMALL)
    assert random.getstate() == state
    printed = capsys.readouterr()
    assert not printed.out
    assert "thinking" in printed.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bots": "casual,casual"}, "must be a list"),
        ({"bots": []}, "needs 1 to 6 bots, not 0"),
        ({"bots": ["casual", 5]}, "is not a bot"),
        ({"bots": ["casual", cubebag.bot("box")]}, "Give the class"),
        ({"games": 0}, "games must be a whole number"),
        ({"games": 2.5}, "games must be a whole number"),
        ({"jobs": 0}, "jobs must be a whole number"),
        ({"seed": "one"}, "seed must be a whole number"),
        ({"scheduler": "tcp://127.0.0.1:1"}, "not both"),
        ({"scheduler": " ", "jobs": None}, "address is like"),
        ({"versus": {"size": 6}}, "nothing to compare"),
        ({"versus": ["wilds"]}, "names with values"),
        ({"versus": {"wild": True}}, "Did you mean wilds"),
        ({"rules": {"head_start": [1, 2, 3]}}, "each of the 2 seats"),
        ({"csv": "nowhere/games.csv"}, "Cannot write"),
        ({"csv": "."}, "Cannot write"),
        ({"records": "old.csv"}, "need a folder"),
    ],
)
def test_bad_input_is_refused_before_a_game_is_played_or_a_file_touched(options, cause, write):
    old = write("old.csv", "precious")
    with pytest.raises(BadInput, match=cause):
        simulate("box", **{"csv": old, "progress": pytest.fail, **options})
    assert old.read_text() == "precious"


def test_a_run_does_not_mix_its_records_with_an_earlier_ones(tmp_path):
    simulate("box", games=2, rules=SMALL, records=tmp_path)
    with pytest.raises(BadInput, match="already holds"):
        simulate("box", games=2, rules=SMALL, records=tmp_path)


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "é"])
def test_a_bots_name_stays_text_in_a_spreadsheet(start, write):
    write(f"{start}a.py", "class A:\n  choose = lambda self, view: view.legal[0]")
    simulate("box", [f"{start}a.py:A", "casual"], 1, rules=SMALL, csv="games.csv")
    with Path("games.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert row["bot_1"] == ("éa.py:A" if start == "é" else f"'{start}a.py:A")
