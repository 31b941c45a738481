"""What the players choose before any chance."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from cubebag.core.cubes import CubeSet
from cubebag.core.players import Player
from cubebag.core.rules import Rules

RulesT = TypeVar("RulesT", bound=Rules, covariant=True)


@dataclass(frozen=True)
class Setup(Generic[RulesT]):
    """`GameType.setup` makes a checked one."""

    players: tuple[Player, ...]
    rules: RulesT
    cubes: CubeSet
