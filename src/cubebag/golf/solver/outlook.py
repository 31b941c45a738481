"""Give the solver's answers for a view: what each move is worth, and how each seat stands."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from cubebag.core.cubes import CubeSet
from cubebag.core.house_rules.powers import parse_use
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.move import place, roll
from cubebag.golf.rules.shot import LastShot, Lie
from cubebag.golf.solver.fresh import WORK, fresh_table
from cubebag.golf.solver.goal import Floats, Goal, Stage, roll_odds
from cubebag.golf.solver.hand import Losses, solve, unbanned
from cubebag.golf.solver.search import Found, search, worth_of_powers
from cubebag.golf.solver.shots import Shots, every_shot, need_a_search, steady
from cubebag.golf.view import GolfView, last_shot
from cubebag.golf.ways_in import colour_of

DECIMALS = 9
"""Values are compared to this many places, so that rounding errors break no ties."""


def fewest_shots(view: GolfView, seat: int, last: int | None = None) -> Goal:
    """Make the goal of a low score, by default to the round's end. A play-off hole stands alone."""
    last = last or max(view.rules.holes, len(view.lengths))
    colour = colour_of(view, seat)
    goal = _fewest_shots(view.rules, view.cubes, colour, last)
    if not view.rules.invented:
        return goal
    lie = view.lie(seat)
    may_pick_up = lie.number + len(view.hands[seat]) > view.rules.most_shots
    return _under_inventions(goal, colour, Lie(*lie[:4], 0, 0), may_pick_up)


def move_values(view: GolfView, goal: Goal) -> dict[str, float]:
    """Give each legal move with its expected loss, best first.

    Among equals, placing comes first, and powers come last.
    """
    assert view.turn is not None
    if not goal.searches:
        return by_move(view, _solve_seat(view, view.turn, goal))
    found = _search_seat(view, view.turn, goal)
    powers = {move: found.powers[parse_use(move, view.players).rule] for move in view.powers}
    return _ranked(_by_cube(view, found.place, found.roll) | powers)


def by_move(view: GolfView, losses: Losses) -> dict[str, float]:
    """Give the losses of the mover's hand, at the ball's distance."""
    return _ranked(_by_cube(view, *(unbanned(one[0, view.distance, :, 0]) for one in losses)))


def _by_cube(view: GolfView, placed: Floats, rolled: Floats) -> dict[str, float]:
    return {
        move(cube): float(loss)
        for move, losses in ((place, placed), (roll, rolled))
        for cube, loss in zip(view.hands[view.turn or 0], losses, strict=True)
        if move(cube) in view.legal
    }


def _ranked(values: dict[str, float]) -> dict[str, float]:
    return dict(sorted(values.items(), key=lambda item: round(item[1], DECIMALS)))


def best_move(view: GolfView, goal: Goal) -> str:
    return next(iter(move_values(view, goal)))


def still_to_play(view: GolfView, seat: int, goal: Goal) -> float:
    """Give the shots that a seat can expect with best play, for a goal from `fewest_shots`."""
    hole = stage_of(view, seat, goal).hole
    if hole > goal.last:
        return 0.0
    if goal.searches and seat in view.to_play:
        return _search_seat(view, seat, goal).least
    by_distance = _solve_seat(view, seat, goal).least()[0]
    if seat not in view.to_play:
        saved = worth_of_powers(goal, view.ledgers[seat], hole - 1) if goal.searches else 0
        return goal.mean_over(by_distance[goal.lengths(hole)]) - saved
    return float(by_distance[view.distance if seat == view.turn else view.lengths[-1]])


def stage_of(view: GolfView, seat: int, goal: Goal) -> Stage:
    if seat not in view.to_play:
        return Stage(len(view.lengths) + 1)
    return goal.stage(len(view.lengths), view.shots if seat == view.turn else 0)


def _solve_seat(view: GolfView, seat: int, goal: Goal) -> Losses:
    return _solve(view.hands[seat], colour_of(view, seat), stage_of(view, seat, goal), goal)


def _search_seat(view: GolfView, seat: int, goal: Goal) -> Found:
    lie = view.lie(seat)
    last = last_shot(view) if seat == view.turn else LastShot(lie.gap, 0)
    return search(view.hands[seat], lie, last, goal)


# A review asks about each waiting seat again after every move.
@lru_cache(maxsize=64)
def _solve(hand: tuple[str, ...], colour: int, stage: Stage, goal: Goal) -> Losses:
    return solve([hand], colour, [stage], goal)[stage]


@lru_cache(maxsize=64)
def _fewest_shots(rules: GolfRules, cubes: CubeSet, colour: int, last: int) -> Goal:
    # With both, there are two tables to make, and each is slower.
    work = WORK // 3 if rules.invented and rules.long_holes else WORK
    inventions = steady(rules.inventions)

    def fresh(long: bool) -> Floats:
        return fresh_table(cubes, colour, rules.hand, rules.pick_up, long, inventions, work)

    return Goal(rules, last, roll_odds(cubes), fresh(False), fresh(bool(rules.long_holes)))


@lru_cache(maxsize=64)
def _under_inventions(goal: Goal, colour: int, lie: Lie, may_pick_up: bool) -> Goal:
    """Fit a goal to the invented rules. The hole being played is exact, or else is searched.

    Later ones have a middling length and the same lead, and only their first shots are told apart.
    """
    rules, inventions = goal.rules, steady(goal.rules.inventions)

    def shots(hole: int) -> Sequence[Shots]:
        length = lie.length if hole == lie.hole else rules.length(hole, 5)
        return every_shot(inventions, colour, hole, length, lie.lead)

    def counted(hole: int) -> int:
        if hole == lie.hole:
            return rules.most_shots if may_pick_up else len(shots(hole))
        return min(len(shots(hole)), 4 if rules.hand <= 10 else 2)

    searches = need_a_search(rules.inventions)
    return replace(goal, shots_on=cache(shots), counted=cache(counted), searches=searches)
