"""Phrases that hints and reviews share."""

from cubebag.box.view import BoxView
from cubebag.core.cubes import face_in_words


def one_in(odds: float) -> str:
    """
    >>> one_in(1 / 7)
    '1 in 7'
    """
    return f"1 in {round(1 / odds)}"


def whose(view: BoxView, seat: int, face: str, you: int | None = None) -> str:
    owner = "your" if seat == you else f"{view.players[seat].name}'s"
    return f"{owner} {face_in_words(face)}"
