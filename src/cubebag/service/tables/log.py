"""Turn a game's moves and rulings into the lines of its log, each put down to whoever made it."""

from collections.abc import Iterator, Sequence
from heapq import merge

from cubebag import catalogue
from cubebag.core.names import Former, isolated, name_at
from cubebag.core.phrases import as_json, as_text
from cubebag.core.view import View
from cubebag.game_types.story import Told
from cubebag.service.tables.messages import Line

# The lines of one ply come in this order.
POWER, MOVE, RULES, WHAT_FOLLOWS, HOST = range(5)

Placed = tuple[tuple[int, int], Line]
"""A placed line is its ply, its place within that ply, and then the line."""


def lines(view: View, start: int, labels: Sequence[str], former: Sequence[Former]) -> list[Line]:
    """Give the log from move `start` on."""
    told = catalogue.find(view.game).story.told(view, start)
    events = [_line(one, labels, former) for one in told]
    if not view.rulings:
        return events
    used = {ruling.ply for ruling in view.rulings_from(start) if ruling.what == "used"}
    rulings = _rulings(view, start, labels, former)
    placed = merge(_placed(events, used), rulings, key=lambda one: one[0])
    return [line for _, line in placed]


def _line(told: Told, labels: Sequence[str], former: Sequence[Former]) -> Line:
    ply, seat, says, result, ends = told
    return {
        "ply": ply,
        "seat": seat,
        "name": None if seat is None else name_at(ply, seat, labels, former),
        "says": as_text(says),
        "parts": as_json(says),
        "result": result,
        "ends": ends,
    }


def _placed(events: Sequence[Line], used: set[int]) -> Iterator[Placed]:
    """A ply's first event is its move, unless that `used` a power. Any others follow from it."""
    last_ply = None
    for line in events:
        follows = line["ply"] == last_ply or line["ply"] in used
        yield (line["ply"], WHAT_FOLLOWS if follows else MOVE), line
        last_ply = line["ply"]


def _rulings(
    view: View, start: int, labels: Sequence[str], former: Sequence[Former]
) -> Iterator[Placed]:
    recent, inventions = view.rulings_from(start), view.rules.inventions
    changes = sum(one.by_hand for one in view.rulings) - sum(one.by_hand for one in recent)
    ply_of_last_change = None
    for ruling in recent:
        if ruling.what == "banned":
            continue
        names = [isolated(name_at(ruling.ply, n, labels, former)) for n in range(len(labels))]
        told = Told(ruling.ply, ruling.seat, (ruling.says(inventions, names),))
        if ruling.what == "end":
            told = Told(ruling.ply, None, ("The host ended the game",))
        line = _line(told, labels, former)
        line["ruling"], line["did"] = ruling._asdict(), ruling.did(inventions, names)
        if ruling.by_hand:
            changes, ply_of_last_change = changes + 1, ruling.ply
        if ruling.ply == ply_of_last_change:
            line["by_hand"] = changes
        place = HOST if "by_hand" in line else POWER if ruling.what == "used" else RULES
        yield (ruling.ply, place), line
