"""The solver's answers for a view: what each move is worth, and how each seat stands."""

from functools import lru_cache

from cubebag.core.cubes import CubeSet
from cubebag.golf.placing import colour_of
from cubebag.golf.rules import GolfRules
from cubebag.golf.solver.fresh import fresh_table
from cubebag.golf.solver.goal import Goal, Stage, roll_odds
from cubebag.golf.solver.hand import Losses, solve
from cubebag.golf.view import GolfView

DECIMALS = 9
"""Values are compared to this many places, so that rounding errors break no ties."""


def fewest_shots(view: GolfView, seat: int, last: int | None = None) -> Goal:
    """The goal of a low score, by default to the round's end. A play-off hole stands alone."""
    last = last or max(view.rules.holes, len(view.lengths))
    return _fewest_shots(view.rules, view.cubes, colour_of(view, seat), last)


def move_values(view: GolfView, goal: Goal) -> dict[str, float]:
    """Each legal move with its expected loss, best first. Among equals, placing comes first."""
    assert view.turn is not None
    losses = _solve_seat(view, view.turn, goal)
    values = {
        f"{verb} {cube}": float(by_cube[0, view.distance, place, 0])
        for verb, by_cube in (("place", losses.place), ("roll", losses.roll))
        for place, cube in enumerate(view.hands[view.turn])
    }
    return dict(sorted(values.items(), key=lambda item: round(item[1], DECIMALS)))


def best_move(view: GolfView, goal: Goal) -> str:
    return next(iter(move_values(view, goal)))


def still_to_play(view: GolfView, seat: int, goal: Goal) -> float:
    """The shots that a seat can expect with best play, for a goal from `fewest_shots`."""
    hole = _stage(view, seat).hole
    if hole > goal.last:
        return 0.0
    by_distance = _solve_seat(view, seat, goal).least()[0]
    if seat not in view.to_play:
        return goal.mean_over(by_distance[goal.lengths(hole)])
    return float(by_distance[view.distance if seat == view.turn else view.lengths[-1]])


def _stage(view: GolfView, seat: int) -> Stage:
    if seat not in view.to_play:
        return Stage(len(view.lengths) + 1)
    return Stage(len(view.lengths), view.shots if seat == view.turn and view.rules.pick_up else 0)


def _solve_seat(view: GolfView, seat: int, goal: Goal) -> Losses:
    return _solve(view.hands[seat], colour_of(view, seat), _stage(view, seat), goal)


# A review asks about each waiting seat again after every move.
@lru_cache(maxsize=64)
def _solve(hand: tuple[str, ...], colour: int, stage: Stage, goal: Goal) -> Losses:
    return solve([hand], colour, [stage], goal)[stage]


@lru_cache(maxsize=64)
def _fewest_shots(rules: GolfRules, cubes: CubeSet, colour: int, last: int) -> Goal:
    short = fresh_table(cubes, colour, rules.hand, rules.pick_up, False)
    long = (
        fresh_table(cubes, colour, rules.hand, rules.pick_up, True) if rules.long_holes else short
    )
    return Goal(rules, last, roll_odds(cubes), short, long)
