import json
from dataclasses import replace
from statistics import mean

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import cubebag
from cubebag.catalogue import GAMES
from cubebag.core.record import turns
from tests.box.positions import (
    COACH,
    ORANGE_0,
    ORANGE_1,
    ORANGE_9,
    PLAYERS,
    RED_0,
    RED_1,
    RED_9,
    choice,
    played,
    position,
)
from tests.support import case, games, play_out, with_hidden_cubes_changed

# Shows green 7, blue 8 and purple 3 at a1, and hides red.
HIDES_RED_0, HIDES_RED_9 = f"{RED_0}/gb", f"{RED_9}/gb"
NO_CHANCE = "No chance of your red 0: its red is 4."


def why(game, move):
    return next(advice.why for advice in COACH.hint(game.view()) if advice.move == move)


def verdict(game, move):
    before = game.view()
    game.play(move)
    return COACH.judge(before, move, game.view())


def review(record, change=lambda view: view):
    steps = [(change(a), move, change(b)) for a, move, b in turns(GAMES["box"], record)]
    return COACH.review(steps[0][0], steps[-1][2], [COACH.judge(*step) for step in steps])


@given(game=games("box"), moves=st.integers(0, 100))
def test_a_hint_ranks_every_move_from_what_shows(game, moves):
    view = play_out(game, moves=moves).view()
    assume(not view.over)
    hint = COACH.hint(view)
    values = [advice.value for advice in hint]
    assert sorted(advice.move for advice in hint) == sorted(view.legal)
    assert values == sorted(values, reverse=True)
    assert all(0 <= advice.value <= 1 and len(advice.why) < 130 for advice in hint)
    assert COACH.hint(with_hidden_cubes_changed(game).view()) == hint
    assert COACH.hint(replace(view, cubes=None)) == hint


def test_a_finished_game_has_no_moves_to_rank():
    assert COACH.hint(cubebag.load(case("standard/box-two")).view()) == []


def test_hidden_faces_and_the_cube_list_change_no_hint():
    one, other = position({"a1/6": HIDES_RED_0}), position({"a1/6": HIDES_RED_9})
    assert one.view().cubes != other.view().cubes
    assert COACH.hint(one.view()) == COACH.hint(other.view())


@pytest.mark.parametrize(
    ("cubes", "rules", "words"),
    [
        ({}, {}, NO_CHANCE),
        ({"a1/6": RED_0}, {}, "It shows your red 0: a sure keep."),
        ({"a1/6": RED_9}, {"head_start": [9, 0]}, "It shows your red 9: a sure keep, and you win."),
        ({"a1/6": HIDES_RED_9}, {}, "A gamble: 1 in 7 that it hides your red 0."),
        (
            {"a1/6": HIDES_RED_9, "f1/6": "446783"},  # digits repeat in this set
            {},
            "A gamble: 1 in 10 that it hides your red 0.",
        ),
        ({"a1/6": "456083/gb"}, {}, "No chance of your red 0: its 0 is another colour."),
        ({"a1/6": "wild"}, {}, "No chance: a wildcube is never kept."),
        (
            {"a1/6": "wild"},
            {"wilds": True},
            "A wildcube counts as your red 0: a sure keep. It blocks Bo's orange 0.",
        ),
        ({"a1/6": ORANGE_0}, {}, f"{NO_CHANCE} It blocks Bo's orange 0."),
        (
            {"a1/6": ORANGE_0, "f1/6": ORANGE_0},
            {},
            f"{NO_CHANCE} It takes Bo's orange 0, but leaves another at f1.",
        ),
        ({"b1/6": ORANGE_0}, {}, f"{NO_CHANCE} It uncovers Bo's orange 0 at b1."),
        (
            # Orange shows on every other cube within reach, and on those behind a1.
            {"a1/6": "456783/rb", "a6/6": "456783/or", "f6/6": "456783/or", "a2/6": "456783/or"},
            {},
            f"{NO_CHANCE} It takes away Bo's best gamble.",
        ),
        ({"a1/6": ORANGE_1}, {}, f"{NO_CHANCE} It takes away Bo's orange 1, needed next."),
        (
            {"a1/6": RED_0, "b1/6": RED_1},
            {},
            "It shows your red 0: a sure keep. It uncovers your red 1 at b1.",
        ),
    ],
)
def test_a_hint_says_why(cubes, rules, words):
    assert why(position(cubes, rules), "a1") == words


@pytest.mark.parametrize(
    ("cubes", "head_start", "best"),
    [
        ({"f6/6": RED_0}, [0, 0], "f6"),
        ({"f6/6": HIDES_RED_9}, [0, 0], "f6"),
        ({"f1/6": ORANGE_0}, [0, 0], "f1"),
        ({"f1/6": ORANGE_0, "f6/6": RED_0}, [0, 0], "f6"),
        ({"f1/6": ORANGE_9, "f6/6": RED_0}, [0, 9], "f1"),
        ({"f1/6": ORANGE_9, "f6/6": RED_9}, [9, 9], "f6"),
    ],
)
def test_the_best_move(cubes, head_start, best):
    first, second, *_ = COACH.hint(position(cubes, {"head_start": head_start}).view())
    assert first.move == best
    assert first.value > second.value


def test_the_leader_is_the_one_to_block():
    players = [*PLAYERS, {"name": "Cy", "colour": "blue"}]
    game = position({"a1/6": ORANGE_0, "f6/6": "476853"}, {"head_start": [5, 0, 5]}, players)
    assert COACH.hint(game.view())[0].move == "f6"


