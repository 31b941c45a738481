"""Say what a shot or a power does. The engine, the solver, the bots and previews all read this."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from cubebag.core.cubes import COLOURS
from cubebag.core.house_rules.inventions import Effect
from cubebag.core.house_rules.rulebook import BLANK_LEDGER, Ledger, Rulebook
from cubebag.core.house_rules.rulings import Ban, unless_all
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.invented_words import LONGEST_HOLE as LONGEST_HOLE
from cubebag.golf.rules.invented_words import Stroke
from cubebag.golf.rules.move import parse_move


def _plain_shot(gap: int, digit: int) -> int:
    (stroke := Stroke("", 0, 0, 0, 0, gap, digit=digit)).fly()
    return int(stroke.lands)


GAPS = tuple(
    tuple(_plain_shot(gap, digit) for digit in range(10))
    for gap in (*range(LONGEST_HOLE + 1), *range(-LONGEST_HOLE, 0))
)
"""For each gap and digit, this is the gap left when no invented rule applies.

A gap below zero counts from the end, as any index does.
"""
LANDINGS = tuple(tuple(map(abs, row)) for row in GAPS[: LONGEST_HOLE + 1])
"""For each distance and digit, this is the distance left when no invented rule applies."""


class Lie(NamedTuple):
    """A lie is all that an invented rule can ask about a player before they choose a shot.

    Its fields are the first of a `Stroke`.
    """

    player: str
    hole: int
    length: int
    lead: int
    number: int
    gap: Any
    previous: Any = -1
    ledger: Ledger = BLANK_LEDGER

    @property
    def start(self) -> int:
        """Give the distance to the flag."""
        return int(abs(self.gap))

    def after(self, inventions: Rulebook, gap: Any, digit: Any, ledger: Ledger) -> "Lie":
        """Give the next shot's lie. Lies that no rule can tell apart are equal."""
        return Lie(*self[:4], self.number + 1, gap, digit if inventions.has("same") else -1, ledger)


class LastShot(NamedTuple):
    """This is the gap before the player's previous shot, and what their score has risen since."""

    gap: Any
    cost: Any


class ShotResult(NamedTuple):
    ball: int
    """This is the distance where the ball ends up."""
    cost: int
    """This is what the shot adds to the hole's score."""
    travel: int
    applied: tuple[int, ...]
    """These are the indexes of the invented rules that apply to the shot."""
    banned_by: int | None
    lands: int
    """This is the gap where the ball lands, before any rule moves it."""
    past: bool
    then: Lie


def lead_of(rules: GolfRules, scores: Sequence[int], seat: int) -> int:
    """Give 1 if a seat is ahead of every rival, -1 if it is behind some rival, and otherwise 0."""
    gaps = [score - scores[seat] for rival, score in enumerate(scores) if rival != seat]
    lead = min((-gap if rules.match else gap for gap in gaps), default=0)
    return (lead > 0) - (lead < 0)


def hole_score(rules: GolfRules, number: int, so_far: int, *, holed: bool) -> int | None:
    """Give the player's score if they are done after shot `number`. Picking up costs one more."""
    if holed:
        return so_far
    return so_far + 1 if number == rules.most_shots else None


def strike(
    inventions: Rulebook, stroke: Stroke, holds: Callable[[int], Any] | None = None
) -> list[Any]:
    """Apply the rules to a stroke, and give whether each held. `holds` may say so instead.

    The effects that change its flight come first. Then all other conditions are judged, and their
    effects apply in order.
    """
    held: list[Any] = [False] * len(inventions)
    for early, due in ((True, inventions.early), (False, inventions.late)):
        for index in due:
            held[index] = holds(index) if holds else inventions.holds(index, stroke)
        for index in due:
            if held[index] is not False:
                for name, new in inventions[index].effect.does(stroke).items():
                    # Unlike an `if`, this arithmetic also works on the solver's arrays.
                    old = getattr(stroke, name)
                    setattr(stroke, name, old + held[index] * (new - old))
        if early:
            stroke.fly()
    return held


@lru_cache(maxsize=1 << 15)
def result(inventions: Rulebook, lie: Lie, digit: int, face: int | None) -> ShotResult:
    """Give what rolling a digit on a face does, or with None for the face what placing it does."""
    colour = COLOURS.index(lie.player) if face is None else face
    stroke = Stroke(*lie, digit, colour, face is not None)
    held = strike(inventions, stroke)
    applied = tuple([n for n, holds in enumerate(held) if holds and n not in inventions.banning])
    ban = next((index for index in inventions.banning if held[index]), None)
    ledger = inventions.after(lie.ledger, applied, inventions.notes(stroke))
    then = lie.after(inventions, stroke.ball, digit, ledger)
    return ShotResult(
        then.start, stroke.cost, stroke.travel, applied, ban, stroke.lands, stroke.overshoots, then
    )


def at_once(effect: Effect, lie: Lie, last: LastShot) -> tuple[Lie, Any]:
    """Apply an effect with no shot, and give the new lie and what it adds to the hole's score."""
    stroke = Stroke(*lie._replace(gap=last.gap), ball=lie.gap, counted=last.cost)
    stroke = replace(stroke, **effect.does(stroke))
    return lie._replace(gap=stroke.ball), stroke.cost - last.cost


def with_power(inventions: Rulebook, index: int, lie: Lie, last: LastShot) -> tuple[Lie, Any]:
    """Use a power, and give the new lie and what it adds to the hole's score."""
    effect, lie = inventions[index].effect, lie._replace(ledger=lie.ledger.using(index))
    return (lie, 0) if effect.waits else at_once(effect, lie, last)


def results(inventions: Rulebook, lie: Lie, move: str) -> list[ShotResult]:
    """Give one result for a placed cube, and six for a roll."""
    return [result(inventions, lie, digit, face) for digit, face in _faces(move, lie.player)]


@lru_cache(maxsize=4096)
def _faces(move: str, player: str) -> Sequence[tuple[int, int | None]]:
    """Give each digit and face that a move can play. A repeated digit is its first face."""
    cube, rolled = parse_move(move)
    if not rolled:
        return [(int(cube[COLOURS.index(player)]), None)]
    return [(int(digit), cube.index(digit)) for digit in cube]


def bans(inventions: Rulebook, lie: Lie, moves: Sequence[str]) -> tuple[Ban, ...]:
    """Give the banned moves. A roll is banned only if each of its faces would be."""

    def found() -> Iterator[Ban]:
        for move in moves:
            faces = (result(inventions, lie, *face) for face in _faces(move, lie.player))
            if all(face.banned_by is not None for face in faces):
                rules = [face.banned_by for face in results(inventions, lie, move)]
                yield from (Ban(move, rule) for rule in dict.fromkeys(rules) if rule is not None)

    return unless_all(found(), len(moves)) if inventions.banning else ()
