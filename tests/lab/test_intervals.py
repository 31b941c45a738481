import random
from math import comb, inf

import pytest

from cubebag.lab.intervals import Figure, Mean, differ, rate


def chance_of(hits, trials, p):
    return comb(trials, hits) * p**hits * (1 - p) ** (trials - hits)


def mean_of(numbers):
    mean = Mean()
    for number in numbers:
        mean.add(number)
    return mean.figure()


@pytest.mark.parametrize(
    ("hits", "trials", "low", "high"),
    [
        (81, 263, 0.2535, 0.3682),
        (15, 148, 0.0598, 0.1644),
        (0, 20, 0, 0.2005),
        (1, 29, 0.0018, 0.1963),
    ],
)
def test_rates_match_known_wilson_intervals(hits, trials, low, high):
    assert rate(hits, trials) == pytest.approx((hits / trials, low, high), abs=1e-4)
    assert rate(trials - hits, trials)[1:] == pytest.approx((1 - high, 1 - low), abs=1e-4)


@pytest.mark.parametrize("p", [0.01, 1 / 6, 1 / 4, 1 / 3, 1 / 2, 0.97])
def test_a_rates_interval_covers_the_truth_however_few_the_games(p):
    for trials in [*range(1, 60), 200, 1000]:
        covering = [hits for hits in range(trials + 1) if rate(hits, trials).allows(p)]
        assert sum(chance_of(hits, trials, p) for hits in covering) >= 0.949


@pytest.mark.parametrize("seats", range(2, 7))
def test_six_colours_together_raise_few_false_alarms(seats):
    for trials in (1, 2, 3, 5, 10, 30, 100, 500):
        alarms = [hits for hits in range(trials + 1) if not rate(hits, trials, 6).allows(1 / seats)]
        assert 6 * sum(chance_of(hits, trials, 1 / seats) for hits in alarms) <= 0.055


@pytest.mark.parametrize(("count", "student"), [(3, 4.303), (5, 2.776), (11, 2.228), (121, 1.980)])
def test_a_means_margin_is_students(count, student):
    figure = mean_of([count] + [0] * (count - 1))  # a mean of 1, with a standard error of 1
    assert figure.value == 1
    assert [figure.high - 1, 1 - figure.low] == pytest.approx([student] * 2, rel=0.01)


def test_two_numbers_give_no_interval_and_so_no_difference():
    assert mean_of([3, 3]) == (3, -inf, inf)
    assert not differ(mean_of([3, 3]), mean_of([90, 90]))


def test_equal_rates_seldom_differ_and_unequal_ones_mostly_do():
    chance = random.Random(1)

    def measure(p):
        return rate(sum(chance.random() < p for _ in range(200)), 200)

    assert sum(differ(measure(0.3), measure(0.3)) for _ in range(400)) <= 20
    assert sum(differ(measure(0.3), measure(0.5)) for _ in range(400)) >= 380
    assert not differ(Figure(5, 5, 5), Figure(5, 5, 5))
