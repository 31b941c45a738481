"""Playing alone, and one deal for everyone."""

import hashlib
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cubebag
from cubebag import rl
from cubebag.catalogue import GAMES
from cubebag.golf.view import Hole, Refill, Shot
from cubebag.lab import simulate
from cubebag.service.people.days import dealt_for
from cubebag.service.tables.purpose import Day
from cubebag.service.tables.seats import Seat
from tests.box import positions as box
from tests.support import games, play_out, random_cubes


def chance_in(game):
    """The course, the hands, and what each cube rolled, until the bag ran out."""
    events = [*game.view().log, Refill(10**6)]
    until = next(event.ply for event in events if isinstance(event, Refill))
    early = [event for event in events if event.ply < until]
    deals = [entry for entry in game.at(min(until - 1, game.ply)).entries if "deal" in entry]
    rolls = {(one.cube, one.value) for one in early if isinstance(one, Shot) and one.rolled}
    return [event[1:] for event in early if isinstance(event, Hole)], deals, rolls


@given(st.text(max_size=8), st.integers(3, 12), st.none() | st.integers(40, 90))
def test_golf_has_the_same_course_hands_and_rolls_however_it_is_played(key, hand, count):
    golf = GAMES["golf"]
    setup = golf.setup(1, {"hand": hand, "pick_up": 8}, count and random_cubes(count, count))
    played = [play_out(golf.dealt(setup, key), seed) for seed in range(5)]
    played.append(careful := golf.dealt(setup, key))
    while not careful.over:
        careful.play(cubebag.bot("golf", seed=1).choose(careful.view()))
    courses, hands, rolls = zip(*map(chance_in, played), strict=True)
    for seen in (courses, hands):
        assert all(one == max(seen, key=len)[: len(one)] for one in seen)
    rolled = set().union(*rolls)
    assert len(rolled) == len(dict(rolled)) > 0
    assert len({game.view().marker for game in played}) == 1
    for game in played:
        assert cubebag.load(game.record()).view() == game.view()


@pytest.mark.parametrize(
    ("name", "begins", "digest"),
    [
        ("box", "253179/yg", "ecc6f8fffac0111f"),
        (
            "golf",
            "deal 801763 718962 420817 712463 289610 680972 027394 793450 903752 365712",
            "824b74285b464ee2",
        ),
    ],
)
def test_a_days_deal_never_changes(name, begins, digest):
    _, game = dealt_for(name, Day("2024-02-29", True), Seat("Ann", holder="ann"))
    while not game.over:
        game.play(max(game.legal_moves()))
    record = game.record()
    told = [record.get("stack"), record["moves"], record["rules"], record["players"]]
    assert (record.get("stack") or record["moves"])[0] == begins
    assert hashlib.sha256(json.dumps(told).encode()).hexdigest()[:16] == digest


def test_deals_differ_and_are_fair():
    golf, box_game = GAMES["golf"], GAMES["box"]
    lengths = [golf.dealt(golf.setup(1), f"{key}").view().lengths[0] for key in range(500)]
    assert all(25 < lengths.count(length) < 80 for length in range(10, 20))
    stack = box_game.dealt(box_game.setup(1), "any").record()["stack"]
    assert len({cube.partition("/")[2] for cube in stack} - {""}) == 24


@pytest.mark.parametrize("rule", ["match", "playoff"])
def test_match_and_playoff_need_a_rival(rule):
    with pytest.raises(ValueError, match=r"(Match play|Play-off) needs a rival"):
        cubebag.new("golf", 1, {rule: True})


def test_an_environment_needs_a_rival():
    with pytest.raises(ValueError, match="at least 2 players"):
        rl.env("box", 1)


def test_alone_in_box_the_cubes_kept_come_first_and_then_the_fewest_taken():
    results = [(9, 20), (10, 50), (10, 40)]
    assert sorted(results, key=lambda one: GAMES["box"].rank_alone(*one)) == results[::-1]


@pytest.mark.parametrize("level", ["casual", "sharp", "expert", "hint"])
def test_alone_a_sure_cube_is_taken(level):
    view = box.position({"f6/6": box.RED_0}, players=box.PLAYERS[:1]).view()
    hinted = cubebag.hint(view)["moves"][0]["move"]
    assert (hinted if level == "hint" else box.choice(level, view)) == "f6"


@pytest.mark.long
@settings(max_examples=20)
@given(st.sampled_from(list(GAMES)).flatmap(lambda name: games(name, seats=1)))
def test_any_game_alone_has_bots_hints_and_a_review_that_speak_of_no_rival(game):
    rng = random.Random(0)
    for level in [*GAMES[game.name].levels] * 2:
        if not game.over:
            game.play(cubebag.bot(game.name, level, rng.getrandbits(9)).choose(game.view()))
    words = json.dumps([cubebag.hint(game.view()), cubebag.review(game.record())], allow_nan=False)
    assert " win" not in words


@pytest.mark.parametrize(("name", "rules"), [("box", {"run": 3}), ("golf", {"holes": 2})])
def test_the_lab_plays_alone_for_a_score(name, rules, tmp_path):
    report = simulate(name, ["casual"], 6, rules=rules, seed=1, jobs=1)
    assert "casual alone" in str(report) and "Mean score" in str(report)
    assert "Win rate" not in str(report) and report.verdicts == ()
    report.plot(tmp_path / "alone.svg")
