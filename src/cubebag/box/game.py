"""A game of Box: take a cube, keep it or discard it, and pass the turn."""

from collections.abc import Mapping
from random import Random
from typing import Any, Self

from cubebag.box.rules import BoxRules
from cubebag.box.stack import Stack
from cubebag.box.view import BoxView, Take
from cubebag.core.cubes import INITIALS, WILD, faces_of
from cubebag.core.errors import IllegalMove
from cubebag.core.game import Game, Setup
from cubebag.core.words import listed


def is_kept(cube: str, need: str, rules: BoxRules) -> bool:
    """A cube is kept if it has the needed face, whether that face showed or not."""
    return rules.wilds if cube == WILD else cube[INITIALS.index(need[0])] == need[1]


class BoxGame(Game):
    name = "box"

    def __init__(self, setup: Setup[BoxRules], first: int, stack: Stack) -> None:
        super().__init__(setup, first)
        self._rules = setup.rules
        self._stack = stack
        self._kept = list(setup.rules.head_start) or [0] * len(setup.players)
        self._needs = [self._need(seat) for seat in range(len(setup.players))]
        self._log: list[Take] = []

    @classmethod
    def start(cls, setup: Setup[BoxRules], first: int, rng: Random) -> Self:
        return cls(setup, first, Stack.shuffled(setup.rules.size, setup.cubes, rng))

    @classmethod
    def reopen(
        cls, setup: Setup[BoxRules], first: int, record: Mapping[str, Any], rng: Random
    ) -> Self:
        stack = Stack.from_json(setup.rules.size, setup.cubes, record.get("stack"))
        return cls(setup, first, stack)

    @property
    def scores(self) -> list[int]:
        return list(self._kept)

    @property
    def winners(self) -> list[int]:
        if self._turn is not None:
            return []
        # Whoever finishes has the most cubes, so one rule covers both endings.
        return [seat for seat, kept in enumerate(self._kept) if kept == max(self._kept)]

    def legal_moves(self) -> list[str]:
        return [] if self._turn is None else self._stack.takeable()

    def play(self, move: str) -> None:
        seat = self._turn
        if seat is None or (need := self._needs[seat]) is None:
            raise IllegalMove("The game is over: there is no move after the end.")
        cube, level = self._stack.take(move)
        kept = is_kept(cube, need, self._rules)
        self.entries.append(move)
        self.movers.append(seat)
        self._log.append(Take(seat, move, level, cube, need, kept))
        if kept:
            self._kept[seat] += 1
            self._needs[seat] = self._need(seat)
        if self._needs[seat] is None or not self._stack.left:
            self._turn = None
        elif not (kept and self._rules.streak):
            self._turn = (seat + 1) % len(self._kept)

    def view(self) -> BoxView:
        return BoxView(
            players=self.setup.players,
            rules=self._rules,
            cubes=self.setup.cubes,
            ply=len(self.movers),
            turn=self._turn,
            legal=tuple(self.legal_moves()),
            scores=tuple(self._kept),
            winners=tuple(self.winners),
            showing=self._stack.showing(),
            heights=self._stack.heights,
            needs=tuple(self._needs),
            log=tuple(self._log),
            _tops=self._stack.tops(),
        )

    def seen_since(self, ply: int) -> str:
        cubes = listed(f"{take.column} ({_all_faces(take.cube)})" for take in self._log[ply:])
        return f"Everyone has seen {cubes}, and what lay behind."

    def _need(self, seat: int) -> str | None:
        return self._rules.need(self.setup.players[seat].colour, self._kept[seat])

    def _layout(self) -> dict[str, Any]:
        return {"stack": self._stack.to_json()}


def _all_faces(cube: str) -> str:
    if cube == WILD:
        return "a wildcube"
    return " ".join(faces_of(cube))
