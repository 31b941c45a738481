"""Work out what a person could from the table, without knowing the cube list."""

from functools import cached_property

from cubebag.box.rules.grid import grid
from cubebag.box.rules.stack import can_take
from cubebag.box.rules.take import is_kept
from cubebag.box.view import BoxView
from cubebag.core.cubes import BLANK, DIGITS, WILD


class Sight:
    """This is one view, as a person sees it. A place is a key of `view.showing`, such as "a1/6"."""

    def __init__(self, view: BoxView) -> None:
        self.view = view
        self._plan = grid(view.rules.size)
        self._heights = [*view.heights, 0]
        moves = (*view.plays, *(ban.move for ban in view.bans))
        self.takeable = {move: self._top(self._plan.numbers[move]) for move in moves}
        """This is the place of the cube that each move takes, banned moves included."""

    @property
    def mover(self) -> int:
        assert self.view.turn is not None
        return self.view.turn

    def faces(self, place: str) -> tuple[str, ...]:
        return tuple(self.view.showing[place].values())

    def need(self, seat: int, ahead: int = 0) -> str | None:
        """Give the face that a seat will hunt after this many more, or None once finished."""
        view = self.view
        return view.rules.need(view.players[seat].colour, view.scores[seat] + ahead)

    def rivals(self, seat: int) -> list[int]:
        """Give the other seats, in the order that they move after this one."""
        seats = len(self.view.players)
        return [(seat + step * self.view.direction) % seats for step in range(1, seats)]

    def odds(self, place: str, need: str | None) -> float:
        """Give the odds that a cube would be kept.

        A hidden face may be any digit that is not shown.
        """
        if need is None:
            return 0.0
        faces = self.faces(place)
        if faces[0] == BLANK:
            return float(is_kept(WILD, need, self.view.rules))
        if need in faces:
            return 1.0
        shown = "".join(faces)
        if need[0] in shown:
            return 0.0
        if self._digits_repeat:
            return 1 / len(DIGITS)
        return 0.0 if need[1] in shown else 1 / (len(DIGITS) - len(faces))

    def keep(self, place: str) -> float:
        """Give the odds that the mover would keep the cube."""
        return self.odds(place, self.need(self.mover))

    def digits(self, place: str) -> dict[int, float]:
        """Give the odds of each digit on the face of the mover's colour. A wildcube's is -1."""
        faces, need = self.faces(place), self.need(self.mover) or ""
        if faces[0] == BLANK:
            return {-1: 1.0}
        if shown := [int(face[1]) for face in faces if face[0] == need[0]]:
            return {shown[0]: 1.0}
        ruled_out = need[1] + ("" if self._digits_repeat else "".join(faces))
        keep, others = self.keep(place), [int(d) for d in DIGITS if d not in ruled_out]
        return {int(need[1]): keep} | dict.fromkeys(others, (1 - keep) / len(others))

    def wins(self, move: str) -> bool:
        """Say whether the move is sure to finish the mover's hunt."""
        seat = self.mover
        return self.need(seat, 1) is None and self.odds(self.takeable[move], self.need(seat)) == 1

    def takeable_after(self, move: str) -> list[str]:
        others = [place for other, place in self.takeable.items() if other != move]
        return others + self.uncovered_by(move)

    def uncovered_by(self, move: str) -> list[str]:
        """Give the places of the cubes that can be taken after this move, and cannot be now."""
        plan, column = self._plan, self._plan.numbers[move]
        heights = self._heights.copy()
        heights[column] -= 1
        beside = [n for n in plan.neighbours[column] if heights[n] == self._heights[column]]
        freed = [n for n in beside if plan.names[n] not in self.takeable]
        faces, showing = self.view.rules.faces, self.view.showing
        return [
            place
            for n in (column, *freed)
            if can_take(plan, heights, n, faces)
            # Nothing is known of a cube that shows no face.
            and (place := f"{plan.names[n]}/{heights[n]}") in showing
        ]

    def _top(self, column: int) -> str:
        return f"{self._plan.names[column]}/{self._heights[column]}"

    @cached_property
    def _digits_repeat(self) -> bool:
        """Say whether any cube has been seen to bear a digit twice, as only a user's own can."""
        seen = [take.cube for take in self.view.log if take.cube != WILD]
        for faces in self.view.showing.values():
            if len(faces) > 1 and BLANK not in faces.values():
                seen.append("".join(faces.values())[1::2])
        return any(len(set(digits)) < len(digits) for digits in seen)
