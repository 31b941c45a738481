"""The rules of Box: build the stack, then take a cube, keep or discard it, and pass the turn."""

from collections.abc import Sequence

from cubebag.box.rotations import ROTATIONS
from cubebag.box.rules import BoxRules
from cubebag.box.stack import Stack
from cubebag.box.view import BoxView, Take
from cubebag.core.cubes import INITIALS, WILD, WILDCUBES
from cubebag.core.errors import IllegalMove, quoted
from cubebag.core.setup import Setup
from cubebag.core.state import AFTER_THE_END, CHANCE, State


def is_kept(cube: str, need: str, rules: BoxRules) -> bool:
    """A cube is kept if it has the needed face, whether that face showed or not."""
    return rules.wilds if cube == WILD else cube[INITIALS.index(need[0])] == need[1]


def next_seat(seat: int, kept: bool, rules: BoxRules, seats: int) -> int:
    return seat if kept and rules.streak else (seat + 1) % seats


class BoxState(State):
    """Without a `stack`, chance builds one: it draws a cube, turns it, and draws the next."""

    def __init__(self, setup: Setup[BoxRules], first: int, stack: Stack | None = None) -> None:
        super().__init__(setup, first)
        self._rules = setup.rules
        self.stack = stack or Stack(setup.rules.size, [], [])
        self.turn = first if stack else CHANCE
        self._bag = [] if stack else [*setup.cubes, *[WILD] * WILDCUBES]
        self._kept = list(setup.rules.head_start) or [0] * len(setup.players)
        self._needs = [self._need(seat) for seat in range(len(setup.players))]

    @property
    def scores(self) -> list[int]:
        return list(self._kept)

    @property
    def winners(self) -> list[int]:
        # Whoever finishes has the most cubes, so one rule covers both endings.
        return (
            [n for n, kept in enumerate(self._kept) if kept == max(self._kept)] if self.over else []
        )

    def legal_moves(self) -> list[str]:
        return [] if self.turn in (None, CHANCE) else self.stack.takeable()

    def equally_likely(self) -> Sequence[str]:
        return list(ROTATIONS) if len(self.stack.cubes) > len(self.stack.rotations) else self._bag

    def apply(self, step: str) -> None:
        seat = self.turn
        if seat == CHANCE:
            self._build(step)
            return
        if seat is None or (need := self._needs[seat]) is None:
            raise IllegalMove(AFTER_THE_END)
        cube, level = self.stack.take(step)
        kept = is_kept(cube, need, self._rules)
        self.ply += 1
        self.log.append(tuple.__new__(Take, (seat, step, level, cube, need, kept)))
        if kept:
            self._kept[seat] += 1
            self._needs[seat] = self._need(seat)
        ended = self._needs[seat] is None or not self.stack.left
        self.turn = None if ended else next_seat(seat, kept, self._rules, len(self._kept))

    def view(self) -> BoxView:
        showing, tops = self.stack.showing()
        return BoxView(
            players=self.setup.players,
            rules=self._rules,
            cubes=self.setup.cubes,
            ply=self.ply,
            turn=self.turn,
            legal=tuple(self.legal_moves()),
            scores=tuple(self._kept),
            winners=tuple(self.winners),
            showing=showing,
            heights=self.stack.heights,
            needs=tuple(self._needs),
            log=tuple(self.log),
            _tops=tops,
        )

    def _build(self, step: str) -> None:
        if not isinstance(step, str) or step not in self.equally_likely():
            raise IllegalMove(f"{quoted(step)} is not one of the outcomes that chance has now.")
        if step in ROTATIONS:
            self.stack.rotations += (step,)
        else:
            self._bag.remove(step)
            self.stack.cubes += (step,)
        if len(self.stack.rotations) == self.stack.left:
            self.turn = self.first

    def _need(self, seat: int) -> str | None:
        return self._rules.need(self.setup.players[seat].colour, self._kept[seat])
