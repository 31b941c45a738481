"""Get from a view of Golf back to its position. Nothing is hidden, since the bag has no order."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from random import Random
from typing import Any, get_args

from cubebag.core.view import common_fields
from cubebag.golf.rules.state import GolfState
from cubebag.golf.view import Event, GolfView, Hole, Refill, Shot

_EVENTS = {kind.__name__.lower(): kind for kind in get_args(Event)}


def sample(view: GolfView, rng: Random) -> GolfState:
    first = next((event.seat for event in view.log if isinstance(event, Shot)), view.turn or 0)
    state = GolfState(view.setup, first)
    for ruling in view.rulings:
        state.card.scores[ruling.seat] += {"up": 1, "down": -1}.get(ruling.what, 0)
    for event in view.log:
        if isinstance(event, Refill):
            state.bag.spent.clear()
        elif isinstance(event, Hole):
            state.bag.spent.append(event.cube)
            state.card.begin_hole(event.roll)
        elif isinstance(event, Shot):
            state.bag.spent.append(event.cube)
            if event.score is not None:
                state.card.write(event.score)
    seen = Counter(chain(state.bag.spent, [view.marker], *view.hands))
    state.bag.cubes = sorted((Counter(view.cubes) - seen).elements())
    state.hands, state.marker = list(view.hands), view.marker
    state.distance, state.shots = view.distance or 0, view.shots
    state.so_far, state.card.began = view.so_far, view.began
    state.ply, state.log, state.rulings = view.ply, list(view.log), view.rulings
    state.carry_on()
    return state


def read_view(told: Mapping[str, Any], setup: Any) -> GolfView:
    events = ((_EVENTS[event["type"]], event) for event in told["recent"])
    return GolfView(
        **common_fields(told, setup),
        **{name: told[name] for name in ("distance", "shots", "so_far", "marker", "bag")},
        began=tuple(told["began"]),
        lengths=tuple(told["lengths"]),
        card=tuple(map(tuple, told["card"])),
        hands=tuple(map(tuple, told["hands"])),
        to_play=tuple(told["to_play"]),
        log=tuple(kind(*(event[name] for name in kind._fields)) for kind, event in events),
    )
