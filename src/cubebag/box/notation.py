"""A record of Box has the whole stack, and then a column for each move."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.rules.rotations import ROTATIONS
from cubebag.box.rules.stack import Stack
from cubebag.box.rules.state import BoxState
from cubebag.core.cubes import WILD, WILDCUBES
from cubebag.core.errors import BadRecord, quoted
from cubebag.core.game import Notation
from cubebag.core.setup import Setup


class BoxNotation(Notation):
    game = "box"

    def start(self, setup: Setup[BoxRules], first: int, record: Mapping[str, Any]) -> BoxState:
        size, entries = setup.rules.size, record.get("stack")
        if not isinstance(entries, list | tuple) or len(entries) != size**3:
            raise BadRecord(f'The saved game needs a "stack" of {size**3} cubes.')
        unused = Counter(setup.cubes) + Counter({WILD: WILDCUBES})
        names, rotations = [], []
        for place, entry in enumerate(entries, 1):
            name, _, rotation = entry.partition("/") if isinstance(entry, str) else ("", "", "")
            if entry == WILD:
                rotation = "ro"  # A wildcube is blank all over, so any rotation will do.
            if problem := _problem(name, rotation, unused):
                raise BadRecord(f"Cube {place} of the stack, {quoted(entry)}, {problem}.")
            unused[name] -= 1
            names.append(name)
            rotations.append(rotation)
        return BoxState(setup, first, Stack(setup.rules, names, rotations))

    def layout(self, start: BoxState) -> dict[str, Any]:
        lying = zip(start.stack.cubes, start.stack.rotations, strict=True)
        return {"stack": [cube if cube == WILD else f"{cube}/{way}" for cube, way in lying]}


def _problem(name: str, rotation: str, unused: Counter[str]) -> str | None:
    if name not in unused:
        return "is not in the set"
    if not unused[name]:
        return "is used twice, or more often than the set has it"
    if rotation not in ROTATIONS:
        return "has an impossible rotation: up and south must be two neighbouring colours"
    return None
