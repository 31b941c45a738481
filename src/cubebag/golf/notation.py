"""A record of Golf has an entry for each shot, and for each deal, marker and hole."""

from collections.abc import Mapping, Sequence
from typing import Any

from cubebag.core.errors import IllegalMove
from cubebag.core.game import Notation, Step
from cubebag.core.setup import Setup
from cubebag.core.state import CHANCE
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.move import roll
from cubebag.golf.rules.state import GolfState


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
                return roll(cube), face
            case _, ["roll", _] if entry in state.legal_moves():
                raise IllegalMove("A saved roll must say which face came up.")
        return [entry]

    def entries(self, steps: Sequence[Step], rules: GolfRules) -> list[str]:
        entries: list[str] = []
        dealt = 0
        for due, step in steps:
            # A face belongs with the cube that was rolled, and a dealt cube with its hand.
            if due in ("roll", "length") or (due == "deal" and dealt % rules.hand):
                entries[-1] += f" {step}"
            else:
                entries.append(step if due == "shot" else f"{due} {step}")
            dealt += due == "deal"
        return entries
