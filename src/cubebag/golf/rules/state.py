"""In Golf, chance deals and finds a marker. Then each hole's length is rolled, and it is played."""

from collections.abc import Sequence
from typing import Literal

from cubebag.core.cubes import COLOURS
from cubebag.core.errors import IllegalMove, quoted
from cubebag.core.house_rules.inventions import Effect
from cubebag.core.house_rules.powers import is_use, use_moves
from cubebag.core.house_rules.rulebook import Ledger
from cubebag.core.house_rules.rulings import Ban, ByHand, Ruling
from cubebag.core.setup import Setup
from cubebag.core.state import AFTER_THE_END, CHANCE, State
from cubebag.golf.rules.bag import Bag, can_mark
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.invented_words import WORDS
from cubebag.golf.rules.move import moves_with, parse_move
from cubebag.golf.rules.scorecard import Scorecard
from cubebag.golf.rules.shot import GAPS, Lie, at_once, bans, hole_score, lead_of, result
from cubebag.golf.view import Deal, GolfView, Hole, Refill, Shot, last_digit, last_shot

Due = Literal["shot", "roll", "deal", "marker", "hole", "length", None]


class GolfState(State):
    """A step of chance is the name of a cube drawn, or the digit that a rolled one shows."""

    def __init__(self, setup: Setup[GolfRules], first: int) -> None:
        super().__init__(setup, first)
        self._rules = setup.rules
        self._colours = tuple(COLOURS.index(player.colour) for player in setup.players)
        self.bag = Bag(setup.cubes)
        self.card = Scorecard(setup.rules, len(setup.players), first)
        self.hands: list[tuple[str, ...]] = [()] * len(setup.players)
        self.marker = ""
        self.gap = self.shots = 0
        self.so_far = 0
        """This is the score for this hole: the shots, plus penalties, less free shots."""
        self.owed: tuple[int, ...] = ()
        """This has a seat once for each penalty by hand that its next hole will start with."""
        self.due: Due = "deal"
        self._drawn: list[str] = []  # This holds a hand while it is being dealt.
        self._rolling = ""

    @property
    def distance(self) -> int:
        return abs(self.gap)

    @property
    def scores(self) -> list[int]:
        return list(self.card.scores)

    @property
    def winners(self) -> list[int]:
        return list(self.card.winners)

    def legal_moves(self) -> list[str]:
        moves = self._moves_in_hand() if self.due == "shot" else []
        if self._rules.invented and moves:
            banned = dict(self._bans())
            return [*(move for move in moves if move not in banned), *self._powers()]
        return moves

    def equally_likely(self) -> Sequence[str]:
        if self.due == "marker":
            return list(filter(can_mark, self.bag.cubes))
        return self._rolling or self.bag.cubes or self.bag.spent

    def apply(self, step: str) -> None:
        due = self.due
        if due is None:
            raise IllegalMove(AFTER_THE_END)
        if not isinstance(step, str):
            raise IllegalMove(f"A step is text, not {quoted(step)}.")
        if due == "deal":
            self._deal(step)
        elif due == "shot":
            if self._rules.invented and is_use(step):
                self._use(step)
            else:
                self._place_or_roll(step)
        elif due == "roll":
            self._shoot(self._rolling, True, self._land(step))
        elif due == "marker":
            self._mark(step)
        elif due == "hole":
            self._draw(step)
            self.due, self._rolling = "length", step
        else:
            self._begin_hole(self._rolling, self._land(step))

    def view(self) -> GolfView:
        card = self.card
        return GolfView(
            players=self.setup.players,
            rules=self._rules,
            cubes=self.setup.cubes,
            ply=self.ply,
            turn=self.turn,
            legal=tuple(self.legal_moves()),
            scores=tuple(card.scores),
            winners=tuple(card.winners),
            bans=self._bans() if self._rules.invented else (),
            rulings=self.rulings,
            ledgers=self.ledgers,
            lengths=card.lengths,
            card=tuple(card.rows),
            hands=tuple(self.hands),
            distance=None if self.turn is None else abs(self.gap),
            gap=self.gap,
            shots=self.shots,
            so_far=self.so_far,
            owed=self.owed,
            began=card.began,
            to_play=tuple(card.to_play),
            marker=self.marker,
            bag=len(self.bag.cubes),
            log=tuple(self.log),
        )

    def carry_on(self) -> None:
        """Settle what comes next. An empty hand is dealt at once, unless the game has ended."""
        card = self.card
        if card.winners:
            self.turn, self.due = None, None
        elif () in self.hands:
            self.turn, self.due = CHANCE, "deal"
        elif card.to_play:
            self.turn, self.due = card.to_play[0], "shot"
            if self.owed:
                self._pay_penalties()
        else:
            self.turn, self.due = CHANCE, "hole" if self.marker else "marker"

    def _pay_penalties(self) -> None:
        self.so_far += self.owed.count(self.turn)
        self.owed = tuple(seat for seat in self.owed if seat != self.turn)

    def _deal(self, cube: str) -> None:
        self._draw(cube)
        self._drawn.append(cube)
        if len(self._drawn) == self._rules.hand:
            seat = self.hands.index(())
            self.hands[seat], self._drawn = tuple(self._drawn), []
            self.log.append(Deal(self.ply, seat))
            self.carry_on()

    def _mark(self, cube: str) -> None:
        if cube in self.bag.cubes and not can_mark(cube):
            raise IllegalMove("The marker must have a 1 on it.")
        self._draw(cube)
        self.marker = cube
        self.carry_on()

    def _begin_hole(self, cube: str, roll: int) -> None:
        self.bag.spent.append(cube)
        self.card.begin_hole(roll)
        self.gap = self.card.lengths[-1]
        self.log.append(Hole(self.ply, len(self.card.lengths), cube, roll, self.gap))
        self.carry_on()

    def _place_or_roll(self, text: str) -> None:
        seat, (cube, rolled) = self.card.to_play[0], parse_move(text)
        if cube not in self.hands[seat]:
            name = self.setup.players[seat].name
            used = ": it has been used already" if cube in self.bag.spent else ""
            raise IllegalMove(f"The cube {quoted(cube)} is not in the hand of {name}{used}.")
        if self._rules.invented:
            self._check_allowed(text, self._bans())
        if rolled:
            self.turn, self.due, self._rolling = CHANCE, "roll", cube
        else:
            self._shoot(cube, False, int(cube[self._colours[seat]]))

    def _shoot(self, cube: str, rolled: bool, value: int) -> None:
        card, gap, number, so_far = self.card, self.gap, self.shots + 1, self.so_far
        seat = card.to_play[0]
        if self._rules.invented:
            self._under_inventions(cube.index(str(value)) if rolled else None, value)
        else:
            self.gap, self.so_far = GAPS[gap][value], so_far + 1
        hand = [*self.hands[seat]]
        hand.remove(cube)
        self.hands[seat] = tuple(hand)
        self.bag.spent.append(cube)
        self.ply += 1
        before, after = abs(gap), abs(self.gap)
        score = hole_score(self._rules, number, self.so_far, holed=after == 0)
        hole = len(card.lengths)
        self.log.append(
            Shot(
                self.ply, seat, hole, number, cube, rolled, value, before, after, score, gap, so_far
            )
        )
        if score is None:
            self.shots = number
        else:
            self._finish_hole(score)
        if score is None and hand:
            self.turn, self.due = seat, "shot"
        else:
            self.carry_on()

    def _finish_hole(self, score: int) -> None:
        """Write the score down. Memory and any power end with the hole."""
        card = self.card
        if self._rules.invented:
            self._set_ledger(card.to_play[0], Ledger(self.ledgers[card.to_play[0]].spent))
        self.gap, self.shots, self.so_far = card.lengths[-1], 0, 0
        card.write(score)

    def _under_inventions(self, face: int | None, value: int) -> None:
        """Move the ball, and add what the shot costs."""
        seat, shot = self.card.to_play[0], result(self._rules.inventions, self._lie(), value, face)
        self._note_bans(seat, self._bans())
        self.rulings += tuple(Ruling(self.ply + 1, seat, "applied", rule) for rule in shot.applied)
        self._set_ledger(seat, shot.then.ledger)
        self.gap, self.so_far = shot.then.gap, self.so_far + shot.cost

    def _powers(self) -> list[str]:
        inventions = self._rules.inventions
        offered = inventions.offered(self._lie()) if inventions.powers else ()
        return use_moves(inventions, offered, self.setup.players, self.card.to_play[0])

    def _use(self, move: str) -> None:
        seat = self.card.to_play[0]
        index = self._use_power(seat, move).rule
        if not (effect := self._rules.inventions[index].effect).waits:
            self.rulings += (Ruling(self.ply, seat, "applied", index),)
            self._at_once(effect)

    def _at_once(self, effect: Effect) -> None:
        lie, cost = at_once(effect, self._lie(), last_shot(self))
        self.gap, self.so_far = lie.gap, self.so_far + cost
        if not self.gap:
            self._finish_hole(self.so_far)
            self.carry_on()

    def _lie(self) -> Lie:
        card, seat = self.card, self.card.to_play[0]
        colour, lead = self.setup.players[seat].colour, lead_of(self._rules, card.began, seat)
        lie = Lie(colour, len(card.lengths), card.lengths[-1], lead, self.shots, self.gap)
        return lie.after(self._rules.inventions, self.gap, last_digit(self), self.ledgers[seat])

    def _bans(self) -> tuple[Ban, ...]:
        if self.due not in ("shot", "roll"):
            return ()
        return bans(self._rules.inventions, self._lie(), self._moves_in_hand())

    def _moves_in_hand(self) -> list[str]:
        """Give each move once, although a set of your own may have two cubes alike."""
        hand = dict.fromkeys(self.hands[self.card.to_play[0]])
        return [move for cube in hand for move in moves_with(cube)]

    def _by_hand(self, change: ByHand, seat: int) -> Sequence[Ruling]:
        card = self.card
        if change in ("up", "down"):
            card.scores[seat] += 1 if change == "up" else -1
        elif change == "end":
            card.stop()
            self.shots = self.so_far = 0
            self.carry_on()
        elif seat in card.to_play[:1]:
            self._at_once(WORDS.effect(change))
        elif card.to_play and seat not in card.to_play:
            card.add_penalty(seat)
        else:
            self.owed += (seat,)
        return ()

    def _draw(self, cube: str) -> None:
        if self.bag.take(cube):
            self.log.append(Refill(self.ply))

    def _land(self, face: str) -> int:
        if len(face) != 1 or face not in self._rolling:
            raise IllegalMove(f"The cube {self._rolling} has no face {quoted(face)} to roll.")
        self._rolling = ""
        return int(face)
