"""The solver's answers for a view: what each move is worth, and how each seat stands."""

from functools import lru_cache

from cubebag.core.cubes import COLOURS, CubeSet
from cubebag.golf.rules import GolfRules
from cubebag.golf.solver.fresh import fresh_table
from cubebag.golf.solver.goal import Goal, Stage, roll_odds
from cubebag.golf.solver.hand import Losses, solve
from cubebag.golf.view import GolfView

DECIMALS = 9
"""Values are compared to this many places, so that rounding errors break no ties."""


def colour_of(view: GolfView, seat: int) -> int:
    return COLOURS.index(view.players[seat].colour)


def last_hole(view: GolfView) -> int:
    """The round's last hole; a play-off hole is a round of its own."""
    return max(view.rules.holes, len(view.lengths))


def stage_of(view: GolfView, seat: int) -> Stage:
    if seat not in view.to_play:
        return Stage(len(view.lengths) + 1)
    return Stage(len(view.lengths), view.shots if seat == view.turn and view.rules.pick_up else 0)


def fewest_shots(rules: GolfRules, cubes: CubeSet, colour: int, last: int) -> Goal:
    fresh = fresh_table(cubes, colour, rules.hand, rules.pick_up)
    return Goal(rules, last, roll_odds(cubes), fresh)


def move_values(view: GolfView, last: int) -> dict[str, float]:
    """Each legal move, best first, with the expected shots to the end of hole `last`."""
    assert view.turn is not None
    return ranked(view, _solve_seat(view, view.turn, last))


def ranked(view: GolfView, losses: Losses) -> dict[str, float]:
    """Each legal move with its loss, best first. Among equals, a sure shot comes first."""
    assert view.turn is not None
    values = {
        f"{verb} {cube}": float(by_cube[0, view.distance, place, 0])
        for verb, by_cube in (("place", losses.place), ("roll", losses.roll))
        for place, cube in enumerate(view.hands[view.turn])
    }
    return dict(sorted(values.items(), key=lambda item: round(item[1], DECIMALS)))


def still_to_play(view: GolfView, seat: int, last: int) -> float:
    """The shots that a seat can expect with best play, to the end of hole `last`."""
    hole = stage_of(view, seat).hole
    if hole > last:
        return 0.0
    by_distance = _solve_seat(view, seat, last).best()[0, :, 0]
    if seat in view.to_play:
        return float(by_distance[view.distance if seat == view.turn else view.lengths[-1]])
    goal = fewest_shots(view.rules, view.cubes, colour_of(view, seat), last)
    return float((by_distance[goal.lengths(hole)] * goal.odds).sum())


def before_the_deal(view: GolfView, seat: int) -> float:
    """The shots that a seat could expect for the round before any cube was drawn."""
    goal = fewest_shots(view.rules, view.cubes, colour_of(view, seat), view.rules.holes)
    return goal.fresh_from_tee(1)


def _solve_seat(view: GolfView, seat: int, last: int) -> Losses:
    hand, colour, stage = view.hands[seat], colour_of(view, seat), stage_of(view, seat)
    return _solve(hand, colour, stage, last, view.rules, view.cubes)


# A review asks about each waiting seat again after every move.
@lru_cache(maxsize=64)
def _solve(
    hand: tuple[str, ...], colour: int, stage: Stage, last: int, rules: GolfRules, cubes: CubeSet
) -> Losses:
    return solve([hand], colour, [stage], fewest_shots(rules, cubes, colour, last))
