import json
import random
import re
from dataclasses import replace
from itertools import permutations
from statistics import mean

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import cubebag
from cubebag.core.cubes import STANDARD, face_in_words, faces_of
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
    out_of_red_1,
    played,
    position,
)
from tests.support import case, games, play_out, random_cubes, turns, with_hidden_cubes_changed

# Shows green 7, blue 8 and purple 3 at a1, and hides red.
HIDING = HIDES_RED_0, HIDES_RED_9 = f"{RED_0}/gb", f"{RED_9}/gb"
NO_CHANCE = "No chance of your red 0: its red is 4."


def why(game, move):
    return next(advice.why for advice in COACH.hint(game.view()) if advice.move == move)


def verdict(game, move):
    before = game.view()
    game.play(move)
    return COACH.judge(before, move, game.view())


def regrouped(listed):
    """With a list that has as many of each face, but on other cubes, and no new repeats."""
    cubes, rng = [list(cube) for cube in listed], random.Random(0)
    repeats = any(len(set(cube)) < 6 for cube in cubes)
    for _ in range(20 * len(cubes)):
        (one, other), colour = rng.sample(cubes, 2), rng.randrange(6)
        if repeats or not (one[colour] in other or other[colour] in one):
            one[colour], other[colour] = other[colour], one[colour]
    changed = tuple("".join(cube) for cube in cubes)
    assert len(set(changed) & set(listed)) < len(set(listed)) / 4
    return changed


def review(record, change=lambda view: view):
    steps = [(change(a), move, change(b)) for a, move, b in turns(record)]
    return COACH.review(steps[0][0], steps[-1][2], [COACH.judge(*step) for step in steps])


@given(game=games("box"), moves=st.integers(0, 100))
def test_a_hint_ranks_every_move_from_what_shows(game, moves):
    view = play_out(game, moves=moves).view()
    assume(not view.over)
    hint = COACH.hint(view)
    values = [advice.value for advice in hint]
    assert sorted(advice.move for advice in hint) == sorted(view.legal)
    assert values == sorted(values, reverse=True)
    assert all(0 <= advice.value <= 1 for advice in hint)
    assert view.rules.invented or all(len(advice.why) <= 130 for advice in hint)
    assert COACH.hint(with_hidden_cubes_changed(game).view()) == hint
    assert COACH.hint(replace(view, cubes=regrouped(view.cubes))) == hint


def test_a_finished_game_has_no_moves_to_rank():
    assert COACH.hint(cubebag.load(case("standard/box-two")).view()) == []


def test_hidden_faces_and_the_cube_list_change_no_hint():
    one, other = (position({"a1/6": top, "c3/1": buried}) for top, buried in permutations(HIDING))
    other = replace(other.view(), cubes=regrouped(other.view().cubes))
    assert one.view().cubes != other.cubes
    assert COACH.hint(one.view()) == COACH.hint(other)


@pytest.mark.parametrize(
    ("cubes", "rules", "words"),
    [
        ({}, {}, NO_CHANCE),
        ({"a1/6": RED_0}, {}, "It shows your red 0: a sure keep."),
        ({"a1/6": RED_9}, {"head_start": [9, 0]}, "It shows your red 9: a sure keep, and you win."),
        ({"a1/6": HIDES_RED_9}, {}, "A gamble: 1 in 13 that it hides your red 0."),
        (
            {"a1/6": HIDES_RED_9, "f1/6": "446783"},  # digits repeat in this set
            {},
            "A gamble: 1 in 19 that it hides your red 0.",
        ),
        ({"a1/6": "456083/gb"}, {}, "No chance of your red 0: its 0 is another colour."),
        ({"a1/6": "wild"}, {}, "No chance: a wildcube is never kept."),
        (
            {"a1/6": "wild"},
            {"wilds": True},
            "A wildcube counts as your red 0: a sure keep. It blocks Bo's orange 0.",
        ),
        ({"a1/6": ORANGE_0}, {}, "It blocks Bo's orange 0."),
        (
            {"a1/6": ORANGE_0, "f1/6": ORANGE_0},
            {},
            f"{NO_CHANCE} It takes Bo's orange 0, but leaves another at f1.",
        ),
        ({"b1/6": ORANGE_0}, {}, f"{NO_CHANCE} It frees Bo's orange 0 at b1."),
        (
            {"a1/6": ORANGE_1, "f6/6": RED_0},
            {},
            f"{NO_CHANCE} It takes away Bo's orange 1, needed later.",
        ),
        (
            {"a1/6": RED_0, "b1/6": RED_1},
            {},
            "It shows your red 0: a sure keep. It frees your red 1 at b1.",
        ),
    ],
)
def test_a_hint_says_why(cubes, rules, words):
    assert why(position(cubes, rules), "a1").startswith(f"{words} ")


