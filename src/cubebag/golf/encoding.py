"""Turn Golf into numbers. Action 2k places the hand's cube k, counting from 0; 2k + 1 rolls it.

Powers follow those actions.

An observation holds, in order:
- the distance, the shots so far on this hole, its length, the holes to come, the cubes in the bag;
- for each player: whether they are to move, their place in this hole's queue (0 once done), their
  colour's place in the wheel, their score, their score on this hole (0 until done), and their hand;
- under invented rules only: the score so far on this hole, and each player's when it began;
- only if a rule needs them: the total, the previous digit, the total and the score that a mulligan
  goes back to, and the ledgers.

A cube is its six digits, from its holder's colour round the wheel, so the first is its placed
value. An empty place in a hand is six times -1.
"""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from cubebag.core.cubes import COLOURS, DIGITS, MOST_CUBES
from cubebag.core.game import MOST_ENTRIES
from cubebag.core.setup import Setup
from cubebag.game_types.encoding import (
    LARGEST,
    Tree,
    ledger_bounds,
    ledger_numbers,
    power_moves,
    seats_from,
)
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.rules.move import moves_with
from cubebag.golf.rules.shot import LONGEST_HOLE
from cubebag.golf.rules.state import GolfState
from cubebag.golf.view import GolfView, last_digit, last_shot
from cubebag.golf.ways_in import colour_of


def moves(view: GolfView) -> Sequence[str | None]:
    hand = () if view.turn is None else view.hands[view.turn]
    held = [move for cube in hand for move in moves_with(cube)]
    powers = power_moves(view) if view.rules.invented else ()
    return [*held, *[None] * (2 * view.rules.hand - len(held)), *powers]


class GolfEncoder:
    def __init__(self, view: GolfView) -> None:
        rules, seats = view.rules, len(view.players)
        length, shots = (0, LONGEST_HOLE), (0, MOST_ENTRIES)
        score = (-max(rules.handicaps, default=0), LARGEST if rules.invented else MOST_ENTRIES)
        hand = [(-1, 9)] * (len(COLOURS) * rules.hand)
        self.bounds: Sequence[tuple[int, int]] = [
            *(length, shots, length, (0, rules.holes), (0, MOST_CUBES)),
            *[(0, 1), (0, seats), (0, len(COLOURS) - 1), score, shots, *hand] * seats,
            *([shots, *[score] * seats] if rules.invented else ()),
            *(bounds for bounds, _ in _for_the_rules(view)),
            *ledger_bounds(view),
        ]

    def observe(self, view: GolfView, seat: int) -> "array[int]":
        hole = len(view.lengths)
        to_come = max(0, view.rules.holes - hole)
        numbers = array("h", (view.distance or 0, view.shots, view.lengths[-1], to_come, view.bag))
        for player in seats_from(seat, len(view.players)):
            queue = view.to_play.index(player) + 1 if player in view.to_play else 0
            colour = colour_of(view, player)
            on_this_hole = view.card[player][-1] if len(view.card[player]) == hole else 0
            numbers.extend((player == view.turn, queue, colour, view.scores[player], on_this_hole))
            numbers += _hand(view.hands[player], colour, view.rules.hand)
        if view.rules.invented:
            numbers.extend((view.so_far, *view.began[seat:], *view.began[:seat]))
            numbers.extend([number for _, number in _for_the_rules(view)])
            numbers.extend(ledger_numbers(view, seat))
        return numbers


def _for_the_rules(view: GolfView) -> Iterator[tuple[tuple[int, int], int]]:
    """Give the bounds and the value of each number that only some invented rule needs."""
    inventions, totals = view.rules.inventions, (-LONGEST_HOLE, 2 * LONGEST_HOLE)
    if inventions.has("total", "multiply"):
        yield totals, view.total
    if inventions.has("same"):
        yield (-1, 9), last_digit(view)
    if inventions.has("mulligan"):
        last = last_shot(view)
        yield totals, view.lengths[-1] - last.gap
        yield (0, MOST_ENTRIES), view.so_far - last.cost


def encoder(view: GolfView) -> GolfEncoder:
    return GolfEncoder(view)


def tree(setup: Setup[GolfRules]) -> Tree:
    rules, seats = setup.rules, len(setup.players)
    must_end = rules.pick_up and not rules.playoff
    shots = seats * rules.holes * rules.pick_up if must_end else MOST_ENTRIES
    # Chance deals, marks and sets a hole. Then a shot may bring a roll, a cube and a new hole.
    most_outcomes = seats * rules.hand + 3 + 4 * shots
    every = [move for cube in dict.fromkeys(setup.cubes) for move in moves_with(cube)]
    return Tree(GolfState(setup, 0), every, (*setup.cubes, *DIGITS), shots, most_outcomes)


def recall(state: GolfState, steps: Sequence[str]) -> str:
    return ", ".join(steps)


def redeal(state: GolfState, steps: Sequence[str], rng: Random) -> Sequence[str]:
    return steps  # Golf hides nothing, so there is nothing to deal again.


@lru_cache(maxsize=64)  # A move changes only one hand, so the others are looked up.
def _hand(cubes: tuple[str, ...], colour: int, places: int) -> "array[int]":
    digits = "".join(cube[colour:] + cube[:colour] for cube in cubes)
    return array("h", [*map(int, digits), *[-1] * (len(COLOURS) * (places - len(cubes)))])
