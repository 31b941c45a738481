"""A scorepad's view is all that it shows."""

from dataclasses import dataclass

from cubebag.core.view import View, ViewJson
from cubebag.golf.rules.scorecard import par
from cubebag.golf.view import Deal, GolfView, Shot
from cubebag.scorepad.house_rules import asks_how


class ScorepadViewJson(ViewJson):
    lengths: list[int]
    pars: list[int]
    card: list[list[int]]
    distance: int | None
    """This is None while a hole's roll is awaited."""
    next_base: int
    """This is the next hole's length, before its roll is added."""
    shots: int
    so_far: int
    line: list[int]
    """These are the mover's digits on this hole."""
    past: bool
    total: int | None
    """This is the running sum, if some rule reads it."""
    to_play: list[int]
    cubes_left: list[int]
    due_cubes: list[int]
    """These are the seats that have used their last cube, and played none of the new ones."""
    asks_how: bool


@dataclass(frozen=True, slots=True)
class PadView(GolfView):
    game = "scorepad"

    @property
    def due_cubes(self) -> list[int]:
        last = {event.seat: event for event in self.log if isinstance(event, Shot | Deal)}
        return sorted(seat for seat, event in last.items() if isinstance(event, Deal))

    def to_send(self, recent: int) -> ScorepadViewJson:  # type: ignore[override]
        return {
            **View.to_send(self, recent),
            "lengths": list(self.lengths),
            "pars": [par(length) for length in self.lengths],
            "card": [list(row) for row in self.card],
            "distance": self.distance if self.to_play else None,
            "next_base": self.rules.length(len(self.lengths) + 1, 0),
            "shots": self.shots,
            "so_far": self.so_far,
            "line": [shot.value for shot in self.line],
            "past": self.gap < 0,
            "total": self.total if self.rules.inventions.has("total", "multiply") else None,
            "to_play": list(self.to_play),
            "cubes_left": [len(hand) for hand in self.hands],
            "due_cubes": self.due_cubes,
            "asks_how": asks_how(self.rules),
        }
