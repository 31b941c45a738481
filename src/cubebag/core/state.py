"""A state is a position and its rules. Chance is a player, whose steps come from outside."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Any, Self

from cubebag.core.errors import IllegalMove, quoted, unknown
from cubebag.core.house_rules.powers import Use, parse_use, why_not
from cubebag.core.house_rules.rulebook import BLANK_LEDGER, Ledger
from cubebag.core.house_rules.rulings import BY_HAND, HOST, Ban, ByHand, Ruling
from cubebag.core.setup import Setup
from cubebag.core.view import View

CHANCE = -1
"""This is whose turn it is when a cube must be drawn or rolled."""
AFTER_THE_END = "The game is over: there is no move after the end."


class Part:
    """This piece of a position can be copied. Its lists and dicts hold only immutable values."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(twin, name, value.copy() if isinstance(value, (list, dict, Part)) else value)
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()


class State(Part, ABC):
    def __init__(self, setup: Setup[Any], first: int) -> None:
        self.setup = setup
        self.first = first
        self.turn: int | None = CHANCE
        """This is a seat, or `CHANCE`, or None at the end."""
        self.due: str | None = None
        """This is what the next step is, in a game that has several kinds."""
        self.ply = 0
        self.log: list[Any] = []
        self.rulings: tuple[Ruling, ...] = ()
        self.ledgers: tuple[Ledger, ...] = (BLANK_LEDGER,) * len(setup.players)

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    @abstractmethod
    def scores(self) -> list[int]: ...

    @property
    @abstractmethod
    def winners(self) -> list[int]:
        """Give the winning seats, or none until the game is over."""

    @abstractmethod
    def legal_moves(self) -> list[str]:
        """Give the moves of the seat to move, each once."""

    def outcomes(self) -> list[tuple[str, float]]:
        """Give each step that chance can take now, with its odds."""
        steps = self.equally_likely() if self.turn == CHANCE else ()
        return [(step, ways / len(steps)) for step, ways in Counter(steps).items()]

    @abstractmethod
    def equally_likely(self) -> Sequence[str]:
        """List chance's steps, once for each way that they can happen. Do not change the list."""

    @abstractmethod
    def apply(self, step: str) -> None:
        """Take a player's move or a step of chance, or raise `IllegalMove` and change nothing."""

    @abstractmethod
    def view(self) -> View:
        """Give what anyone at the table can know, when a player is to move or the game is over."""

    def follow(self, step: str) -> None:
        """Do as `apply` does, but for any step of a game's history, which may be the host's."""
        if not step.startswith(HOST):
            return self.apply(step)
        change, _, named = step.removeprefix(HOST).partition(" ")
        seats = [str(seat) for seat in range(len(self.setup.players))]
        if change not in BY_HAND:
            raise IllegalMove(unknown("change by hand", change, BY_HAND))
        if named not in seats:
            raise IllegalMove(f"{quoted(step)} needs a change, and then a seat.")
        if self.turn in (None, CHANCE):
            raise IllegalMove("The host can step in only on a player's go.")
        if not self.setup.rules.need_a_host:
            raise IllegalMove("The host can step in only while a spoken rule or a say is in force.")
        if refusal := self.view().why_not_by_hand(change, int(named)):
            raise IllegalMove(refusal)
        later = self._by_hand(change, int(named))
        self.rulings += (Ruling(self.ply, int(named), change), *later)
        return None

    @abstractmethod
    def _by_hand(self, change: ByHand, seat: int) -> Sequence[Ruling]:
        """Make a change that the view allows, and give what it leads to."""

    def _use_power(self, seat: int, move: str) -> Use:
        """Spend a use of a power, or raise `IllegalMove`. The game then applies its effect."""
        if move not in (legal := self.legal_moves()):
            raise IllegalMove(why_not(move, self.setup.rules.inventions, self.ledgers[seat], legal))
        use = parse_use(move, self.setup.players)
        self._set_ledger(seat, self.ledgers[seat].using(use.rule))
        self.ply += 1
        self.rulings += (Ruling(self.ply, seat, "used", use.rule),)
        return use

    def _set_ledger(self, seat: int, ledger: Ledger) -> None:
        self.ledgers = (*self.ledgers[:seat], ledger, *self.ledgers[seat + 1 :])

    def _note_bans(self, seat: int, bans: Sequence[Ban]) -> None:
        """Record the rules that banned other moves than the one being made."""
        rules = dict.fromkeys(ban.rule for ban in bans)
        self.rulings += tuple(Ruling(self.ply + 1, seat, "banned", rule) for rule in rules)

    def _check_allowed(self, move: str, bans: Sequence[Ban]) -> None:
        for ban in bans:
            if ban.move == move:
                rule = self.setup.rules.inventions[ban.rule]
                raise IllegalMove(f"That move is banned, by {rule.named}.")
