"""A glancer does not look at every cube in its hand."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from cubebag.game_types.bots import noticed
from cubebag.golf.bots.powers import power_that_pays
from cubebag.golf.rules.move import parse_move
from cubebag.golf.rules.shot import results
from cubebag.golf.view import GolfView
from cubebag.golf.ways_in import clean_route, colour_of

WORTH_PLACING = 0.15
"""This is the share of the distance that a cube must cover, or it would sooner roll."""
A_SHOT = 5
"""This is the distance that a shot is worth, for weighing a penalty or holing out."""


class Glancer:
    """Of the cubes that it notices, it plays up to three that add up, or a safe shot, or a roll."""

    def __init__(self, rng: Random, notices: float) -> None:
        self._rng, self._notices = rng, notices

    def choose(self, view: GolfView) -> str:
        remembers = view.powers and self._rng.random() < self._notices
        if remembers and (power := power_that_pays(view)):
            return power
        moves = moves_noticed(view, self._notices, self._rng)
        places = [move for move in moves if not parse_move(move).rolled]
        if move := _start_of_route(view, places):
            return move
        safe = [move for move in places if _is_safe(view, move)]
        rolls = [move for move in moves if move not in places]
        return min(safe or rolls or moves, key=lambda move: _still_to_go(view, move))


def moves_noticed(view: GolfView, share: float, rng: Random) -> tuple[str, ...]:
    """Give the moves of the cubes that catch the eye, but none that goes nowhere.

    Nobody overlooks a cube that holes out.
    """
    moves, holing = [], []
    inventions, lie = view.rules.inventions, view.lie()
    for move in view.plays:
        faces = results(inventions, lie, move)
        if not any(face.ball for face in faces):
            holing.append(move)
        elif any(face.travel for face in faces):
            moves.append(move)
    cubes = list(dict.fromkeys(parse_move(move).cube for move in moves))
    seen = noticed(cubes, share, rng) if cubes else ()
    return (*holing, *(move for move in moves if parse_move(move).cube in seen)) or view.plays


def _start_of_route(view: GolfView, places: Sequence[str]) -> str | None:
    colour, lie = colour_of(view, view.turn or 0), view.lie()
    values = [int(parse_move(move).cube[colour]) for move in places]
    route = clean_route(view.rules.inventions, lie, sorted(values, reverse=True), most=3)
    # It may lose sight of a long route, so it goes past the flag only to hole out next.
    if not route or (len(route) > 2 and route[0] > lie.start):
        return None
    return places[values.index(route[0])]


def _is_safe(view: GolfView, place: str) -> bool:
    """Say whether it holes out, or else goes far enough and stops short with no penalty."""
    [shot], distance = view.results(place), view.distance or 0
    far_enough = distance - shot.ball >= WORTH_PLACING * distance
    return not shot.ball or (far_enough and shot.lands * view.gap > 0 and shot.cost <= 1)


def _still_to_go(view: GolfView, move: str) -> float:
    return fmean(
        [face.ball + A_SHOT * (face.cost + bool(face.ball)) for face in view.results(move)]
    )
