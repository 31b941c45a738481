"""A set-up is what the players choose before any chance."""

from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from cubebag.core.cubes import STANDARD, CubeSet
from cubebag.core.house_rules.rules import Rules
from cubebag.core.players import Player

RulesT = TypeVar("RulesT", bound=Rules, covariant=True)


@dataclass(frozen=True)
class Setup(Generic[RulesT]):
    """This holds a game's players, house rules and cubes. `GameType.setup` makes a checked one."""

    players: tuple[Player, ...]
    rules: RulesT
    cubes: CubeSet

    @property
    def own_cubes(self) -> list[str] | None:
        """Give the cubes as they are stored, which is None for the standard set."""
        return None if self.cubes == STANDARD else list(self.cubes)


class SetupChecker(Protocol):
    """This is anything that can check a set-up, as each game's type can."""

    def setup(self, players: object, rules: object = None, cubes: object = None) -> Setup[Rules]:
        """Check a set-up that is given as in a record, or raise `BadSetup`."""
