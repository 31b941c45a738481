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
    need, faces = sight.need(sight.mover), sight.view.top_faces(option.move)
    assert need is not None
    yours = f"your {face_in_words(need)}"
    if option.sure:
        what = f"A wildcube counts as {yours}" if BLANK in faces else f"It shows {yours}"
        return f"{what}: a sure keep{', and you win' if sight.wins(option.move) else ''}."
    if option.keep:
        return f"A gamble: {odds(option.keep)} that it hides {yours}."
    if BLANK in faces:
        return "No chance: a wildcube is never kept."
    for face in faces:
        if face[0] == need[0]:
            return f"No chance of {yours}: its {face_in_words(face).replace(' ', ' is ')}."
    return f"No chance of {yours}: its {need[1]} is another colour."


def _also(view: BoxView, option: Option) -> str:
    if option.block:
        blocked = whose(view, option.block)
        if option.spare:
            return f"It takes {blocked}, but leaves another at {option.spare.column}."
        if option.gift:
            return f"It blocks {blocked}, but uncovers {whose(view, option.gift)}."
        return f"It blocks {blocked}."
    if option.gift:
        return f"It uncovers {whose(view, option.gift)} at {option.gift.column}."
    if option.opening:
        return f"It uncovers your {face_in_words(option.opening.face)} at {option.opening.column}."
    if option.early_block:
        return f"It takes away {whose(view, option.early_block)}, needed next."
    if option.spoils is not None:
        return f"It takes away {view.players[option.spoils].name}'s best gamble."
    return ""
