"""Put a round on the scorepad into words."""

from collections.abc import Sequence

from cubebag.core.phrases import Phrase
from cubebag.game_types.story import Seen, Told
from cubebag.golf import story
from cubebag.golf.view import Deal, Event, Shot
from cubebag.scorepad.house_rules import asks_how
from cubebag.scorepad.view import PadView


def told(view: PadView, start: int) -> list[Told]:
    lines = story.told(view, start)
    events = view.log[len(view.log) - len(lines) :]
    return [
        line._replace(says=(says,)) if (says := _says(view, event)) else line
        for line, event in zip(lines, events, strict=True)
    ]


def seen_since(view: PadView, ply: int) -> list[Seen]:
    return []


def after_a_take_back(seen: Sequence[Seen], shared_deal: bool) -> Phrase:
    return ()  # The real cubes lie as they did, so there is nothing to say.


def _says(view: PadView, event: Event) -> str | None:
    if isinstance(event, Shot):
        verb = "rolled" if event.rolled else "placed" if asks_how(view.rules) else "hit"
        return f"{verb} {event.value}"
    return "ran out of cubes" if isinstance(event, Deal) else None
