"""Hints and reviews share these phrases."""

from fractions import Fraction

from cubebag.box.coach.options import Cut
from cubebag.box.view import BoxView
from cubebag.core.cubes import face_in_words


def odds_in_words(odds: float) -> str:
    """Word a gamble's odds, which are never given as a certainty.

    >>> [odds_in_words(odds) for odds in (0.02, 1 / 7, 0.41, 0.9)]
    ['1 in 50', '1 in 7', '2 in 5', '9 in 10']
    """
    if odds < 1 / 3:
        return f"1 in {round(1 / odds)}"
    near = min(Fraction(odds).limit_denominator(5), Fraction(9, 10))
    return f"{near.numerator} in {near.denominator}"


def cuts_short(view: BoxView, cut: Cut, you: int | None) -> str:
    """Say what a move does to a run that cannot do without its cube."""
    if cut.for_good:
        return f"puts {whose(view, cut.seat, cut.face, you)} out of reach for good"
    who = "you" if cut.seat == you else view.players[cut.seat].name
    return f"leaves {who} short of {face_in_words(cut.face)}s"


def whose(view: BoxView, seat: int, face: str, you: int | None = None) -> str:
    owner = "your" if seat == you else f"{view.players[seat].name}'s"
    return f"{owner} {face_in_words(face)}"
