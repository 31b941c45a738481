"""Follow the hands that players type in, as the scorepad is told of shots, deals and undos.

A hand is stored as it was typed. What is left of it is worked out afresh from the shots.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cubebag.golf.view import Deal, Shot
from cubebag.golf.ways_in import colour_of
from cubebag.scorepad.house_rules import asks_how
from cubebag.scorepad.view import PadView

HANDS_KEPT = 24
"""That is four deals for each of six players, which is as far back as anyone goes with Undo."""


class Spent(NamedTuple):
    """This shot had already been played when a hand was typed."""

    digit: int
    cube: str | None
    """This is None if the caddie never knew the cube."""


class TypedHand(NamedTuple):
    seat: int
    deal: int
    """This is how many times the player had drawn new cubes."""
    cubes: tuple[str, ...]
    spent: tuple[Spent, ...]


class Hand(NamedTuple):
    cubes: list[str]
    unmatched: list[int]
    """These are the digits of shots that may have used up one of `cubes`.

    Only the player knows which.
    """


def hand_now(view: PadView, typed: Sequence[TypedHand]) -> Hand:
    """Say what the player to move still holds, of the cubes that they have typed."""
    cubes, spent, unmatched = _follow(view, typed)
    return Hand(cubes, [spent[place].digit for place in unmatched])


def with_hand(
    view: PadView, typed: Sequence[TypedHand], cubes: Sequence[str]
) -> tuple[TypedHand, ...]:
    """Give the stored hands, once the player to move has said that they hold these cubes."""
    held, spent, unmatched = _follow(view, typed)
    for cube in cubes:
        if cube in held:
            held.remove(cube)
    for place, gone in zip(unmatched, held, strict=False):
        spent[place] = spent[place]._replace(cube=gone)
    new = TypedHand(view.turn or 0, _since_the_deal(view)[0], tuple(cubes), tuple(spent))
    others = [one for one in typed if (one.seat, one.deal) != (new.seat, new.deal)]
    return (*others, new)[-HANDS_KEPT:]


def _follow(view: PadView, typed: Sequence[TypedHand]) -> tuple[list[str], list[Spent], list[int]]:
    """Give the mover's cubes, each shot since their deal, and the places of the unmatched shots."""
    deal, shots = _since_the_deal(view)
    stored = next((one for one in typed if (one.seat, one.deal) == (view.turn, deal)), None)
    cubes = list(stored.cubes) if stored else []
    settled: dict[int, str | None] = {}
    for place, one in enumerate(stored.spent if stored else ()):
        if one.cube and (place >= len(shots) or shots[place].value != one.digit):
            cubes.append(one.cube)  # Its shot has been undone.
        else:
            settled[place] = one.cube
    spent, unmatched = list[Spent](), list[int]()
    for place, shot in enumerate(shots):
        if place in settled:
            cube = settled[place]
        elif cube := _cube_for(view, shot, cubes):
            cubes.remove(cube)
        elif cubes:
            unmatched.append(place)
        spent.append(Spent(shot.value, cube))
    return cubes, spent, unmatched if cubes else []


def _since_the_deal(view: PadView) -> tuple[int, list[Shot]]:
    """Count the times that the mover has drawn new cubes, and give their shots since then."""
    deals, shots = 0, list[Shot]()
    for event in view.log:
        if isinstance(event, Deal) and event.seat == view.turn:
            deals, shots = deals + 1, []
        elif isinstance(event, Shot) and event.seat == view.turn:
            shots.append(event)
    return deals, shots


def _cube_for(view: PadView, shot: Shot, cubes: Sequence[str]) -> str | None:
    """Find the one kind of cube that fits a shot. Unless the pad is told, placing is assumed."""
    digit, colour = str(shot.value), colour_of(view, shot.seat)
    if_placed = {cube for cube in cubes if digit == (cube if len(cube) == 1 else cube[colour])}
    if_rolled = {cube for cube in cubes if len(cube) == 1 or digit in cube}
    was_placed = not shot.rolled and (if_placed or asks_how(view.rules))
    fits = if_placed if was_placed else if_rolled
    return fits.pop() if len(fits) == 1 else None
