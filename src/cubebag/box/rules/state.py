"""In Box, chance builds the stack. Then each player takes a cube, and keeps or discards it."""

from collections.abc import Sequence

from cubebag.box.rules.grid import grid
from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.rules.invented_words import PASS, WORDS, Taking
from cubebag.box.rules.rotations import ROTATIONS
from cubebag.box.rules.scoreboard import Scoreboard
from cubebag.box.rules.stack import Stack
from cubebag.box.rules.take import (
    Followed,
    bans,
    carry_out,
    end_go,
    is_kept,
    pass_on,
    sizing_up,
    taken,
    use_power,
)
from cubebag.box.view import BoxView, Take
from cubebag.core.cubes import WILD, WILDCUBES
from cubebag.core.errors import IllegalMove, quoted
from cubebag.core.house_rules.powers import is_use, use_moves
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
        if self._rules.invented and moves:
            banned = dict(self._bans())
            return [*(move for move in moves if move not in banned), *self._powers()]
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
        seen = None
        if self._rules.invented:
            if is_use(step):
                self._use(seat, step)
                return
            seen = self._size_up(step)
        cube, level = self.stack.take(step)
        kept = is_kept(cube, need, self._rules)
        self.ply += 1
        self.log.append(Take(seat, step, level, cube, need, kept, self.ply))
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
            ledgers=self.ledgers,
            showing=showing,
            heights=self.stack.heights,
            needs=self._needs,
            direction=self._scoreboard.direction,
            owed=tuple(self._scoreboard.owed),
            extra=self._scoreboard.extra,
            interrupted=self._scoreboard.interrupted,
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
        return self._seen(move)

    def _seen(self, move: str) -> Taking:
        now, (faces, level) = self._scoreboard, self.stack.top_of(move)
        beside = bool(self.log) and grid(self._rules.size).beside(move, self.log[-1].column)
        ledger = self.ledgers[now.mover]
        return sizing_up(self.setup.players, now, self._needs, ledger, faces, level, beside)

    def _end_go(self, kept: bool, take: Taking | None) -> None:
        applying: tuple[int, ...] = ()
        if take:
            inventions = self._rules.inventions
            applying = inventions.applying(take)
            ledger = inventions.after(take.ledger, applying, inventions.notes(take))
            self._set_ledger(self._scoreboard.mover, ledger)
        self.rulings += self._go_on(end_go(self._scoreboard, self._rules, kept, applying))

    def _use(self, seat: int, move: str) -> None:
        use = self._use_power(seat, move)
        if self._rules.inventions[use.rule].effect is PASS:
            self._set_ledger(seat, self.ledgers[seat]._replace(power=None))
        self.rulings += self._go_on(use_power(self._scoreboard, self._rules, use))

    def _go_on(self, followed: Followed) -> tuple[Ruling, ...]:
        """Bring the needs and the turn up to date, and give the rulings for what has followed."""
        now, left = self._scoreboard, self.stack.left
        self.set_scoreboard(now)
        self.turn = now.mover if left and not now.finished else None
        return tuple([Ruling(self.ply, *one) for one in followed if left or one[1] != "missed"])

    def _powers(self) -> list[str]:
        inventions, players, now = self._rules.inventions, self.setup.players, self._scoreboard
        if not inventions.powers:
            return []
        facts = sizing_up(players, now, self._needs, self.ledgers[now.mover])
        return use_moves(inventions, inventions.offered(facts), players, now.mover)

    def _bans(self) -> tuple[Ban, ...]:
        if self.turn in (None, CHANCE) or not self._rules.inventions.banning:
            return ()
        return bans(self._rules, {move: self._seen(move) for move in self.stack.takeable()})

    def _by_hand(self, change: ByHand, seat: int) -> Sequence[Ruling]:
        now, mover = self._scoreboard, self._scoreboard.mover
        if change == "end":
            self.turn = None
            return ()
        if change == "pass":
            self._set_ledger(seat, self.ledgers[seat]._replace(power=None))
            return self._go_on(pass_on(now))
        if change == "again":  # The go is had at once, and then play goes on from where it was.
            now.interrupted, now.mover, now.extra = (*now.interrupted, mover), seat, False
        elif change in ("up", "down"):
            now.move_on(seat, 1 if change == "up" else -1)
        else:
            now.mover = seat
            carry_out(now, WORDS.effect(change))
            now.mover = mover
        return self._go_on([])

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
