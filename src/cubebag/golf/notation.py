"""Golf in a record: an entry for each shot, and for each deal, marker and hole."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from cubebag.core.errors import IllegalMove
from cubebag.core.game import Notation
from cubebag.core.rulings import HOST
from cubebag.core.setup import Setup
from cubebag.core.state import CHANCE
from cubebag.golf.rules import GolfRules
from cubebag.golf.state import GolfState


class GolfNotation(Notation):
    game = "golf"

    def start(self, setup: Setup[GolfRules], first: int, record: Mapping[str, Any]) -> GolfState:
        return GolfState(setup, first)

    def steps(self, entry: str, state: GolfState) -> Sequence[str]:
        hand = state.setup.rules.hand
        match state.due, entry.split(" "):
            case "deal", ["deal", *cubes] if len(cubes) != hand:
                raise IllegalMove(f"A hand has {hand} cubes, not {len(cubes)}.")
            case ("deal", ["deal", *_]) | ("marker", ["marker", _]) | ("hole", ["hole", _, _]):
                return entry.split(" ")[1:]
            case due, _ if state.turn == CHANCE:
                raise IllegalMove(f"A whole '{due}' entry must come here.")
            case _, ["roll", cube, face]:
                return f"roll {cube}", face
            case _, ["roll", _] if entry in state.legal_moves():
                raise IllegalMove("A saved roll must say which face came up.")
        return [entry]

    def entries(self, steps: Sequence[str], rules: GolfRules) -> Sequence[str]:
        """Cubes drawn are told apart by shape: one with a roll, a hand of them, or one alone."""
        cube = r"\d{6}"
        shapes = (
            rf"place {cube}|{HOST}\w+ \d|roll {cube} \d|(?P<hole>{cube} \d\b)"
            rf"|(?P<deal>{cube}(?: {cube}){{{rules.hand - 1}}})|(?P<marker>{cube})"
        )
        found = re.finditer(shapes, " ".join(steps))
        return [f"{entry.lastgroup or ''} {entry[0]}".lstrip() for entry in found]
