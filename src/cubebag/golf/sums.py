"""What a teacher wants of Golf: the sum behind each shot, and the shots lost to mistakes."""

from collections.abc import Sequence

from cubebag.core.state import State
from cubebag.core.turns import turns
from cubebag.game_types.sums import Sum
from cubebag.golf.view import GolfView, Shot


def last_sum(view: GolfView) -> Sum:
    """Of the latest shot, where it landed."""
    shot = next(event for event in reversed(view.log) if isinstance(event, Shot))
    flight = view.flight(shot)
    doubled = flight["travel"] != shot.value
    hit = f"(2 × {shot.value})" if doubled else f"{shot.value}"
    past = flight["travel"] > shot.before
    terms = f"{hit} − {shot.before}" if past else f"{shot.before} − {hit}"
    # Not only when a rule moves the ball, or the wording would tell where it landed.
    what = "How far from the flag does it land?" if view.rules.invented else "What is left?"
    question = f"You needed {shot.before} and hit {shot.value}{', doubled' * doubled}. {what}"
    return Sum(question, terms, flight["lands"], past)


def lost_to_mistakes(start: State, steps: Sequence[str]) -> float:
    """As a review counts them, without the rest of its work."""
    from cubebag.golf.solver.spending import Spending  # loads NumPy

    lost, spending = 0.0, Spending()
    for view, move, _ in turns(start, steps):
        assert isinstance(view, GolfView)
        values = spending.move_values(view)
        lost += values[move] - min(values.values())
    return round(lost, 1)
