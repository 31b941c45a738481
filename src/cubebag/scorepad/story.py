"""A round on the scorepad, in words."""

from cubebag.core.game_type import Told
from cubebag.golf import story
from cubebag.golf.view import Deal, Event, Shot
from cubebag.scorepad.rules import asks_how
from cubebag.scorepad.view import PadView


def told(view: PadView, start: int) -> list[Told]:
    lines = story.told(view, start)
    events = view.log[len(view.log) - len(lines) :]
    return [
        {**line, "says": _says(view, event) or line["says"]}
        for line, event in zip(lines, events, strict=True)
    ]


def seen_since(view: PadView, ply: int) -> str:
    return ""


def _says(view: PadView, event: Event) -> str | None:
    if isinstance(event, Shot):
        verb = "rolled" if event.rolled else "placed" if asks_how(view.rules) else "hit"
        return f"{verb} {event.value}"
    return "ran out of cubes" if isinstance(event, Deal) else None
