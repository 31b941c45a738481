"""Hints: every move with its value, and the reason in a player's words."""

from collections.abc import Sequence
from typing import NamedTuple

from cubebag.core.advice import Advice
from cubebag.core.words import listed
from cubebag.golf.solver.outlook import colour_of, last_hole, move_values
from cubebag.golf.view import GolfView, after_shot


def hint(view: GolfView) -> list[Advice]:
    """Every legal move, best first, valued in shots still to play in the round."""
    if view.turn is None:
        return []
    values = move_values(view, last_hole(view))
    return [Advice(move, value, _why(view, move)) for move, value in values.items()]


class Choice(NamedTuple):
    """A move, with what a player looks at when weighing it."""

    rolled: bool
    faces: list[int]
    value: int
    """The cube's value when placed."""
    kept: list[int]
    """The placed values of the rest of the hand."""
    distance: int

    @classmethod
    def of(cls, view: GolfView, move: str) -> "Choice":
        assert view.turn is not None and view.distance is not None
        verb, cube = move.split()
        colour, rest = colour_of(view, view.turn), list(view.hands[view.turn])
        rest.remove(cube)
        faces = [int(face) for face in cube]
        kept = [int(other[colour]) for other in rest]
        return cls(verb == "roll", faces, faces[colour], kept, view.distance)


def odds(faces: int) -> str:
    return f"{faces} in 6"


def _why(view: GolfView, move: str) -> str:
    choice = Choice.of(view, move)
    last_chance = view.rules.score(view.shots + 1, distance=1) is not None
    if choice.rolled:
        return f"Roll this one: {_roll_reason(choice, last_chance)}."
    return f"Place your {choice.value}: {_place_reason(choice, last_chance, [])}."


def _place_reason(choice: Choice, last_chance: bool, others: Sequence[str]) -> str:
    left = after_shot(choice.distance, choice.value)
    if not left:
        return "it holes out"
    if last_chance:
        return "it misses, and you pick up"
    if left in choice.kept:
        return f"it leaves {left}, and your {left} holes out next"
    return f"it leaves {left}"


def _roll_reason(choice: Choice, last_chance: bool) -> str:
    if holing := choice.faces.count(choice.distance):
        return f"{odds(holing)} holes out"
    stops = sorted({after_shot(choice.distance, face) for face in choice.faces})
    return f"it leaves {listed(stops, 'or')}"
