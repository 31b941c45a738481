"""What is said at the end of a game is true of it."""

import re

import pytest

import cubebag
from cubebag import catalogue
from cubebag.golf.rules.scorecard import par
from tests.support import play_out


def ended(game, seats, rules, seed):
    return play_out(cubebag.new(game, seats, rules, seed)).view()


@pytest.mark.parametrize("seed", range(12))
def test_boxs_kind_words_are_true(seed):
    last = ended("box", 4, {"size": 4, "run": 3 + seed % 3}, seed)
    for seat in set(range(4)) - set(last.winners):
        word = catalogue.find("box").endings.kind_word(last, seat)
        goes = "".join("k" if take.kept else "-" for take in last.log if take.seat == seat)
        number = int(next(iter(re.findall(r"\d+", word)), 0))
        true = {
            "Only": last.scores[seat] == last.rules.run - 1,
            "Kept a": "k" * number in goes and "k" * (number + 1) not in goes,
            "First": next(take for take in last.log if take.kept).seat == seat,
            "Hunted": number == last.scores[seat],
            "Kept on": goes and "k" not in goes,
        }
        assert any(word.startswith(start) and holds for start, holds in true.items()), word


@pytest.mark.parametrize("seed", range(12))
def test_golfs_kind_words_are_true(seed):
    last = ended("golf", 3, {"holes": 3}, seed)
    for seat, row in enumerate(last.card):
        word = catalogue.find("golf").endings.kind_word(last, seat)
        numbers = [int(number) for number in re.findall(r"\d+", word)]
        over = [score - par(length) for score, length in zip(row, last.lengths, strict=True)]
        holes = [sorted(other[hole] for other in last.card) for hole in range(3)]
        won = [n + 1 for n, scores in enumerate(holes) if row[n] == scores[0] < scores[1]]
        true = {
            "Beat": numbers == won,
            "Made a": over[numbers[0] - 1] < 0,
            "Made par": numbers == [over.count(0)],
            "Played on": over[numbers[0] - 1] == min(over) > 0,
        }
        assert any(word.startswith(start) and holds for start, holds in true.items()), word


def test_the_only_hole_is_not_called_anyones_best():
    lasts = [ended("golf", 3, {"holes": 1}, seed) for seed in range(12)]
    kind_word = catalogue.find("golf").endings.kind_word
    words = {kind_word(last, seat) for last in lasts for seat in range(3)}
    assert {word for word in words if word.startswith("Played on")} == {"Played on to the end."}


@pytest.mark.parametrize(("game", "shape"), [("box", [5, 5]), ("golf", [3, 3, 3])])
def test_a_grid_has_a_square_for_each_number_or_hole_and_nothing_else(game, shape):
    grid = catalogue.find(game).endings.grid(ended(game, 1, {}, 3))
    assert [len(row) for row in grid] == shape
    assert {square for row in grid for square in row} <= set("🟦🟩🟨🟥⬛")
