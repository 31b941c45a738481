"""A game of Golf: shots, and the chance between them."""

from collections.abc import Mapping
from random import Random
from typing import Any, Self

from cubebag.core.cubes import COLOURS
from cubebag.core.errors import IllegalMove, quoted
from cubebag.core.game import MOST_ENTRIES, Game, Setup
from cubebag.golf.bag import Bag, can_mark
from cubebag.golf.rules import GolfRules
from cubebag.golf.scorecard import Scorecard
from cubebag.golf.view import Deal, Event, GolfView, Hole, Refill, Shot, after_shot


class GolfGame(Game):
    name = "golf"

    def __init__(self, setup: Setup[GolfRules], first: int, rng: Random) -> None:
        super().__init__(setup, first)
        seats = len(setup.players)
        self._rules = setup.rules
        self._rng = rng
        self._colours = [COLOURS.index(player.colour) for player in setup.players]
        self._bag = Bag(setup.cubes)
        self._card = Scorecard(setup.rules, seats, first)
        self._hands: list[list[str]] = [[] for _ in range(seats)]
        self._legal: list[list[str]] = [[] for _ in range(seats)]  # kept in step, for speed
        self._marker = ""
        self._distance = 0
        self._shots = 0
        self._log: list[Event] = []
        self._refills_told = 0

    @classmethod
    def start(cls, setup: Setup[GolfRules], first: int, rng: Random) -> Self:
        game = cls(setup, first, rng)
        game._draw_chance()
        return game

    @classmethod
    def reopen(
        cls, setup: Setup[GolfRules], first: int, record: Mapping[str, Any], rng: Random
    ) -> Self:
        return cls(setup, first, rng)

    @property
    def scores(self) -> list[int]:
        return list(self._card.scores)

    @property
    def winners(self) -> list[int]:
        return list(self._card.winners)

    def legal_moves(self) -> list[str]:
        return [] if self._turn is None else self._legal[self._turn].copy()

    def play(self, move: str) -> None:
        seat = self._turn
        if seat is None or move not in self._legal[seat]:
            raise IllegalMove(self._why_not(move))
        verb, _, cube = move.partition(" ")
        rolled = verb == "roll"
        if len(self.entries) > MOST_ENTRIES - 3:
            self._check_room(seat, cube if rolled else cube[self._colours[seat]])
        face = self._rng.choice(cube) if rolled else cube[self._colours[seat]]
        self._shoot(seat, cube, rolled, int(face))
        if not self._shots or not self._hands[seat]:
            self._draw_chance()

    def view(self) -> GolfView:
        card = self._card
        return GolfView(
            players=self.setup.players,
            rules=self._rules,
            cubes=self.setup.cubes,
            ply=len(self.movers),
            turn=self._turn,
            legal=tuple(self.legal_moves()),
            scores=tuple(card.scores),
            winners=tuple(card.winners),
            lengths=card.lengths,
            card=tuple(card.rows),
            hands=tuple(map(tuple, self._hands)),
            distance=None if self._turn is None else self._distance,
            shots=self._shots,
            to_play=tuple(card.to_play),
            marker=self._marker,
            bag=len(self._bag.cubes),
            log=tuple(self._log),
        )

    def seen_since(self, ply: int) -> str:
        return "Later rolls and deals are drawn afresh."

    # What happens, whether chance or a record decides it.

    def _shoot(self, seat: int, cube: str, rolled: bool, value: int) -> None:
        hand = self._hands[seat]
        hand.remove(cube)
        if cube not in hand:
            legal = self._legal[seat]
            place = legal.index("place " + cube)
            del legal[place : place + 2]
        self._bag.spent.append(cube)
        self.entries.append(f"roll {cube} {value}" if rolled else "place " + cube)
        self.movers.append(seat)

        before, shots = self._distance, self._shots + 1
        after = after_shot(before, value)
        score = self._rules.score(shots, after)
        ply, hole = len(self.movers), len(self._card.lengths)
        self._log.append(Shot(ply, seat, hole, shots, cube, rolled, value, before, after, score))
        if score is None:
            self._distance, self._shots = after, shots
        else:
            self._card.write(score)
            self._next_to_tee()

    def _deal(self, cubes: list[str]) -> None:
        seat = self._hands.index([])
        self._hands[seat] = cubes
        self._legal[seat] = [v + cube for cube in dict.fromkeys(cubes) for v in ("place ", "roll ")]
        self.entries.append("deal " + " ".join(cubes))
        self._tell(Deal(len(self.movers), seat))

    def _mark(self, cube: str) -> None:
        self._marker = cube
        self.entries.append(f"marker {cube}")

    def _begin_hole(self, cube: str, roll: int) -> None:
        self._bag.spent.append(cube)
        self._card.begin_hole(roll)
        self.entries.append(f"hole {cube} {roll}")
        lengths = self._card.lengths
        self._tell(Hole(len(self.movers), len(lengths), cube, roll, lengths[-1]))
        self._next_to_tee()

    def _next_to_tee(self) -> None:
        card = self._card
        self._distance, self._shots = card.lengths[-1], 0
        if card.winners:
            self._turn = None
        elif card.to_play:
            self._turn = card.to_play[0]

    def _tell(self, drawn: Deal | Hole) -> None:
        if self._refills_told < self._bag.refills:
            self._refills_told = self._bag.refills
            self._log.append(Refill(drawn.ply))
        self._log.append(drawn)

    # Chance.

    def chance_due(self) -> str | None:
        if self._turn is None:
            return None
        if not all(self._hands):
            return "deal"
        if not self._marker:
            return "marker"
        return None if self._card.to_play else "hole"

    def _draw_chance(self) -> None:
        bag, rng = self._bag, self._rng
        while due := self.chance_due():
            if due == "deal":
                self._deal([bag.draw(rng) for _ in range(self._rules.hand)])
            elif due == "marker":
                self._mark(bag.draw_marker(rng))
            else:
                cube = bag.draw(rng)
                self._begin_hole(cube, int(rng.choice(cube)))

    def follow(self, entry: str) -> None:
        seat = self._turn
        match self.chance_due(), entry.split(" "):
            case "deal", ["deal", *cubes]:
                if len(cubes) != self._rules.hand:
                    raise IllegalMove(f"A hand has {self._rules.hand} cubes, not {len(cubes)}.")
                self._deal([self._bag.take(cube) for cube in cubes])
            case "marker", ["marker", cube]:
                if not can_mark(self._bag.take(cube)):
                    raise IllegalMove("The marker must have a 1 on it.")
                self._mark(cube)
            case "hole", ["hole", cube, face]:
                self._begin_hole(self._bag.take(cube), _rolled(cube, face))
            case str(due), _:
                raise IllegalMove(f"A whole '{due}' entry must come here.")
            case _, ["place", cube] if seat is not None and cube in self._hands[seat]:
                self._shoot(seat, cube, False, int(cube[self._colours[seat]]))
            case _, ["roll", cube, face] if seat is not None and cube in self._hands[seat]:
                self._shoot(seat, cube, True, _rolled(cube, face))
            case _, ["roll", cube] if seat is not None and cube in self._hands[seat]:
                raise IllegalMove("A recorded roll must say which face came up.")
            case _:
                raise IllegalMove(self._why_not(entry))

    # Refusals.

    def _why_not(self, move: object) -> str:
        if self._turn is None:
            return "The game is over: there is no move after the end."
        match move.split(" ") if isinstance(move, str) else None:
            case ["place" | "roll", cube, *_] if cube not in self._hands[self._turn]:
                name = self.setup.players[self._turn].name
                used = ": it has been used already" if cube in self._bag.spent else ""
                return f"The cube {quoted(cube)} is not in the hand of {name}{used}."
            case ["roll", cube, _]:
                return f"You cannot choose the face of a roll: say only 'roll {cube}'."
        return f"{quoted(move)} is not a shot: say 'place' or 'roll', then a cube's six digits."

    def _check_room(self, seat: int, faces: str) -> None:
        """Refuse a shot if it, with the chance that could follow, would overfill the record."""
        card, rules = self._card, self._rules
        last_hole = len(card.lengths) >= rules.holes and not rules.playoff
        for face in faces:
            score = rules.score(self._shots + 1, after_shot(self._distance, int(face)))
            ends_hole = score is not None and len(card.to_play) == 1
            rng = 0 if ends_hole and last_hole else ends_hole + (len(self._hands[seat]) == 1)
            if len(self.entries) + 1 + rng > MOST_ENTRIES:
                raise IllegalMove(f"The record is full: it holds at most {MOST_ENTRIES:,} entries.")


def _rolled(cube: str, face: str) -> int:
    if len(face) != 1 or face not in cube:
        raise IllegalMove(f"The cube {cube} has no face {quoted(face)} to roll.")
    return int(face)
