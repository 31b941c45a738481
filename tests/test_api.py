import json
import re
from collections import Counter
from itertools import combinations

import pytest
from pydantic import TypeAdapter

import cubebag
from cubebag.catalogue import GAMES
from cubebag.core.cubes import STANDARD
from cubebag.core.records import parse
from tests.cli.commands import run, save
from tests.support import case, play_out, random_cubes


def test_the_standard_set_is_as_ruled():
    assert sorted(tuple(sorted(cube)) for cube in STANDARD) == list(combinations("0123456789", 6))
    assert set(Counter(face for cube in STANDARD for face in enumerate(cube)).values()) == {21}


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_repeats_a_game(name):
    first, again, other = (play_out(cubebag.new(name, seed=seed)).record() for seed in (1, 1, 2))
    assert first == again != other


def test_two_players_get_blue_and_orange_and_anyone_may_start():
    assert [player.colour for player in cubebag.new("box").view().players] == ["blue", "orange"]
    assert {cubebag.new("golf", 4, seed=seed).turn for seed in range(40)} == {0, 1, 2, 3}


def test_a_roll_gives_each_face_the_same_chance():
    record, faces = case("standard/golf-sheet-two-nines"), Counter()
    record["moves"] = record["moves"][:4]
    for seed in range(1200):
        game = cubebag.load(record, seed)
        game.play("roll 013657")
        faces[game.view().line[0].value] += 1
    assert set(faces) == {0, 1, 3, 6, 5, 7}
    assert all(150 < times < 250 for times in faces.values())


def test_a_view_is_read_only():
    view = cubebag.new("box").view()
    with pytest.raises(AttributeError):
        view.turn = 1
    with pytest.raises(TypeError):
        view.showing["a1/6"]["top"] = "r0"
    view.to_json()["showing"]["a1/6"].clear()
    assert len(view.showing["a1/6"]) == 3


def test_the_table_hears_when_the_bag_is_refilled():
    log = cubebag.load(case("standard/golf-bag-runs-out")).view().log
    assert [type(event).__name__ for event in log].count("Refill") == 2


def test_a_player_is_stuck_only_once_all_their_cubes_have_been_seen_to_go():
    record = case("standard/box-stack-runs-out")
    for moves in (100, 200, 215):
        view = cubebag.load({**record, "moves": record["moves"][:moves]}).view()
        for need, stuck in zip(view.needs, view.stuck, strict=True):
            left = set(STANDARD) - set(view.taken)
            assert stuck == all(cube["roygbp".index(need[0])] != need[1] for cube in left)


@pytest.mark.parametrize(
    ("name", "setup", "cause"),
    [
        ("boxx", {}, "Did you mean box"),
        ("golf", {"players": 5}, "1 to 4"),
        ("box", {"players": True}, "must be a list"),
        ("box", {"players": [{"colour": "pink"}, {}]}, "Unknown colour"),
        ("box", {"rules": {"size": 7}}, "from 3 to 6"),
        ("box", {"rules": {"size": 4.0}}, "whole number"),
        ("box", {"rules": {"wilds": 1}}, "true or false"),
        ("box", {"rules": {"run": 5, "head_start": [0, 5]}}, "from 0 to 4"),
        ("box", {"rules": {"head_start": [1]}}, "each of the 2 seats"),
        ("box", {"rules": {"spoken": ["x"] * 21}}, "at most 20"),
        ("box", {"rules": {"spoken": ["x" * 201]}}, "at most 200"),
        ("box", {"cubes": random_cubes(0, 209)}, "needs 216"),
        ("box", {"cubes": ["012345"] * 300}, "every digit"),
        ("box", {"cubes": random_cubes(0, 1001)}, "at most 1,000"),
        ("box", {"seed": "one"}, "seed"),
        ("golf", {"rules": {"pick_up": 3}}, r"0 \(off\) or"),
        ("golf", {"rules": {"long_holes": [10]}}, "from 1 to 9"),
        ("golf", {"rules": {"match": True, "handicaps": [0, 1]}}, "together"),
        ("golf", {"cubes": random_cubes(0, 21)}, "needs 22"),
        ("golf", {"cubes": [str(digit) * 6 for digit in range(10)] * 3}, "bear a 1"),
    ],
)
def test_a_bad_setup_names_its_cause(name, setup, cause):
    with pytest.raises(ValueError, match=cause):
        cubebag.new(name, **setup)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (lambda moves: moves[:3], "ends too soon.*'hole'"),
        (lambda moves: [moves[0], moves[0]], "move 2.*not in the bag"),
        (lambda moves: [*moves[:2], "marker 027394"], "move 3.*must have a 1"),
        (lambda moves: [*moves[:3], "place 903752"], "move 4.*'hole' entry"),
        (lambda moves: [*moves[:4], "roll 903752"], "move 5.*which face"),
        (lambda moves: moves * 4000, "20,000 entries"),
    ],
)
def test_a_bad_golf_record_names_its_cause(moves, cause):
    record = case("standard/golf-sheet-two-nines")
    with pytest.raises(cubebag.BadRecord, match=cause):
        cubebag.load({**record, "moves": moves(record["moves"])})


def test_a_game_never_outgrows_its_record():
    cubes = [*random_cubes(0, 10), *["000001"] * 990]  # blue is nearly always 0
    game = cubebag.new("golf", rules={"holes": 72}, cubes=cubes, seed=0)
    with pytest.raises(cubebag.IllegalMove, match="too long to go on"):
        while True:
            game.play(game.legal_moves()[0])
    record = game.record()
    assert 19_997 < len(record["moves"]) <= 20_000
    assert len(json.dumps(record)) < 2 * 2**20
    assert cubebag.load(record).view() == game.view()


@pytest.mark.parametrize("name", ["standard/box-two", "house/golf-handicaps"])
def test_hint_and_review_give_what_the_commands_print(name, tmp_path):
    record = case(name)
    file = save(cubebag.load(record), tmp_path / "game.json")
    hint = cubebag.hint(cubebag.load(record).at(5).view())
    assert hint == json.loads(run("hint", file, "--at", 5, "--json").out)
    review = cubebag.review(record)
    assert review == json.loads(run("review", file, "--json").out)
    for answer, shape in ((hint, cubebag.Hint), (review, cubebag.Review)):
        assert TypeAdapter(shape).validate_python(answer, strict=True) == answer


@pytest.mark.parametrize("function", [cubebag.hint, cubebag.sample])
def test_a_game_in_place_of_its_view_is_named_as_the_fault(function):
    with pytest.raises(ValueError, match="needs a view"):
        function(cubebag.new("box"))


@pytest.mark.parametrize(
    "data", [b"", b"hello", b"[1]", b'{"cubebag": 1', b"{}", b'{"cubebag": 1}']
)
def test_a_file_that_will_not_open_is_refused_in_a_players_words(data):
    with pytest.raises(cubebag.BadRecord) as refusal:
        cubebag.load(parse(data))
    assert not re.search("JSON|record", str(refusal.value))
