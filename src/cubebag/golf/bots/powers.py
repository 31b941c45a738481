"""Judge powers as a person would, by the sums that the cubes in hand can make."""

from collections.abc import Sequence
from statistics import fmean

from cubebag.core.house_rules.powers import parse_use
from cubebag.core.house_rules.rulebook import Rulebook
from cubebag.golf.prices import price
from cubebag.golf.rules.move import roll
from cubebag.golf.rules.shot import Lie, ShotResult, result
from cubebag.golf.view import GolfView
from cubebag.golf.ways_in import clean_route, placed_values

UNSURE = 3
"""A ball by the flag is taken to need so many shots, if no two cubes are seen to hole it."""


def guess(inventions: Rulebook, lie: Lie, values: Sequence[int]) -> float:
    """Guess the shots to come from a lie, with these values to place."""
    return lie.gap and (len(clean_route(inventions, lie, values, 2)) or UNSURE + lie.start / 9)


def power_that_pays(view: GolfView) -> str | None:
    """Choose a power that saves more on this hole than it is likely to on a later one."""
    if not view.powers:
        return None
    now, gains = _needed(view, view.lie()), {}
    for move in view.powers:
        lie, cost = view.with_power(move)
        gains[move] = (
            now - cost - _needed(view, lie) - _price(view, parse_use(move, view.players).rule)
        )
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] > 0 else None


def gambles(view: GolfView, route: Sequence[int]) -> dict[str, float]:
    """Guess the shots for rolling each cube that a route can spare, if a mulligan can undo it."""
    inventions, seat = view.rules.inventions, view.turn or 0
    mulligans = [n for n in inventions.powers if inventions[n].effect.name == "mulligan"]
    values = placed_values(view, seat)

    def shots(face: ShotResult, rest: Sequence[int]) -> float:
        offered = (n for n in mulligans if inventions.offers(n, face.then))
        played_on = face.cost + guess(inventions, face.then, rest)
        return min([played_on, *(len(route) + _price(view, n) for n in offered)])

    return {
        roll(cube): fmean(
            shots(face, values[:at] + values[at + 1 :]) for face in view.results(roll(cube))
        )
        for at, cube in enumerate(view.hands[seat] if mulligans else ())
        if values.count(values[at]) > route.count(values[at]) and roll(cube) in view.legal
    }


def _price(view: GolfView, index: int) -> float:
    holes_to_come = view.rules.holes - len(view.lengths)
    return price(view.rules.inventions, index, view.ledgers[view.turn or 0], holes_to_come)


def _needed(view: GolfView, lie: Lie) -> float:
    """Guess the shots that the mover needs from a lie, by the best cube to place first."""
    inventions, values = view.rules.inventions, placed_values(view, view.turn or 0)
    if not lie.gap:
        return 0
    shots = {at: result(inventions, lie, value, None) for at, value in enumerate(values)}
    allowed = {at: shot for at, shot in shots.items() if shot.banned_by is None} or shots
    return min(
        shot.cost + guess(inventions, shot.then, values[:at] + values[at + 1 :])
        for at, shot in allowed.items()
    )
