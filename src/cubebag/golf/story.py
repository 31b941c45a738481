"""Put a game of Golf into words."""

from bisect import bisect_left
from collections.abc import Sequence

from cubebag.core.cubes import face_of
from cubebag.core.phrases import Phrase, in_brackets
from cubebag.game_types.story import Seen, Told
from cubebag.golf.rules.scorecard import par
from cubebag.golf.view import Deal, Event, GolfView, Hole, Shot
from cubebag.golf.ways_in import colour_of

UNDER_PAR = ("a par", "a birdie", "an eagle", "an albatross")
OVER_PAR = ("a par", "a bogey", "a double bogey", "a triple bogey")


def told(view: GolfView, start: int) -> list[Told]:
    first = bisect_left(view.log, start, key=lambda event: event.ply)
    return [_told(view, event) for event in view.log[first:]]


def seen_since(view: GolfView, ply: int) -> list[Seen]:
    return []  # Golf hides nothing.


def after_a_take_back(seen: Sequence[Seen], shared_deal: bool) -> Phrase:
    if shared_deal:
        return ("The cubes will come up as they did.",)
    return ("Later rolls and deals are drawn afresh.",)


def _told(view: GolfView, event: Event) -> Told:
    match event:
        case Shot(ply, seat, cube=cube, rolled=rolled):
            colour = cube.index(str(event.value)) if rolled else colour_of(view, seat)
            says = "rolled " if rolled else "placed ", in_brackets([face_of(cube, colour)])
            return Told(ply, seat, says, result_of(view, event), ends=event.score is not None)
        case Deal(ply, seat):
            return Told(ply, seat, ("drew a new hand",))
        case Hole(ply, hole, length=length):
            extra = hole - view.rules.holes
            name = f"Play-off {extra}" if extra > 0 else f"Hole {hole}"
            return Told(ply, None, (f"{name} is {length} long",))
    return Told(event.ply, None, ("The bag was empty, so the used cubes went back in",))


def result_of(view: GolfView, shot: Shot) -> str:
    if shot.score is None:
        plain = {"past": shot.value > shot.before, "lands": shot.after}
        flight = view.flight(shot) if view.rulings else plain
        return f"{flight['lands']} {'past the flag' if flight['past'] else 'to go'}"
    if shot.after:
        return f"picked up, for {shot.score}"
    return f"in for {shot.score}, {score_name(shot.score - par(view.lengths[shot.hole - 1]))}"


def score_name(over: int) -> str:
    """Name a score by how far over par it is."""
    names, way = (UNDER_PAR, "under") if over < 0 else (OVER_PAR, "over")
    return names[abs(over)] if abs(over) < len(names) else f"{abs(over)} {way} par"
