"""Say what a shot does. The engine, the solver, the bots and the previews all read it from here."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from cubebag.core.cubes import COLOURS
from cubebag.core.house_rules.inventions import Invention
from cubebag.core.house_rules.rulings import Ban, unless_all
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.invented_words import Stroke
from cubebag.golf.rules.move import parse_move

LONGEST_HOLE = 29

LANDINGS = tuple(
    tuple(Stroke("", 0, 0, 0, 0, distance, digit).leaves for digit in range(10))
    for distance in range(LONGEST_HOLE + 1)
)
"""For each distance and digit, this is the distance left when no invented rule applies."""


class Lie(NamedTuple):
    """A lie is all that an invented rule can ask about a player before they choose a shot."""

    player: str
    hole: int
    length: int
    lead: int
    number: int
    start: int

    def after(self, ball: int) -> "Lie":
        return Lie(*self[:4], self.number + 1, ball)


class ShotResult(NamedTuple):
    ball: int
    cost: int
    """This is what the shot adds to the hole's score."""
    travel: int
    applied: tuple[int, ...]
    """These are the places of the invented rules that apply to the shot."""
    banned_by: int | None


def lead_of(rules: GolfRules, scores: Sequence[int], seat: int) -> int:
    """Give 1 if a seat is ahead of every rival, -1 if it is behind some rival, and otherwise 0."""
    gaps = [score - scores[seat] for rival, score in enumerate(scores) if rival != seat]
    lead = min((-gap if rules.match else gap for gap in gaps), default=0)
    return (lead > 0) - (lead < 0)


def hole_score(rules: GolfRules, ball: int, number: int, so_far: int) -> int | None:
    """Give the player's score if they are done after shot `number`. Picking up costs one more."""
    if ball == 0:
        return so_far
    return so_far + 1 if number == rules.most_shots else None


def strike(
    inventions: Sequence[Invention], stroke: Stroke, holds: Callable[[int], Any] | None = None
) -> list[Any]:
    """Apply the rules to a stroke, and give whether each held. `holds` may say so instead.

    Doubling comes first. Then all other conditions are judged, and their effects apply in order.
    """
    held: list[Any] = [False] * len(inventions)
    for early in (True, False):
        due = [place for place, rule in enumerate(inventions) if rule.effect.early == early]
        for place in due:
            held[place] = holds(place) if holds else inventions[place].holds(stroke)
        stroke.ball = stroke.leaves
        for place in due:
            if held[place] is not False:
                for name, new in inventions[place].effect.does(stroke).items():
                    # This is arithmetic and not an `if`, so that it works on the solver's arrays
                    # too.
                    old = getattr(stroke, name)
                    setattr(stroke, name, old + held[place] * (new - old))
    return held


@lru_cache(maxsize=1 << 15)
def result(inventions: Sequence[Invention], lie: Lie, digit: int, face: int | None) -> ShotResult:
    """Give what rolling a digit on a face does, or with None for the face what placing it does."""
    colour = COLOURS.index(lie.player) if face is None else face
    stroke = Stroke(*lie, digit, colour, face is not None)
    held = [place for place, holds in enumerate(strike(inventions, stroke)) if holds]
    applied = tuple(place for place in held if not inventions[place].bans)
    ban = next((place for place in held if inventions[place].bans), None)
    return ShotResult(stroke.ball, stroke.cost, stroke.travel, applied, ban)


def results(inventions: Sequence[Invention], lie: Lie, move: str) -> list[ShotResult]:
    """Give one result for a placed cube, and six for a roll. A repeated digit is its first face."""
    cube, rolled = parse_move(move)
    if not rolled:
        return [result(inventions, lie, int(cube[COLOURS.index(lie.player)]), None)]
    return [result(inventions, lie, int(digit), cube.index(digit)) for digit in cube]


def bans(inventions: Sequence[Invention], lie: Lie, moves: Sequence[str]) -> tuple[Ban, ...]:
    """Give the banned moves. A roll is banned only if each of its faces would be."""

    def found() -> Iterator[Ban]:
        for move in moves:
            rules = [face.banned_by for face in results(inventions, lie, move)]
            if None not in rules:
                yield from (Ban(move, rule) for rule in dict.fromkeys(rules) if rule is not None)

    return unless_all(found(), len(moves)) if any(rule.bans for rule in inventions) else ()