@pytest.mark.parametrize(
    ("cubes", "head_start", "first", "last"),
    [
        ({}, [0, 0], "About as good as", "which is less likely to turn up Bo's orange 0."),
        (
            {"f6/6": RED_0},
            [0, 0],
            "which cannot be kept.",
            "Better is f6, which is a sure red 0.",
        ),
        (
            {"f1/6": ORANGE_0},
            [0, 0],
            "which leaves Bo's orange 0 in reach.",
            "Better is f1, which blocks Bo's orange 0.",
        ),
        ({"b1/6": ORANGE_0}, [0, 0], "About as good as", "which does not free Bo's orange 0."),
        (
            {"f1/6": ORANGE_9, "f6/6": RED_0},
            [0, 9],
            "It beats the sure keep at f6, which leaves Bo's orange 9 in reach.",
            "Better is f1, which blocks Bo's orange 9.",
        ),
    ],
)
def test_a_hint_compares_the_best_with_the_next_and_the_rest_with_the_best(
    cubes, head_start, first, last
):
    hint = COACH.hint(position(cubes, {"head_start": head_start}).view())
    assert first in hint[0].why
    assert last in hint[-1].why


def test_no_odds_are_offered_of_a_number_that_has_gone():
    game = cubebag.load(case("faults/box-number-gone"))
    assert game.view().stuck == (True, False)
    for advice in COACH.hint(game.view()):
        assert advice.why.startswith("No blue 7 is left. ")
        assert advice.value < 0.25  # level now, and only Bo can advance
    assert verdict(game, "e2").text.startswith("Ann took e2.")


def test_a_sure_keep_comes_before_a_gamble():
    hint = COACH.hint(cubebag.load(case("faults/box-sure-keep")).view())
    assert [advice.move for advice in hint[:2]] == ["c2", "c6"]
    assert hint[1].value > hint[2].value
    assert hint[2].why.endswith("Better is c2, which is a sure blue 5.")


def late_positions(seed):
    """Every few moves of a game, with odd rules, in which numbers run out."""
    rng = random.Random(seed)
    rules = {rule: rng.random() < 0.3 for rule in ("endless", "wilds", "streak", "countdown")}
    size, count = rng.choice([(3, 50), (4, 60), (4, 60), (6, None)])
    rules |= {"size": size, "run": rng.choice([3, 5, 10]), "colours": rng.choice([1, 2])}
    every_face = [("0123456789" * 2)[start : start + 6] for start in range(10)]
    few = every_face + rng.sample(STANDARD, 48)
    cubes = count and rng.choice([random_cubes(seed, count), few])
    game = cubebag.new("box", rng.choice([2, 2, 3, 5]), rules, seed, cubes)
    level, positions = rng.choice(["random", "easy", "sharp"]), []
    while not game.over:
        if rng.random() < (0.3 if count else 0.08):
            positions.append(game.record())
        game.play(choice(level, game.view(), rng.randrange(1000)))
    return positions, game


