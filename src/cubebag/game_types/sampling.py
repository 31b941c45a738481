"""Sampling gets back from a view to a position, for bots that search."""

from collections.abc import Mapping
from random import Random
from typing import Any, Protocol

from cubebag.core.setup import Setup
from cubebag.core.state import State
from cubebag.core.view import View


class Sampling(Protocol):
    def sample(self, view: Any, rng: Random) -> State:
        """Give a position that fits the view, with what is hidden dealt at random."""

    def read_view(self, told: Mapping[str, Any], setup: Setup[Any]) -> View:
        """Rebuild a view from its JSON, whose `recent` must hold every event."""
