"""Turn Box into numbers. An action is a column: a1, b1, …, then a2, b2, … Powers follow.

An observation holds, in order:
- for each player: whether they are to move, their score, and the face they need;
- for each column, its height;
- for each place in the stack, from the bottom level up: its top, south, east, north and west face;
- for each face, how many of the cubes taken had it;
- under invented rules only: the direction of play (1 or -1), and the goes that each player owes;
- only if a rule has them: whether the go is `extra`, the column last taken from 1, and the ledgers.

A face is 1 + 10 × its colour's place in the wheel + its digit. A blank is 61, and 0 is hidden.
"""

import json
from array import array
from collections.abc import Mapping, Sequence
from random import Random

from cubebag.box.rules.grid import SIDES, grid
from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.rules.rotations import ROTATIONS
from cubebag.box.rules.stack import jumbled
from cubebag.box.rules.state import BoxState
from cubebag.box.sampling import sample
from cubebag.box.view import BoxView, Take
from cubebag.core.cubes import BLANK, DIGITS, INITIALS, WILD, faces_of
from cubebag.core.setup import Setup
from cubebag.core.state import CHANCE
from cubebag.game_types.encoding import (
    LARGEST,
    Tree,
    ledger_bounds,
    ledger_numbers,
    power_moves,
    seats_from,
)

_FACES = (None, *(initial + digit for initial in INITIALS for digit in DIGITS), BLANK)
_CODES = {face: code for code, face in enumerate(_FACES)}
_SIDES = {side: place for place, side in enumerate(("top", *SIDES))}
_HIDDEN = array("h", [0] * len(_SIDES))


def moves(view: BoxView) -> Sequence[str]:
    columns = grid(view.rules.size).names
    return [*columns, *power_moves(view)] if view.rules.invented else columns


class BoxEncoder:
    """It rewrites only what differs from the last view, since a move changes few faces."""

    def __init__(self, view: BoxView) -> None:
        size, cubes = view.rules.size, view.rules.size**3
        face = (0, len(_FACES) - 1)
        inventions, invented = view.rules.inventions, len(view.rules.invented)
        # Rivals' moves and powers can add to a score too, and to the goes that a player owes.
        by_others = LARGEST * any(
            rule.on or rule.may or rule.effect.name == "swap" for rule in inventions
        )
        self.bounds: Sequence[tuple[int, int]] = [
            *[(0, 1), (0, by_others or cubes * (1 + invented) + view.rules.run), face]
            * len(view.players),
            *[(0, size)] * size**2,
            *[face] * (cubes * len(_SIDES)),
            *[(0, cubes)] * (len(_FACES) - 1),
            *(
                [(-1, 1), *[(0, by_others or cubes * invented)] * len(view.players)]
                if invented
                else ()
            ),
            *[(0, 1)] * inventions.has("extra"),
            *[(0, size**2)] * inventions.has("beside"),
            *ledger_bounds(view),
        ]
        self._grid = grid(size)
        self._showing: Mapping[str, Mapping[str, str]] = {}
        self._faces = _HIDDEN * cubes
        self._log: tuple[Take, ...] = ()
        self._taken = array("h", [0] * (len(_FACES) - 1))

    def observe(self, view: BoxView, seat: int) -> "array[int]":
        self._update_faces(view.showing)
        self._update_taken(view.log)
        numbers: list[int] = []
        for player in seats_from(seat, len(view.players)):
            numbers += (player == view.turn, view.scores[player], _CODES[view.needs[player]])
        numbers += view.heights
        seen = array("h", numbers) + self._faces + self._taken
        if view.rules.invented:
            seen.extend((view.direction, *view.owed[seat:], *view.owed[:seat]))
            if view.rules.inventions.has("extra"):
                seen.append(view.extra)
            if view.rules.inventions.has("beside"):
                seen.append(self._grid.numbers[view.log[-1].column] + 1 if view.log else 0)
            seen.extend(ledger_numbers(view, seat))
        return seen

    def _update_faces(self, showing: Mapping[str, Mapping[str, str]]) -> None:
        before, self._showing = self._showing, showing
        changed = [place for place, faces in showing.items() if before.get(place) is not faces]
        for place in (*changed, *before.keys() - showing.keys()):
            start = self._grid.place(place) * len(_SIDES)
            self._faces[start : start + len(_SIDES)] = _HIDDEN
            for side, face in showing.get(place, {}).items():
                self._faces[start + _SIDES[side]] = _CODES[face]

    def _update_taken(self, log: tuple[Take, ...]) -> None:
        counted = len(self._log)
        if log[:counted] != self._log:
            counted, self._taken = 0, array("h", [0] * len(self._taken))
        for take in log[counted:]:
            for face in set(faces_of(take.cube)):
                self._taken[_CODES[face] - 1] += 1
        self._log = log


def encoder(view: BoxView) -> BoxEncoder:
    return BoxEncoder(view)


def tree(setup: Setup[BoxRules]) -> Tree:
    size = setup.rules.size
    outcomes = (*setup.cubes, WILD, *ROTATIONS)
    return Tree(BoxState(setup, 0), grid(size).names, outcomes, size**3, 2 * size**3)


def recall(state: BoxState, steps: Sequence[str]) -> str:
    if state.turn == CHANCE:
        return f"building, step {len(steps)}"
    return json.dumps([state.stack.showing(), state.log, _as_they_lay(state)], sort_keys=True)


def redeal(state: BoxState, steps: Sequence[str], rng: Random) -> Sequence[str]:
    if state.turn == CHANCE:
        stack = jumbled(state.setup.rules, state.setup.cubes, rng)
    else:
        stack = sample(state.view(), rng).stack
    rotations = dict(enumerate(stack.rotations)) | _as_they_lay(state)
    built = [step for place, cube in enumerate(stack.cubes) for step in (cube, rotations[place])]
    return [*built[: len(steps)], *steps[len(built) :]]


def _as_they_lay(state: BoxState) -> dict[int, str]:
    """For each place, give how its cube lay if it was taken.

    Players saw that, but a view forgets.
    """
    plan = grid(state.setup.rules.size)
    places = (plan.place(f"{take.column}/{take.level}") for take in state.log if take.cube != WILD)
    return {place: state.stack.rotations[place] for place in places}