def sure_cubes(view, face):
    """The takeable cubes that can be seen to count as this face."""
    counted = {face, "blank"} if view.rules.wilds else {face}
    return [move for move in view.legal if counted & set(view.top_faces(move))]


def check_reason(record, advice, values):
    """Against the stack itself, hidden faces and all."""
    game = cubebag.load(record)
    view, why = game.view(), advice.why
    game.play(advice.move)
    after = game.view()
    take, need = after.log[-1], view.needs[view.turn]
    unseen = list(view.cubes)
    for cube in view.taken:
        if cube != "wild":
            unseen.remove(cube)
    left = sum(need in faces_of(cube) for cube in unseen)
    showing = sum(need in faces.values() for faces in view.showing.values())

    assert len(why) <= 130
    assert re.search("good as|It beats|Better is|only move|any move|whatever you take", why)
    if re.match("It shows|A wildcube counts", why):
        assert take.kept
    elif why.startswith("A gamble"):
        assert left > showing
    elif why.startswith("It blocks"):
        assert "A gamble" not in why or left > showing
    elif why.startswith("A waiting move"):
        assert not take.kept
    else:
        assert why.startswith("No ")
        assert not take.kept
        assert (why.startswith(f"No {face_in_words(need)} is left")) == (not left)
    if "you win" in why:
        assert (after.winners, advice.value) == ((view.turn,), 1)
    if said := re.search(r"It blocks Player (\d)'s (\w+ \d)", why):
        seat = int(said[1]) - 1
        assert said[2] == face_in_words(view.needs[seat])
        assert not view.stuck[seat]
        assert advice.move in sure_cubes(view, view.needs[seat])
    if said := re.search(r"It frees .* (\w+) (\d) at (\w\d)", why):
        face = said[1][0] + said[2]
        assert after.over or said[3] in sure_cubes(after, face)
    if said := re.search(r"It puts .* (\w+) (\d) out of reach", why):
        assert (
            take.cube == "wild" or view.rules.wilds or said[1][0] + said[2] in faces_of(take.cube)
        )
    if said := re.search(r"(As good as|It beats|Better is) (\w\d)", why):
        lead = advice.value - values[said[2]]
        assert {"As good as": lead == 0, "It beats": lead >= 0, "Better is": lead <= 0}[said[1]]
    if said := re.search(r"About as good as (\w\d)", why):
        assert abs(advice.value - values[said[1]]) < 0.02


@pytest.mark.long
@pytest.mark.parametrize("seed", range(24))
def test_hints_are_true_under_any_rules(seed):
    positions, finished = late_positions(seed)
    for record in positions:
        view = cubebag.load(record).view()
        hint, seat = COACH.hint(view), view.turn
        for advice in hint[:3] + hint[-2:]:
            check_reason(record, advice, {move: value for move, value, _ in hint})
        chances = COACH.review(view, view, []).course[0]
        for player, chance in enumerate(chances):
            assert chance > 0 or player not in finished.winners
            if view.stuck[player]:
                assert chance == 0 or view.scores[player] == max(view.scores)
        if view.settled:
            shares = [(s in finished.winners) / len(finished.winners) for s in range(len(chances))]
            assert chances == tuple(shares)
            assert [advice.value for advice in hint] == pytest.approx([shares[seat]] * len(hint))


@pytest.mark.parametrize("seed", range(24, 48))
def test_only_a_block_outranks_a_sure_keep(seed):
    for record in late_positions(seed)[0]:
        view = cubebag.load(record).view()
        sure = sure_cubes(view, view.needs[view.turn])
        if sure and (best := COACH.hint(view)[0]).move not in sure:
            assert re.search("beats the sure keep at .*, which (leaves|frees) Player", best.why)


