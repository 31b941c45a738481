"""In Golf, chance deals and finds a marker. Then each hole's length is rolled, and it is played."""

from collections.abc import Sequence
from typing import Literal

from cubebag.core.cubes import COLOURS
from cubebag.core.errors import IllegalMove, quoted
from cubebag.core.house_rules.rulings import Ban, ByHand, Ruling
from cubebag.core.setup import Setup
from cubebag.core.state import AFTER_THE_END, CHANCE, State
from cubebag.golf.rules.bag import Bag, can_mark
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.move import moves_with, parse_move
from cubebag.golf.rules.scorecard import Scorecard
from cubebag.golf.rules.shot import LANDINGS, Lie, bans, hole_score, lead_of, result
from cubebag.golf.view import Deal, GolfView, Hole, Refill, Shot

Due = Literal["shot", "roll", "deal", "marker", "hole", "length", None]


class GolfState(State):
    """A step of chance is the name of a cube drawn, or the digit that a rolled one shows."""

    def __init__(self, setup: Setup[GolfRules], first: int) -> None:
        super().__init__(setup, first)
        self._rules, self._most_shots = setup.rules, setup.rules.most_shots
        self._colours = tuple(COLOURS.index(player.colour) for player in setup.players)
        self.bag = Bag(setup.cubes)
        self.card = Scorecard(setup.rules, len(setup.players), first)
        self.hands: list[tuple[str, ...]] = [()] * len(setup.players)
        self.marker = ""
        self.distance = self.shots = 0
        self.so_far = 0
        """This is the score for this hole: the shots, plus penalties, less free shots."""
        self.due: Due = "deal"
        self._drawn: list[str] = []  # This holds a hand while it is being dealt.
        self._rolling = ""

    @property
    def scores(self) -> list[int]:
        return list(self.card.scores)

    @property
    def winners(self) -> list[int]:
        return list(self.card.winners)

    def legal_moves(self) -> list[str]:
        moves = self._moves_in_hand() if self.due == "shot" else []
        if self._rules.invented and (banned := dict(self._bans())):
            return [move for move in moves if move not in banned]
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
            lengths=card.lengths,
            card=tuple(card.rows),
            hands=tuple(self.hands),
            distance=None if self.turn is None else self.distance,
            shots=self.shots,
            so_far=self.so_far,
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
        else:
            self.turn, self.due = CHANCE, "hole" if self.marker else "marker"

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
        self.distance = self.card.lengths[-1]
        self.log.append(Hole(self.ply, len(self.card.lengths), cube, roll, self.distance))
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
        card, before, number = self.card, self.distance, self.shots + 1
        seat = card.to_play[0]
        if self._rules.invented:
            after, cost = self._under_inventions(cube.index(str(value)) if rolled else None, value)
        else:
            after, cost = LANDINGS[before][value], 1
        hand = [*self.hands[seat]]
        hand.remove(cube)
        self.hands[seat] = tuple(hand)
        self.bag.spent.append(cube)
        self.so_far += cost
        self.ply += 1
        done = not after or number == self._most_shots
        score = hole_score(self._rules, after, number, self.so_far) if done else None
        hole = len(card.lengths)
        self.log.append(
            Shot(self.ply, seat, hole, number, cube, rolled, value, before, after, score)
        )
        if score is None:
            self.distance, self.shots = after, number
        else:
            self.distance, self.shots, self.so_far = card.lengths[-1], 0, 0
            card.write(score)
        if score is None and hand:
            self.turn, self.due = seat, "shot"
        else:
            self.carry_on()

    def _under_inventions(self, face: int | None, value: int) -> tuple[int, int]:
        """Give where the ball ends up, and what the shot costs."""
        seat, shot = self.card.to_play[0], result(self._rules.inventions, self._lie(), value, face)
        self._note_bans(seat, self._bans())
        self.rulings += tuple(Ruling(self.ply + 1, seat, "applied", rule) for rule in shot.applied)
        return shot.ball, shot.cost

    def _lie(self) -> Lie:
        card, seat = self.card, self.card.to_play[0]
        colour, lead = self.setup.players[seat].colour, lead_of(self._rules, card.began, seat)
        return Lie(colour, len(card.lengths), card.lengths[-1], lead, self.shots + 1, self.distance)

    def _bans(self) -> tuple[Ban, ...]:
        if self.due not in ("shot", "roll"):
            return ()
        return bans(self._rules.inventions, self._lie(), self._moves_in_hand())

    def _moves_in_hand(self) -> list[str]:
        """Give each move once, although a set of your own may have two cubes alike."""
        hand = dict.fromkeys(self.hands[self.card.to_play[0]])
        return [move for cube in hand for move in moves_with(cube)]

    def _by_hand(self, change: ByHand, seat: int) -> Sequence[Ruling]:
        if change == "pass":
            raise IllegalMove("Nobody can be passed over in Golf.")
        if not self._rules.totals_count(len(self.card.lengths)):
            raise IllegalMove("Totals do not count in match play or a play-off, so none can move.")
        self.card.scores[seat] += 1 if change == "up" else -1
        return ()

    def _draw(self, cube: str) -> None:
        if self.bag.take(cube):
            self.log.append(Refill(self.ply))

    def _land(self, face: str) -> int:
        if len(face) != 1 or face not in self._rolling:
            raise IllegalMove(f"The cube {self._rolling} has no face {quoted(face)} to roll.")
        self._rolling = ""
        return int(face)
