"""Draw a scorepad as text, which is only its card."""

from cubebag.core.words import count
from cubebag.game_types.text_art import Line
from cubebag.golf.drawing import value as value
from cubebag.golf.drawing import whole_card
from cubebag.scorepad.view import PadView


def heading(view: PadView) -> str:
    return count(len(view.lengths), "hole")


def picture(view: PadView, angle: int, marked: str | None = None, sums: bool = False) -> list[Line]:
    return whole_card(view)
