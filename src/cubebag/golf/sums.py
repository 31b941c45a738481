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
    doubled, travel, before = flight["travel"] != shot.value, flight["travel"], shot.before
    hit = f"(2 × {shot.value})" if doubled else f"{shot.value}"
    played = f"{shot.value}{', doubled' * doubled}"
    if flight["way"] == "times":
        total = view.lengths[shot.hole - 1] - shot.gap
        where = f"{abs(total)}{' behind the tee' * (total < 0)}"
        question = f"You were on {where}. What is {abs(total)} × {hit}?"
        return Sum(question, f"{abs(total)} × {hit}", abs(total) * travel, past=False)
    if flight["way"] == "away":
        question = f"You needed {before} and hit {played}, away from the flag. How far is that?"
        return Sum(question, f"{before} + {hit}", before + travel, past=False)
    terms = f"{hit} − {before}" if flight["past"] else f"{before} − {hit}"
    # The wording is the same under any invented rule, or it would give away where the ball is.
    what = "How far from the flag does it land?" if view.rules.invented else "What is left?"
    question = f"You needed {before} and hit {played}. {what}"
    return Sum(question, terms, flight["lands"], flight["past"])


def lost_to_mistakes(start: State, steps: Sequence[str]) -> float:
    """Count the shots lost as a review does, but without the rest of a review's work."""
    from cubebag.golf.solver.spending import Spending  # It loads NumPy.

    lost, spending = 0.0, Spending()
    for view, move, _ in turns(start, steps):
        assert isinstance(view, GolfView)
        values = spending.move_values(view)
        lost += values[move] - min(values.values())
    return round(lost, 1)
