"""Get from a view of Golf back to its position. Nothing is hidden, since the bag has no order."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain, islice
from random import Random
from typing import Any, get_args

from cubebag.core.view import common_fields
from cubebag.golf.rules.scorecard import Scorecard
from cubebag.golf.rules.state import GolfState
from cubebag.golf.view import Event, GolfView, Hole, Refill, Shot

_EVENTS = {kind.__name__.lower(): kind for kind in get_args(Event)}


def sample(view: GolfView, rng: Random) -> GolfState:
    state = GolfState(view.setup, _first(view))
    for ruling in view.rulings:
        state.card.scores[ruling.seat] += {"up": 1, "down": -1}.get(ruling.what, 0)
    for event in view.log:
        if isinstance(event, Refill):
            state.bag.spent.clear()
        elif isinstance(event, Hole):
            state.bag.spent.append(event.cube)
            state.card.begin_hole(event.roll)
            _write_scores(state.card, view)
        elif isinstance(event, Shot):
            state.bag.spent.append(event.cube)
    if view.over:  # The host may have ended it early.
        state.card.to_play, state.card.winners = [], list(view.winners)
    seen = Counter(chain(state.bag.spent, [view.marker], *view.hands))
    state.bag.cubes = sorted((Counter(view.cubes) - seen).elements())
    state.hands, state.marker = list(view.hands), view.marker
    state.gap, state.shots, state.owed = view.gap, view.shots, view.owed
    state.ledgers = view.ledgers
    state.so_far, state.card.began = view.so_far, view.began
    state.ply, state.log, state.rulings = view.ply, list(view.log), view.rulings
    state.carry_on()
    return state


def _first(view: GolfView) -> int:
    """Find who had the first tee. A gimme can finish a hole with no shot."""
    shots = ((event.ply, 0, event.seat) for event in view.log if isinstance(event, Shot))
    gimmes = (
        (ruling.ply, 1, ruling.seat) for ruling in view.rulings if ruling.what in ("used", "gimme")
    )
    firsts = [*islice(shots, 1), *islice(gimmes, 1)]
    return min(firsts)[-1] if firsts else view.turn or 0


def _write_scores(card: Scorecard, view: GolfView) -> None:
    """Write down, in playing order, the scores that the view has for the hole just begun."""
    hole = len(card.lengths)
    while card.to_play and len(row := view.card[card.to_play[0]]) >= hole:
        card.write(row[hole - 1])


def read_view(told: Mapping[str, Any], setup: Any) -> GolfView:
    events = ((_EVENTS[event["type"]], event) for event in told["recent"])
    return GolfView(
        **common_fields(told, setup),
        **{name: told[name] for name in ("distance", "shots", "so_far", "marker", "bag")},
        gap=told["lengths"][-1] - told["total"],
        owed=tuple(told["owed"]),
        began=tuple(told["began"]),
        lengths=tuple(told["lengths"]),
        card=tuple(map(tuple, told["card"])),
        hands=tuple(map(tuple, told["hands"])),
        to_play=tuple(told["to_play"]),
        log=tuple(kind(*(event[name] for name in kind._fields)) for kind, event in events),
    )
