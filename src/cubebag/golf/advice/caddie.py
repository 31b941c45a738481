"""Hints: every move with its value, and the reason in a player's words."""

from cubebag.core.advice import Advice
from cubebag.golf.advice.reasons import Choice
from cubebag.golf.solver.outlook import DECIMALS, fewest_shots, move_values
from cubebag.golf.view import GolfView


def hint(view: GolfView) -> list[Advice]:
    """Every legal move, best first, valued in shots still to play in the round."""
    if view.turn is None:
        return []
    values = move_values(view, fewest_shots(view, view.turn))
    best, least = next(iter(values.items()))
    favourite = Choice(view, best)
    advice = []
    for move, value in values.items():
        choice = Choice(view, move)
        action = "Roll this one" if choice.rolled else f"Place your {choice.value}"
        remark = _against(choice, favourite) if round(value - least, DECIMALS) else _for(choice)
        advice.append(Advice(move, value, f"{action}: {choice.reason()}. {remark}".rstrip()))
    return advice


def _for(choice: Choice) -> str:
    spared = choice.spares()
    return f"You keep your {spared} for a later hole." if spared else ""


def _against(choice: Choice, best: Choice) -> str:
    if choice.same_shot(best):
        return f"But another {choice.value} is the better one to spend."
    if choice.wasteful_beside(best):
        return f"But it spends your {choice.value}."
    return ""
