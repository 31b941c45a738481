"""Golf with no cubes: the players say each hole's roll and each shot, and Golf's rules do the rest.

The moves are `hole 8`, then `shot 7`, or `place 7` and `roll 7` if a rule cares which.
Before the first hole, `first 2` gives that seat the tee.
"""

from dataclasses import fields

from cubebag.core.cubes import DIGITS
from cubebag.core.errors import IllegalMove, quoted
from cubebag.core.rulings import Ban
from cubebag.core.setup import Setup
from cubebag.core.state import AFTER_THE_END
from cubebag.golf.rules import GolfRules
from cubebag.golf.shot import result
from cubebag.golf.state import GolfState
from cubebag.golf.view import Deal
from cubebag.scorepad.rules import asks_how
from cubebag.scorepad.view import PadView

UNKNOWN = "?"


class PadState(GolfState):
    def __init__(self, setup: Setup[GolfRules], first: int) -> None:
        super().__init__(setup, first)
        self.hands = [(UNKNOWN,) * setup.rules.hand] * len(setup.players)
        self.carry_on()

    def legal_moves(self) -> list[str]:
        banned = dict(self._bans())
        return [move for move in self._moves_due() if move not in banned]

    def apply(self, step: str) -> None:
        if self.turn is None:
            raise IllegalMove(AFTER_THE_END)
        if step not in (due := self._moves_due()):
            raise IllegalMove(f"{quoted(step)} is not what comes next. One move is '{due[0]}'.")
        self._check_allowed(step, self._bans())
        verb, digit = step.split()
        if self.due == "shot":
            cube = digit * 6  # all that anyone need know of it
            self.hands[self.turn] = (cube, *self.hands[self.turn][1:])
            return self._shoot(cube, verb == "roll", int(digit))
        self.ply += 1
        if verb == "hole":
            return self._begin_hole(UNKNOWN, int(digit))
        self.card.give_tee_to(int(digit))
        return self.carry_on()

    def view(self) -> PadView:
        golf = super().view()
        return PadView(*(getattr(golf, field.name) for field in fields(golf)))

    def carry_on(self) -> None:
        card = self.card
        if card.winners:
            self.turn, self.due = None, None
            return
        if () in self.hands:
            self.log.append(Deal(self.ply, seat := self.hands.index(())))
            self.hands[seat] = (UNKNOWN,) * self._rules.hand
        self.turn = (card.to_play or card.tee_order)[0]
        self.due = "shot" if card.to_play else "length"

    def _moves_due(self) -> list[str]:
        if self.due == "length":
            seats = () if self.card.lengths else sorted(self.card.tee_order[1:])
            return [*(f"hole {digit}" for digit in DIGITS), *(f"first {seat}" for seat in seats)]
        verbs = ("place", "roll") if asks_how(self._rules) else ("shot",)
        return [f"{verb} {digit}" for verb in verbs for digit in DIGITS if self.due]

    def _bans(self) -> tuple[Ban, ...]:
        """`PadRules` lets in only bans that a digit is enough to judge."""
        if self.due != "shot" or not self._rules.invented:
            return ()
        inventions, lie = self._rules.inventions, self._lie()
        shots = {
            move: result(inventions, lie, int(move[-1]), 0 if move.startswith("roll") else None)
            for move in self._moves_due()
        }
        return tuple(Ban(move, s.banned_by) for move, s in shots.items() if s.banned_by is not None)
