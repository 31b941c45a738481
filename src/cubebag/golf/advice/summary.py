"""Summing up a round: each score as expectation, luck and mistakes."""

from collections.abc import Sequence

from cubebag.core.advice import Review, Verdict
from cubebag.golf.advice.verdicts import projected, shots_so_far
from cubebag.golf.solver.outlook import before_the_deal, still_to_play
from cubebag.golf.view import GolfView

COLUMNS = {"shots": "Shots", "expected": "Expected", "luck": "Luck", "mistakes": "Mistakes"}


def review(first: GolfView, last: GolfView, verdicts: Sequence[Verdict]) -> Review:
    worst = sorted(range(len(verdicts)), key=lambda place: -verdicts[place].loss)
    return Review(
        measure="Projected total",
        higher_is_better=False,
        course=[projected(first), *(verdict.standing for verdict in verdicts)],
        moves=list(verdicts),
        turning_points=sorted(worst[:5]),
        columns=dict(COLUMNS),
        players=[_split(last, seat, verdicts) for seat in range(len(last.players))],
        note="Expected, luck and mistakes add up to the shots.",
    )


def _split(last: GolfView, seat: int, verdicts: Sequence[Verdict]) -> dict[str, float]:
    shots = shots_so_far(last, seat)
    expected = before_the_deal(last, seat) - still_to_play(last, seat, last.rules.holes)
    mistakes = sum(verdict.loss for verdict in verdicts if verdict.seat == seat)
    luck = shots - expected - mistakes
    return {"shots": shots, "expected": expected, "luck": luck, "mistakes": mistakes}