def test_a_sure_win_is_certain():
    game = position({"a1/6": RED_9}, {"head_start": [9, 9]})
    assert COACH.hint(game.view())[0].value == 1


def test_the_favourite_wins_about_as_often_as_the_hint_says():
    said, won = [], []
    for seed in range(300):
        game = cubebag.new("box", seed=seed)
        while max(game.scores) < 2 + seed % 7:
            game.play(choice("casual", game.view(), seed * 216 + len(game.movers)))
        seat, value = game.turn, COACH.hint(game.view())[0].value
        mover_wins = played(game, "casual", seed=seed).winners == [seat]
        said.append(max(value, 1 - value))
        won.append(mover_wins == (value > 0.5))
    assert mean(said) > 0.65
    assert mean(won) == pytest.approx(mean(said), abs=0.07)


@pytest.mark.parametrize(
    ("cubes", "tag", "best", "text"),
    [
        ({}, None, "a1", "Ann took a1."),
        ({"a1/6": RED_0}, None, "a1", "Ann kept red 0 from a1."),
        ({"a1/6": HIDES_RED_0}, None, "a1", "Ann found red 0 hidden on a1, a 1 in 7 chance."),
        (
            {"a1/6": HIDES_RED_9},
            None,
            "a1",
            "Ann tried a1 for red 0, a 1 in 7 chance, without luck.",
        ),
        ({"f6/6": RED_0}, "missed cube", "f6", "Ann took a1. Better was f6, a sure red 0."),
        (
            {"b1/6": ORANGE_0},
            "gift",
            "a6",
            "Ann took a1. That uncovered Bo's orange 0 at b1. "
            "Better was a6, which gives nothing away.",
        ),
        ({"a1/6": ORANGE_0}, "good block", "a1", "Ann took a1, blocking Bo's orange 0."),
        ({"a1/6": ORANGE_0, "f1/6": ORANGE_0}, None, "a1", "Ann took a1, removing Bo's orange 0."),
        ({"f1/6": ORANGE_0}, None, "f1", "Ann took a1. Better was f1, blocking Bo's orange 0."),
    ],
)
def test_a_verdict_names_what_happened(cubes, tag, best, text):
    judged = verdict(position(cubes), "a1")
    assert (judged.tag, judged.best, judged.text) == (tag, best, text)
    assert (judged.loss > 0) == (best != "a1")


def test_a_missed_cube_is_named_although_a_block_was_better_still():
    game = position({"f1/6": ORANGE_9, "f6/6": "856783"}, {"head_start": [8, 9]})
    judged = verdict(game, "a1")
    assert judged.tag == "missed cube"
    assert judged.text == (
        "Ann took a1. A sure red 8 was at f6. Better was f1, blocking Bo's orange 9."
    )


def test_a_move_is_judged_by_what_could_be_seen():
    lucky, unlucky = (
        verdict(position({"a1/6": cube, "f6/6": RED_0}), "a1")
        for cube in (HIDES_RED_0, HIDES_RED_9)
    )
    assert (lucky.tag, lucky.best, lucky.loss) == (unlucky.tag, unlucky.best, unlucky.loss)
    assert lucky.tag == "missed cube"
    assert lucky.luck > 0 > unlucky.luck


def test_a_cube_that_nobody_could_see_is_no_gift():
    judged = verdict(position({"a1/5": f"{ORANGE_0}/or"}), "a1")  # its orange 0 faces up
    assert (judged.tag, judged.loss) == (None, 0)
    assert judged.luck < 0
    assert judged.text == "Ann took a1. By bad luck, Bo's orange 0 came into view at a1."


def test_a_review_counts_each_players_tags():
    cubes = {"f6/6": RED_0, "a1/5": ORANGE_0, "f1/6": ORANGE_1, "a2/6": ORANGE_1}
    result = review(position(cubes, moves=["a6", "f6", "a1"]).record())
    assert [judged.tag for judged in result.moves] == ["missed cube", "good block", "gift"]
    assert result.players == [
        {"kept": 0, "missed": 1, "gifts": 1, "blocks": 0},
        {"kept": 0, "missed": 0, "gifts": 0, "blocks": 1},
    ]


def test_a_game_played_on_the_hints_has_nothing_better():
    game = cubebag.new("box", 3, {"size": 5, "run": 6}, seed=4)
    while not game.over:
        game.play(COACH.hint(game.view())[0].move)
    for judged in review(game.record()).moves:
        assert (judged.best, judged.loss) == (judged.move, 0)
        assert judged.tag in (None, "good block")


@settings(max_examples=10)
@given(game=games("box"))
def test_any_game_can_be_reviewed_without_the_cube_list(game):
    record = played(game, "easy").record()
    result = review(record, lambda view: replace(view, cubes=None))
    shares = [(seat in game.winners) / len(game.winners) for seat in range(len(game.scores))]
    assert result.measure == "Chance of winning"
    assert len(result.course) == len(record["moves"]) + 1
    assert all(sum(chances) == pytest.approx(1) for chances in result.course)
    assert result.course[-1] == tuple(shares)
    assert 1 <= len(result.turning_points) <= 5
    assert result.turning_points == sorted(set(result.turning_points))
    assert all(list(figures) == list(result.columns) for figures in result.players)
    for judged in result.moves:
        assert judged.text.startswith(f"P{judged.seat} ")
        assert judged.loss >= 0
    assert json.loads(json.dumps(result.to_json(), allow_nan=False))["note"]


def test_a_game_with_no_moves_has_an_even_review():
    view = position().view()
    result = COACH.review(view, view, [])
    assert result.course == [pytest.approx((0.5, 0.5), abs=0.03)]
    assert result.turning_points == []
