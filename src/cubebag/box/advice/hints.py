"""Every legal move, ranked, with the reason in a player's words."""

from cubebag.box.advice.options import Option, Wanted, options
from cubebag.box.sight import Sight
from cubebag.box.view import BoxView
from cubebag.core.advice import Advice
from cubebag.core.cubes import BLANK, face_in_words


def hint(view: BoxView) -> list[Advice]:
    """Every legal move, best first, valued by the estimated chance of winning."""
    sight = Sight(view)
    return [
        Advice(
            option.move, option.value, f"{_for_you(sight, option)} {_also(view, option)}".strip()
        )
        for option in options(sight)
    ]


def odds(chance: float) -> str:
    """
    >>> odds(1 / 7)
    '1 in 7'
    """
    return f"1 in {round(1 / chance)}"


def whose(view: BoxView, wanted: Wanted) -> str:
    return f"{view.players[wanted.seat].name}'s {face_in_words(wanted.face)}"


def _for_you(sight: Sight, option: Option) -> str:
    seat = sight.view.turn
    assert seat is not None
    need, faces = sight.need(seat), sight.view.top_faces(option.move)
    assert need is not None
    yours = f"your {face_in_words(need)}"
    if option.keep == 1:
        what = f"A wildcube counts as {yours}" if BLANK in faces else f"It shows {yours}"
        return f"{what}: a sure keep{'' if sight.need(seat, 1) else ', and you win'}."
    if option.keep:
        return f"A gamble: {odds(option.keep)} that it hides {yours}."
    if BLANK in faces:
        return "No chance: a wildcube is never kept."
    telling = [face for face in faces if face[0] == need[0]] or [
        face for face in faces if face[1] == need[1]
    ]
    return f"No chance of {yours}: it shows {face_in_words(telling[0])}."


def _also(view: BoxView, option: Option) -> str:
    if option.block and option.gift:
        return f"It takes {whose(view, option.block)}, but uncovers {whose(view, option.gift)}."
    if option.block:
        return f"It blocks {whose(view, option.block)}."
    if option.gift:
        return f"It uncovers {whose(view, option.gift)} at {option.gift.column}."
    if option.opening:
        return f"It uncovers your {face_in_words(option.opening.face)} at {option.opening.column}."
    if option.early_block:
        return f"It takes away {whose(view, option.early_block)}, needed soon."
    return ""
