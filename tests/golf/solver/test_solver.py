import random
from fractions import Fraction
from functools import cache
from statistics import mean

import numpy as np
import pytest

import cubebag
from cubebag.core.cubes import STANDARD
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.solver.fresh import fresh_table, sample_hands, sweep
from cubebag.golf.solver.goal import Goal, Stage, roll_odds
from cubebag.golf.solver.hand import solve
from cubebag.golf.solver.outlook import fewest_shots
from tests.golf.positions import COACH, position
from tests.support import case, random_cubes

SHORT = slice(10, 20)


@pytest.mark.parametrize("known", case("caddie") + case("caddie-invented"))
def test_known_last_hole_positions(known):
    advice = COACH.hint(cubebag.load(known["record"]).view())
    assert advice[0].value == pytest.approx(known["value"], abs=1e-9)
    best = [move for move, value, _ in advice if value < known["value"] + 1e-9]
    assert sorted(best) == sorted(known["best"])


def brute_force(colour, rules, cubes, refill):
    """The value of a move, straight from the rules, in fractions and with no shared code."""
    faces = [int(digit) for cube in cubes for digit in cube]
    rolls = {roll: Fraction(faces.count(roll), len(faces)) for roll in set(faces)}

    @cache
    def standing(hand, hole, shots, distance):
        if not hand:
            return refill(hole, shots, distance)
        moves = [(verb, cube) for verb in ("place", "roll") for cube in hand]
        return min(shot(*move, hand, hole, shots, distance) for move in moves)

    @cache
    def on_tee(hand, hole):
        if hole > rules.holes:
            return 0
        base = 20 if hole in rules.long_holes else 10
        return sum(odds * standing(hand, hole, 0, base + roll) for roll, odds in rolls.items())

    def shot(verb, cube, hand, hole, shots, distance):
        rest = hand[: hand.index(cube)] + hand[hand.index(cube) + 1 :]
        outcomes = []
        for digit in cube if verb == "roll" else cube[colour]:
            left = abs(distance - int(digit))
            if left == 0:
                outcomes.append(1 + on_tee(rest, hole + 1))
            elif shots + 1 == rules.pick_up:
                outcomes.append(2 + on_tee(rest, hole + 1))
            else:
                outcomes.append(1 + standing(rest, hole, shots + 1, left))
        return Fraction(sum(outcomes), len(outcomes))

    return shot


@pytest.mark.parametrize("seed", range(24))
def test_every_move_matches_brute_force(seed):
    chance = random.Random(seed)
    cubes = tuple(random_cubes(seed, 40)) if seed % 2 else STANDARD
    holes, pick_up = chance.randint(1, 3), chance.choice([0, 4, 5])
    rules = GolfRules(holes=holes, pick_up=pick_up, long_holes=(chance.randint(1, holes),))
    hand, colour = tuple(chance.sample(cubes, chance.randint(1, 5))), chance.randrange(6)
    shots, distance = chance.randrange(pick_up or 1), chance.randint(1, 19)

    def refill(hole, shots, distance):
        """Any figure will do for a new hand, so long as both sides use it."""
        return Fraction(12 * (holes - hole) + distance + (shots if pick_up else 0) + 4, 4)

    class MadeUpRefills(Goal):
        def fresh_shots(self, stage):
            return np.array([float(refill(stage.hole, stage.shots, d)) for d in range(30)])

    start = Stage(1, shots)
    goal = MadeUpRefills(rules, holes, roll_odds(cubes), None, None)
    losses = solve([hand], colour, [start], goal)[start]
    shot = brute_force(colour, rules, cubes, refill)
    for place, cube in enumerate(hand):
        for verb, found in losses._asdict().items():
            right = shot(verb, cube, hand, 1, shots, distance)
            assert found[0, distance, place, 0] == pytest.approx(float(right), abs=1e-9)


@pytest.mark.parametrize("seed", range(6))
def test_hints_are_exact_when_a_pick_up_comes_before_any_refill(seed):
    game = cubebag.new("golf", 2, {"holes": 1, "hand": 5, "pick_up": 4}, seed)
    chance = random.Random(seed)
    while not game.over:
        view = game.view()
        colour = ("red", "orange", "yellow", "green", "blue").index(view.players[view.turn].colour)
        shot = brute_force(colour, view.rules, STANDARD, refill=None)
        for move, value, _ in COACH.hint(view):
            right = shot(*move.split(), view.hands[view.turn], 1, view.shots, view.distance)
            assert value == pytest.approx(float(right), abs=1e-9)
        game.play(chance.choice(view.legal))


def test_a_new_hand_on_the_last_allowed_shot_costs_no_more_than_picking_up():
    moves = [f"place {cube}" for cube in ["000000"] * 7]
    view = position(["000000 " * 8] * 2, 9, moves, pick_up=9).view()
    assert COACH.hint(view)[0].value == pytest.approx(3)


def test_hands_solved_together_get_the_values_they_get_alone():
    hands = sample_hands(STANDARD, 4, 3, random.Random(1))
    goal = fewest_shots(cubebag.new("golf", rules={"hand": 4}).view(), 0)
    together = solve(hands, 2, [Stage(1), Stage(9)], goal)
    for place, hand in enumerate(hands):
        for start, losses in together.items():
            alone = solve([hand], 2, [start], goal)[start]
            assert losses.least()[place] == pytest.approx(alone.least()[0])


@pytest.mark.parametrize(("size", "count", "within"), [(3, 700, 0.1), (6, 140, 0.1), (10, 21, 0.3)])
@pytest.mark.parametrize("long", [False, True])
def test_the_shipped_table_agrees_with_the_solver(size, count, within, long):
    table = fresh_table(STANDARD, 0, size, 0, long)
    again = sweep(table, sample_hands(STANDARD, size, count, random.Random(5)), 3, STANDARD, long)
    assert again[:, 0, SHORT].mean(axis=1) == pytest.approx(
        table[:, 0, SHORT].mean(axis=1), abs=within
    )


def test_a_larger_hand_is_never_worse():
    rounds = [mean(fresh_table(STANDARD, 0, size, 0, False)[-1, 0, SHORT]) for size in range(3, 13)]
    assert rounds == sorted(rounds, reverse=True)


def test_own_cubes_are_valued_for_each_colour():
    every_digit = [str(digit) * 6 for digit in range(10)]
    cubes = (*every_digit, *(f"0{cube[1:]}" for cube in STANDARD))
    red, orange = (mean(fresh_table(cubes, colour, 5, 0, False)[-1, 0, SHORT]) for colour in (0, 1))
    assert red > orange + 5
