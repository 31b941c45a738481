"""This is Golf with no cubes: the players say each roll and shot, and Golf's rules do the rest.

The moves are `hole 8`, then `shot 7`, or `place 7` and `roll 7` if a rule cares which.
A power is `use 1`, as in Golf.
Before the first hole, `first 2` gives that seat the tee.
"""

from dataclasses import fields
from typing import NamedTuple

from cubebag.core.errors import IllegalMove, quoted
from cubebag.core.house_rules.powers import is_use
from cubebag.core.house_rules.rulings import Ban
from cubebag.core.setup import Setup
from cubebag.core.state import AFTER_THE_END
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.move import VERBS
from cubebag.golf.rules.shot import result
from cubebag.golf.rules.state import GolfState
from cubebag.golf.view import Deal
from cubebag.scorepad.house_rules import asks_how
from cubebag.scorepad.view import PadView

UNKNOWN = "?"


class Tap(NamedTuple):
    """A tap is a move on the pad. `str` gives its text."""

    verb: str
    number: int
    """This is a digit, or for `first` a seat."""

    def __str__(self) -> str:
        return f"{self.verb} {self.number}"


class PadState(GolfState):
    def __init__(self, setup: Setup[GolfRules], first: int) -> None:
        super().__init__(setup, first)
        self.hands = [(UNKNOWN,) * setup.rules.hand] * len(setup.players)
        self.carry_on()

    def legal_moves(self) -> list[str]:
        banned = dict(self._bans())
        powers = self._powers() if self.due == "shot" else []
        return [*(move for move in self._taps_due() if move not in banned), *powers]

    def apply(self, step: str) -> None:
        if self.turn is None:
            raise IllegalMove(AFTER_THE_END)
        if self.due == "shot" and is_use(step):
            return self._use(step)
        due = self._taps_due()
        if not isinstance(step, str) or step not in due:
            example = next(iter(due))
            raise IllegalMove(f"{quoted(step)} is not what comes next. One move is '{example}'.")
        self._check_allowed(step, self._bans())
        verb, number = due[step]
        if self.due == "shot":
            cube = str(number) * 6  # The pad knows only one face, so it takes all six to be alike.
            self.hands[self.turn] = (cube, *self.hands[self.turn][1:])
            return self._shoot(cube, verb == "roll", number)
        self.ply += 1
        if verb == "hole":
            return self._begin_hole(UNKNOWN, number)
        self.card.give_tee_to(number)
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
        if card.to_play and self.owed:
            self._pay_penalties()

    def _taps_due(self) -> dict[str, Tap]:
        """Give every move that could come next, banned or not, by its text."""
        taps: list[Tap] = []
        if self.due == "length":
            seats = () if self.card.lengths else sorted(self.card.tee_order[1:])
            taps += [Tap("hole", digit) for digit in range(10)]
            taps += [Tap("first", seat) for seat in seats]
        elif self.due == "shot":
            verbs = VERBS if asks_how(self._rules) else ("shot",)
            taps += [Tap(verb, digit) for verb in verbs for digit in range(10)]
        return {str(tap): tap for tap in taps}

    def _bans(self) -> tuple[Ban, ...]:
        """`PadRules` lets in only bans that a digit is enough to judge."""
        if self.due != "shot" or not self._rules.invented:
            return ()
        inventions, lie = self._rules.inventions, self._lie()
        shots = {
            move: result(inventions, lie, tap.number, 0 if tap.verb == "roll" else None)
            for move, tap in self._taps_due().items()
        }
        return tuple(Ban(move, s.banned_by) for move, s in shots.items() if s.banned_by is not None)