@given(seed=st.integers(0, 10**6), ann=st.integers(0, 8), bo=st.integers(0, 8))
def test_a_cube_in_hand_is_worth_more_than_one_in_waiting(seed, ann, bo):
    assume(bo not in (4, 5))  # every dull cube has an orange 5

    def bos_chance(kept):
        rng = random.Random(seed)
        faces = [f"{red}{orange}6783" for red in (ann, ann + 1) for orange in (bo, bo + 1)]
        corners = {f"{rng.choice(['a1', 'f1', 'a6', 'f6'])}/6": rng.choice(faces)}
        view = position(corners, {"endless": True, "head_start": [ann, kept]}).view()
        return COACH.review(view, view, []).course[0][1]

    assert bos_chance(bo + 1) > bos_chance(bo)


def without_red_1(ann, bo):
    """Ann has just thrown away the only red 1 in the set."""
    cubes = ["156783", *(cube for cube in STANDARD if cube[0] != "1"), *["456789"] * 26]
    game = position(rules={"size": 3, "run": 5, "head_start": [ann, bo]})
    stack = ["456789/ro"] * 27
    stack[18] = "156783/ro"
    return cubebag.load(game.record() | {"cubes": cubes, "stack": stack, "moves": ["a1"]})


def test_a_later_number_that_has_gone_ends_a_players_chances():
    view = without_red_1(0, 2).view()  # Ann can keep red 0, but never draw level
    assert not view.stuck[0]
    assert COACH.review(view, view, []).course == [(0, 1)]
    assert {advice.value for advice in COACH.hint(view)} == {1}


@pytest.mark.parametrize(("bo", "should_block"), [(1, True), (2, False)])
def test_a_stuck_player_is_told_to_block_only_while_that_can_help(bo, should_block):
    view = out_of_red_1(bo).view()
    assert (view.turn, view.stuck) == (0, (True, False))
    assert view.to_json()["should_block"] == should_block
    assert ("cannot catch the leader" in COACH.hint(view)[0].why) != should_block


