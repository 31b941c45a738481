"""A shared deal gives everyone the same course, hands and rolls, however they play."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cubebag.core.cubes import CubeSet
from cubebag.core.shared_chance import pick, shuffled
from cubebag.golf.rules.bag import can_mark
from cubebag.golf.rules.state import GolfState
from cubebag.golf.view import Refill


@dataclass(frozen=True)
class Dealer:
    """It deals hands from the front of one shuffle, and holes from its back, until they meet."""

    key: str

    def step(self, state: Any, taken: int) -> str:
        golf: GolfState = state
        steps = golf.equally_likely()
        refilled = Refill in map(type, golf.log)
        if golf.due in ("roll", "length"):
            return pick(self.key, f"step {taken}" if refilled else f"roll {steps}", steps)
        if refilled or not golf.bag.cubes:
            return pick(self.key, f"step {taken}", sorted(steps))
        marker, order = _laid_out(self.key, golf.setup.cubes)
        holes = len(golf.card.lengths)
        if golf.due == "deal":
            return order[len(golf.setup.cubes) - len(golf.bag.cubes) - holes - bool(golf.marker)]
        return marker if golf.due == "marker" else order[-1 - holes]


@lru_cache(maxsize=64)
def _laid_out(key: str, cubes: CubeSet) -> tuple[str, list[str]]:
    order = shuffled(key, cubes)
    marker = next(filter(can_mark, order))
    order.remove(marker)
    return marker, order
