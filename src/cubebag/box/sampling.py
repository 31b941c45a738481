"""Get from a view of Box back to a position, with the hidden cubes dealt at random."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import Any

from cubebag.box.rules.grid import grid
from cubebag.box.rules.rotations import ROTATIONS
from cubebag.box.rules.stack import Stack
from cubebag.box.rules.state import BoxState
from cubebag.box.view import BoxView, Take
from cubebag.core.cubes import BLANK, INITIALS, WILD, WILDCUBES, CubeSet, faces_of
from cubebag.core.errors import BadInput
from cubebag.core.view import FrozenDict, common_fields


def sample(view: BoxView, rng: Random) -> BoxState:
    size, plan = view.rules.size, grid(view.rules.size)
    cubes, bearing = _index(view.cubes)
    taken, left = Counter(view.taken), set()
    for number, cube in enumerate(cubes):
        if taken[cube]:
            taken[cube] -= 1
        else:
            left.add(number)

    rotations = rng.choices(list(ROTATIONS), k=size**3)
    fitting: dict[int, list[int]] = {}
    for key, faces in sorted(view.showing.items()):
        place = plan.place(key)
        fitting[place] = sorted(left.intersection(*(bearing[face] for face in faces.values())))
        rng.shuffle(fitting[place])
        rotations[place] = rng.choice(_ways_to_lie(tuple(faces.items())))
    homes = _matched(fitting)

    known = {place: cubes[number] for number, place in homes.items()}
    known |= {plan.place(f"{take.column}/{take.level}"): take.cube for take in view.log}
    buried = [cubes[number] for number in sorted(left - homes.keys())]
    rng.shuffle(buried)
    stack = Stack(view.rules, [known.get(at) or buried.pop() for at in range(size**3)], rotations)
    state = BoxState(view.setup, view.log[0].seat if view.log else view.turn or 0, stack)
    # The takes are not replayed, because invented rules may turn on how those cubes lay.
    for take in view.log:
        stack.take(take.column)
    state.set_scoreboard(view.scoreboard())
    state.turn, state.ply, state.log = view.turn, view.ply, list(view.log)
    state.rulings, state.ledgers = view.rulings, view.ledgers
    return state


def read_view(told: Mapping[str, Any], setup: Any) -> BoxView:
    showing = FrozenDict((place, FrozenDict(faces)) for place, faces in told["showing"].items())
    columns = zip(grid(setup.rules.size).names, told["heights"], strict=True)
    tops = {name: tuple(showing.get(f"{name}/{height}", {}).values()) for name, height in columns}
    return BoxView(
        **common_fields(told, setup),
        showing=showing,
        heights=tuple(told["heights"]),
        needs=tuple(told["needs"]),
        direction=told["direction"],
        owed=tuple(told["owed"]),
        extra=told["extra"],
        interrupted=tuple(told["interrupted"]),
        log=tuple(Take(*(take[name] for name in Take._fields)) for take in told["recent"]),
        _tops=FrozenDict(tops),
    )


def _matched(fitting: Mapping[int, list[int]]) -> dict[int, int]:
    """Match cubes to places, so that every place gets one of the cubes that fit it."""
    homes: dict[int, int] = {}

    def fill(place: int, tried: set[int]) -> bool:
        free = next((cube for cube in fitting[place] if cube not in homes), None)
        for cube in fitting[place] if free is None else [free]:
            if cube not in tried:
                tried.add(cube)
                # If the cube has a place already, that place may make do with another.
                if cube not in homes or fill(homes[cube], tried):
                    homes[cube] = place
                    return True
        return False

    if not all(fill(place, set()) for place in sorted(fitting, key=lambda at: len(fitting[at]))):
        raise BadInput("No stack of these cubes could show this view.")
    return homes


@lru_cache(maxsize=8)
def _index(numbered: CubeSet) -> tuple[CubeSet, Mapping[str, set[int]]]:
    """Give every cube, and for each face the numbers of the cubes that bear it."""
    cubes, bearing = (*numbered, *[WILD] * WILDCUBES), defaultdict(set)
    for number, cube in enumerate(cubes):
        for face in faces_of(cube):
            bearing[face].add(number)
    return cubes, bearing


@lru_cache(maxsize=4096)
def _ways_to_lie(showing: tuple[tuple[str, str], ...]) -> list[str]:
    return [
        rotation
        for rotation, colours in ROTATIONS.items()
        if all(face == BLANK or INITIALS[colours[side]] == face[0] for side, face in showing)
    ]