@pytest.mark.parametrize(
    ("cubes", "head_start", "best"),
    [
        ({"f6/6": RED_0}, [0, 0], "f6"),
        ({"f6/6": f"{RED_9}/or"}, [9, 9], "f6"),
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


@pytest.mark.long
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
        ({"a1/6": HIDES_RED_0}, None, "a1", "Ann found red 0 hidden on a1, a 1 in 12 chance."),
        (
            {"a1/6": HIDES_RED_9},
            None,
            "a1",
            "Ann tried a1 for red 0, a 1 in 13 chance, without luck.",
        ),
        (
            {"f6/6": RED_0},
            "missed cube",
            "f6",
            "Ann took a1. Better was f6, which is a sure red 0.",
        ),
        (
            {"b1/6": ORANGE_0},
            "gift",
            "f6",
            "Ann took a1. That freed Bo's orange 0 at b1. "
            "Better was f6, which does not free Bo's orange 0.",
        ),
        ({"a1/6": ORANGE_0}, "good block", "a1", "Ann took a1, blocking Bo's orange 0."),
        ({"a1/6": ORANGE_0, "f1/6": ORANGE_0}, None, "a1", "Ann took a1, removing Bo's orange 0."),
        ({"f1/6": ORANGE_0}, None, "f1", "Ann took a1. Better was f1, which blocks Bo's orange 0."),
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
        "Ann took a1. A sure red 8 was at f6. Better was f1, which blocks Bo's orange 9."
    )


def test_a_move_is_judged_by_what_could_be_seen():
    lucky, unlucky = (
        verdict(position({"a1/6": top, "c3/1": buried, "f6/6": RED_0}), "a1")
        for top, buried in permutations(HIDING)
    )
    assert (lucky.tag, lucky.best, lucky.loss) == (unlucky.tag, unlucky.best, unlucky.loss)
    assert lucky.tag == "missed cube"
    assert lucky.luck > 0 > unlucky.luck


def test_a_cube_that_nobody_could_see_is_no_gift():
    judged = verdict(position({"a1/5": f"{ORANGE_0}/or"}), "a1")  # its orange 0 faces up
    assert (judged.tag, judged.loss) == (None, 0)
    assert judged.luck < 0
    assert judged.text == "Ann took a1. By bad luck, Bo's orange 0 came into view at a1."


def test_a_gamble_that_wins_the_game_is_no_gift():
    result = review(case("faults/box-gift-on-a-win"))
    last = result.moves[-1]
    assert (last.tag, last.best, last.loss) == (None, last.move, 0)
    assert re.fullmatch(
        r"Di found green 9 hidden on c5, a 1 in \d chance. That won the game.", last.text
    )


def test_a_win_by_a_rule_misses_no_cube():
    last = review(case("faults/box-ladder-missed")).moves[-1]
    assert last.tag is None
    assert last.text == "Ann took c1. Ann moved on a number, by the Ladder rule. That won the game."


def test_a_number_gained_by_a_rule_is_as_good_as_a_cube():
    cubes = {"a1/6": "wild", "f6/6": RED_0, "a1/5": ORANGE_1}
    judged = verdict(position(cubes, {"invented": ["if wild then gain"]}), "a1")
    assert judged.tag is None
    assert "sure" not in judged.text


def test_a_cube_that_a_steal_makes_wanted_is_no_bad_luck():
    theft = review(case("faults/box-thief-bad-luck")).moves[1]
    assert theft.text == "Ann took a1. Ann stole a number, by the Thief rule."


@pytest.mark.parametrize(("bo", "foreseen"), [(0, []), (1, [{"rule": 0, "sure": True}])])
def test_a_steal_is_promised_only_if_a_rival_has_a_number(bo, foreseen):
    game = position({"a1/6": "wild"}, {"invented": ["if wild then steal"], "head_start": [0, bo]})
    assert game.view().to_json()["foreseen"]["a1"] == foreseen


def test_no_rule_is_promised_after_the_winning_cube():
    rules = {"invented": ["if kept then miss"], "head_start": [9, 0]}
    assert position({"a1/6": RED_9}, rules).view().foreseen("a1") == []


def test_a_review_counts_each_players_tags():
    cubes = {"f6/6": RED_0, "a1/5": ORANGE_0, "f1/6": ORANGE_1, "a2/6": ORANGE_1}
    result = review(position(cubes, moves=["a6", "f6", "a1"]).record())
    assert [judged.tag for judged in result.moves] == ["missed cube", "good block", "gift"]
    assert result.players == [
        {"kept": 0, "missed": 1, "gifts": 1, "blocks": 0},
        {"kept": 0, "missed": 0, "gifts": 0, "blocks": 1},
    ]


@pytest.mark.long
def test_a_game_played_on_the_hints_has_nothing_better():
    game = cubebag.new("box", 3, {"size": 5, "run": 6}, seed=4)
    while not game.over:
        game.play(COACH.hint(game.view())[0].move)
    for judged in review(game.record()).moves:
        assert (judged.best, judged.loss) == (judged.move, 0)
        assert judged.tag in (None, "good block")


@pytest.mark.long
@settings(max_examples=6)
@given(game=games("box"))
def test_any_game_is_reviewed_without_knowing_which_faces_share_a_cube(game):
    record = played(game, "easy").record()
    others = regrouped(game.view().cubes)
    result = review(record, lambda view: replace(view, cubes=others))
    assert result == review(record)
    assert len(result.course) == len(record["moves"]) + 1
    if len(game.scores) > 1:
        shares = [(seat in game.winners) / len(game.winners) for seat in range(len(game.scores))]
        assert (result.measure, result.course[-1]) == ("Chance of winning", tuple(shares))
        assert all(sum(chances) == pytest.approx(1) for chances in result.course)
    else:
        assert result.measure == "How much of the run is done"
        assert all(0 <= done <= 1 for (done,) in result.course)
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
