"""In Box, chance builds the stack. Then each player takes a cube, and keeps or discards it."""

from collections.abc import Sequence

from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.rules.invented_words import Taking
from cubebag.box.rules.rotations import ROTATIONS
from cubebag.box.rules.scoreboard import Scoreboard
from cubebag.box.rules.stack import Stack
from cubebag.box.rules.take import bans, end_go, is_kept, sizing_up, taken
from cubebag.box.view import BoxView, Take
from cubebag.core.cubes import WILD, WILDCUBES
from cubebag.core.errors import IllegalMove, quoted
from cubebag.core.house_rules.rulings import Ban, ByHand, Ruling
from cubebag.core.setup import Setup
from cubebag.core.state import AFTER_THE_END, CHANCE, State


class BoxState(State):
    """Without a `stack`, chance builds one: it draws a cube, turns it, and draws the next."""

    def __init__(self, setup: Setup[BoxRules], first: int, stack: Stack | None = None) -> None:
        super().__init__(setup, first)
        self._rules = rules = setup.rules
        self.stack = stack or Stack(rules, [], [])
        self.turn = first if stack else CHANCE
        self._bag = [] if stack else [*setup.cubes, *[WILD] * WILDCUBES]
        self.set_scoreboard(
            Scoreboard(rules.head_start or [0] * len(setup.players), first, rules.goal)
        )

    @property
    def scores(self) -> list[int]:
        return list(self._scoreboard.scores)

    @property
    def winners(self) -> list[int]:
        # Whoever finishes holds the most numbers, so one rule covers both endings.
        scores = self._scoreboard.scores
        return [n for n, score in enumerate(scores) if score == max(scores)] if self.over else []

    def legal_moves(self) -> list[str]:
        moves = [] if self.turn is None or self.turn == CHANCE else self.stack.takeable()
        if self._rules.invented and (banned := dict(self._bans())):
            return [move for move in moves if move not in banned]
        return moves

    def equally_likely(self) -> Sequence[str]:
        return list(ROTATIONS) if len(self.stack.cubes) > len(self.stack.rotations) else self._bag

    def apply(self, step: str) -> None:
        seat = self.turn
        if seat == CHANCE:
            self._build(step)
            return
        if seat is None or (need := self._needs[seat]) is None:
            raise IllegalMove(AFTER_THE_END)
        seen = self._size_up(step) if self._rules.invented else None
        cube, level = self.stack.take(step)
        kept = is_kept(cube, need, self._rules)
        self.ply += 1
        self.log.append(Take(seat, step, level, cube, need, kept))
        if kept or seen:
            self._end_go(kept, seen and taken(seen, cube, self._rules))
        else:  # In most goes nothing happens but that the turn passes.
            self._scoreboard.pass_on()
            self.turn = self._scoreboard.mover if self.stack.left else None

    def view(self) -> BoxView:
        showing, tops = self.stack.showing()
        return BoxView(
            players=self.setup.players,
            rules=self._rules,
            cubes=self.setup.cubes,
            ply=self.ply,
            turn=self.turn,
            legal=tuple(self.legal_moves()),
            scores=tuple(self._scoreboard.scores),
            winners=tuple(self.winners),
            bans=self._bans() if self._rules.invented else (),
            rulings=self.rulings,
            showing=showing,
            heights=self.stack.heights,
            needs=self._needs,
            direction=self._scoreboard.direction,
            owed=tuple(self._scoreboard.owed),
            log=tuple(self.log),
            _tops=tops,
        )

    def set_scoreboard(self, scoreboard: Scoreboard) -> None:
        self._scoreboard, need = scoreboard, self._rules.need
        holding = zip(self.setup.players, scoreboard.scores, strict=False)
        self._needs = tuple([need(player.colour, score) for player, score in holding])

    def _size_up(self, move: str) -> Taking | None:
        """Give a move's facts, or refuse it if it is banned.

        None means the stack will refuse it.
        """
        if move not in self.stack.takeable():
            return None
        self._check_allowed(move, banned := self._bans())
        self._note_bans(self._scoreboard.mover, banned)
        return sizing_up(
            self.setup.players, self._scoreboard, self._needs, *self.stack.top_of(move)
        )

    def _end_go(self, kept: bool, take: Taking | None) -> None:
        now = self._scoreboard
        for seat, what, rule in end_go(now, self._rules, kept, take):
            if self.stack.left or what != "missed":
                self.rulings += (Ruling(self.ply, seat, what, rule),)
        self.set_scoreboard(now)
        self.turn = now.mover if self.stack.left and not now.finished else None

    def _bans(self) -> tuple[Ban, ...]:
        if self.turn in (None, CHANCE) or not any(rule.bans for rule in self._rules.inventions):
            return ()
        table = self.setup.players, self._scoreboard, self._needs
        seen = {move: sizing_up(*table, *self.stack.top_of(move)) for move in self.stack.takeable()}
        return bans(self._rules, seen)

    def _by_hand(self, change: ByHand, seat: int) -> Sequence[Ruling]:
        scoreboard, name = self._scoreboard, self.setup.players[seat].name
        if change == "pass":
            if seat != self.turn:
                raise IllegalMove(f"It is not the go of {name}, so they cannot be passed over.")
            missed = [Ruling(self.ply, other, "missed") for other in scoreboard.pass_on()]
            self.turn = scoreboard.mover
            return missed
        score = scoreboard.scores[seat] + (1 if change == "up" else -1)
        if score < 0:
            raise IllegalMove(f"{name} has no number to lose.")
        if change == "up" and score % self._rules.run == 0:
            raise IllegalMove(f"That would finish a run, which {name} must do by playing.")
        scoreboard.scores[seat] = score
        self.set_scoreboard(scoreboard)
        return ()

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
