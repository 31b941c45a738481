"""Give a teacher the sum behind each shot, and the shots lost to mistakes."""

from collections.abc import Sequence

from cubebag.core.state import State
from cubebag.core.turns import turns
from cubebag.game_types.sums import Sum
from cubebag.golf.view import GolfView, Shot


def last_sum(view: GolfView) -> Sum:
    """Give the sum for where the latest shot landed."""
    shot = next(event for event in reversed(view.log) if isinstance(event, Shot))
    flight = view.flight(shot)
    doubled = flight["travel"] != shot.value
    hit = f"(2 × {shot.value})" if doubled else f"{shot.value}"
    past = flight["travel"] > shot.before
    terms = f"{hit} − {shot.before}" if past else f"{shot.before} − {hit}"
    # The wording is the same under any invented rule, or it would give away where the ball is.
    what = "How far from the flag does it land?" if view.rules.invented else "What is left?"
    question = f"You needed {shot.before} and hit {shot.value}{', doubled' * doubled}. {what}"
    return Sum(question, terms, flight["lands"], past)


def lost_to_mistakes(start: State, steps: Sequence[str]) -> float:
    """Count the shots lost as a review does, but without the rest of a review's work."""
    from cubebag.golf.solver.spending import Spending  # It loads NumPy.

    lost, spending = 0.0, Spending()
    for view, move, _ in turns(start, steps):
        assert isinstance(view, GolfView)
        values = spending.move_values(view)
        lost += values[move] - min(values.values())
    return round(lost, 1)
