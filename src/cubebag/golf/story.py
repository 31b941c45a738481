"""A game of Golf, in words."""

from bisect import bisect_left

from cubebag.core.cubes import face_of
from cubebag.core.game_type import Told
from cubebag.golf.placing import colour_of
from cubebag.golf.scorecard import par
from cubebag.golf.view import Deal, Event, GolfView, Hole, Shot

UNDER_PAR = ("a par", "a birdie", "an eagle", "an albatross")
OVER_PAR = ("a par", "a bogey", "a double bogey", "a triple bogey")


def told(view: GolfView, start: int) -> list[Told]:
    first = bisect_left(view.log, start, key=lambda event: event.ply)
    return [_told(view, event) for event in view.log[first:]]


def seen_since(view: GolfView, ply: int) -> str:
    return "Later rolls and deals are drawn afresh."


def _told(view: GolfView, event: Event) -> Told:
    seat, result, ends = None, "", False
    if isinstance(event, Shot):
        colour = event.cube.index(str(event.value)) if event.rolled else colour_of(view, event.seat)
        says = f"{'rolled' if event.rolled else 'placed'} [{face_of(event.cube, colour)}]"
        seat, result, ends = event.seat, result_of(view, event), event.score is not None
    elif isinstance(event, Deal):
        seat, says = event.seat, "drew a new hand"
    elif isinstance(event, Hole):
        extra = event.hole - view.rules.holes
        says = (
            f"{f'Play-off {extra}' if extra > 0 else f'Hole {event.hole}'} is {event.length} long"
        )
    else:
        says = "The bag was empty, so the used cubes went back in"
    return {"ply": event.ply, "seat": seat, "says": says, "result": result, "ends": ends}


def result_of(view: GolfView, shot: Shot) -> str:
    if shot.score is None:
        flight = view.flight(shot) if view.rulings else {"travel": shot.value, "lands": shot.after}
        past = flight["travel"] > shot.before
        return f"{flight['lands']} {'past the flag' if past else 'to go'}"
    if shot.after:
        return f"picked up, for {shot.score}"
    over = shot.score - par(view.lengths[shot.hole - 1])
    names, way = (UNDER_PAR, "under") if over < 0 else (OVER_PAR, "over")
    name = names[abs(over)] if abs(over) < len(names) else f"{abs(over)} {way} par"
    return f"in for {shot.score}, {name}"
