"""Advise on a real hand. A cube is typed as its six digits, or as just the one that faces up."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cubebag.core.cubes import COLOURS, DIGITS, STANDARD
from cubebag.core.errors import BadInput, quoted
from cubebag.core.house_rules.powers import is_use
from cubebag.core.players import Player, check_colour
from cubebag.core.setup import Setup
from cubebag.core.words import listed
from cubebag.game_types.coaching import Advice, Hint, hint_json
from cubebag.golf.previews import in_brief
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.move import Move, parse_move
from cubebag.golf.rules.shot import LONGEST_HOLE, result
from cubebag.golf.ways_in import clean_route, colour_of, shortest_route
from cubebag.scorepad.state import PadState, Tap
from cubebag.scorepad.view import PadView

MOST_CUBES = 12
TYPED_CUBE = "[0-9]|[0-9]{6}"
MOST_HOLES = 72
AS_GOOD = 0.05
ESTIMATES = "Rolls are estimates: each hidden face is taken to be any other digit."


def position(distance: int, holes_left: int, colour: str, held: int) -> PadView:
    """Make a position for someone who has no scorepad going. The holes to come are short."""
    if not 1 <= distance <= LONGEST_HOLE:
        raise BadInput(f"The distance must be from 1 to {LONGEST_HOLE}, not {quoted(distance)}.")
    if not 0 <= holes_left < MOST_HOLES:
        raise BadInput(f"The holes left must be 0 to {MOST_HOLES - 1}, not {quoted(holes_left)}.")
    hand = min(max(held, GolfRules.hand), MOST_CUBES)
    rules = GolfRules(holes=1 + holes_left, long_holes=(1,) * (distance >= 20), hand=hand)
    state = PadState(Setup((Player("You", check_colour(colour)),), rules, STANDARD), 0)
    state.apply(str(Tap("hole", distance % 10)))
    return replace(state.view(), distance=distance, gap=distance)


def advise(view: PadView, typed: Sequence[str]) -> Hint:
    """Rank every move, named as it was typed, and valued in shots still to play."""
    from cubebag.golf.coach import caveat, hint  # It loads NumPy.

    check_hand(view, typed, least=1)
    if all(len(cube) > 1 for cube in typed):
        return hint_json(hint(_holding(view, typed)), caveat(view))
    return hint_json(_estimated(view, typed), f"{ESTIMATES} {caveat(view)}".strip())


def check_hand(view: PadView, typed: Sequence[str], least: int = 0) -> None:
    if not view.to_play:
        raise BadInput("The caddie can help only while someone has a shot to play.")
    if not least <= len(typed) <= MOST_CUBES:
        raise BadInput(f"A hand has 1 to {MOST_CUBES} cubes, not {len(typed)}.")
    for cube in typed:
        if not re.fullmatch(TYPED_CUBE, cube):
            raise BadInput(
                f"{quoted(cube)} is not a cube. Give the digit that faces up, "
                f"or all six in the order {listed(COLOURS)}."
            )


def _holding(view: PadView, hand: Sequence[str]) -> PadView:
    seat, banned = view.turn or 0, dict(view.bans)
    hands = (*view.hands[:seat], tuple(hand), *view.hands[seat + 1 :])
    moves = (Move(cube, rolled) for cube in dict.fromkeys(hand) for rolled in (False, True))
    # The pad's bans name a digit, where a move names a whole cube.
    legal = [
        str(move)
        for move in moves
        if str(Tap(move.verb, int(move.cube[colour_of(view, seat)]))) not in banned
    ]
    return replace(view, hands=hands, legal=(*legal, *view.powers), bans=())


def _faces(cube: str) -> str:
    """Give 54 equally likely faces. A lone digit gets 1 chance in 6, and others share the rest."""
    return cube * 9 + (DIGITS.replace(cube, "") * 5 if len(cube) == 1 else "")


def _estimated(view: PadView, typed: Sequence[str]) -> list[Advice]:
    from cubebag.golf.coach.powers import what_it_does
    from cubebag.golf.solver.outlook import fewest_shots, move_values

    names = {_faces(cube): cube for cube in typed}
    view = _holding(view, [_faces(cube) for cube in typed])
    values = move_values(view, fewest_shots(view, view.turn or 0))
    best, advice = min(values.values()), list[Advice]()
    for move, value in values.items():
        behind = value - best
        rank = f"About {behind:.1f} shots worse." if behind >= AS_GOOD else "About as good."
        if is_use(move):
            typed_move, says = move, what_it_does(view, move)
        else:
            faces, rolled = parse_move(move)
            typed_move = str(Move(names[faces], rolled))
            says = _roll(view, faces, names[faces]) if rolled else _place(view, faces)
        advice.append(
            Advice(typed_move, value, f"{says}. {rank if advice else 'This looks best.'}")
        )
    return advice


def _place(view: PadView, faces: str) -> str:
    seat, lie, inventions = view.turn or 0, view.lie(), view.rules.inventions
    values = [int(cube[colour_of(view, seat)]) for cube in view.hands[seat]]
    value = values.pop(view.hands[seat].index(faces))
    shot = result(inventions, lie, value, None)
    ruled = f" ({in_brief(inventions, shot)})" * bool(in_brief(inventions, shot))
    if not shot.ball:
        return f"Place your {value}: it holes out{ruled}"
    route = (
        clean_route(inventions, shot.then, values)
        if inventions
        else shortest_route(values, shot.ball)
    )
    in_time = route and not 0 < view.rules.most_shots < lie.number + len(route)
    then = f", and then your {listed(route)} will finish" if in_time else ""
    return f"Place your {value}: it leaves {shot.ball}{ruled}{then}"


def _roll(view: PadView, faces: str, typed: str) -> str:
    stops = [result(view.rules.inventions, view.lie(), int(digit), 0).ball for digit in faces]
    odds = stops.count(0) / len(stops)
    mean = sum(stops) / len(stops)
    does = f"{odds:.0%} chance to hole out" if odds else f"{mean:.1f} to go, on average"
    guess = "an estimated " * (len(typed) == 1)
    return f"Roll your {faces[colour_of(view, view.turn or 0)]}: {guess}{does}"
