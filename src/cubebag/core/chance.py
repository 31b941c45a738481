"""A source of chance gives the steps that no player chooses."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol

from cubebag.core.errors import BadSetup, quoted
from cubebag.core.state import State


class Chance(Protocol):
    def step(self, state: State, taken: int) -> str:
        """Say what chance does in this position, which `taken` steps have led to."""


@dataclass(frozen=True, slots=True)
class AtRandom:
    rng: Random

    def step(self, state: State, taken: int) -> str:
        steps = state.equally_likely()
        # `choice` would slow random games of Golf by a tenth.
        return steps[int(self.rng.random() * len(steps))]


class Scripted(NamedTuple):
    """This chance does as it did in another game, for as long as that one lasted."""

    steps: Sequence[str]
    then: Chance

    def step(self, state: State, taken: int) -> str:
        return self.steps[taken] if taken < len(self.steps) else self.then.step(state, taken)


def stream(purpose: str, seed: int | None) -> Random:
    """Make a generator for one purpose. One seed gives unrelated streams for other purposes."""
    if seed is None:
        return Random()
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise BadSetup(f"A seed must be a whole number, not {quoted(seed)}.")
    return Random(f"{purpose}/{int(seed):x}")
