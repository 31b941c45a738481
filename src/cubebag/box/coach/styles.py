"""A style says how a game goes between players who block, or between players who only hunt.

`scripts/box_styles.py` fits each `steepness` and the `Offer`s. Only `BLOCKING` ranks moves, so a
worth in `HUNTING` says what goes with winning, and is no advice.
"""

from typing import NamedTuple

from cubebag.box.view import BoxView


class Offer(NamedTuple):
    """This is what the cubes in reach offer a seat. A style gives each part its worth, in cubes."""

    first: float
    """This is for a cube that shows the seat's number."""
    second: float
    """This is for a second such cube, so that one block is not enough."""
    gambles: float
    """With no such cube, this is the sum of the odds of all their gambles but the best."""
    later: float
    """This counts cubes that show their next number, less the one that a rival may take."""
    both: float
    """This is for having both a cube for this number and one for the next."""


class Style(NamedTuple):
    pace: float
    """This is how many cubes a player keeps in a go, while their number is as common as most."""
    shown: float
    """This is what a face that shows counts for, beside a hidden one. A blocker takes it first."""
    steepness: float
    """This is how much a lead tells, for its size beside the spread of the scores to come."""
    late: float
    """This is how much more a lead tells by the last cubes."""
    waiting: Offer
    """This is an offer's worth to a seat that does not move next."""
    after_a_keep: Offer
    """This is its worth to the seat that moves next, after a go that was spent on a keep."""
    after_a_miss: Offer
    """This is its worth to the seat that moves next, after a go that may have been a block."""


BLOCKING = Style(
    pace=0.105,
    shown=0.5,
    steepness=1.37,
    late=0,
    waiting=Offer(0.21, 0.98, 0.39, 0.06, 0.06),
    after_a_keep=Offer(0.40, 0.23, -0.05, 0.23, 0.55),
    after_a_miss=Offer(-0.10, 1.13, 0.24, 0.05, 0.08),
)
HUNTING = Style(
    pace=0.2,
    shown=2.0,
    steepness=0.76,
    late=1,
    waiting=Offer(0.42, 0.34, -1.06, 0.35, 0.83),
    after_a_keep=Offer(0.73, 0.31, -0.76, 0.31, 0.61),
    after_a_miss=Offer(0.33, 0.44, -0.97, 0.30, 0.72),
)
ALONE = Offer(0.5, 0, 0.1, 0.05, 0.2)

SLOW, FAST = 0.12, 0.26
"""A table that keeps `SLOW` cubes a go is all blockers, and one that keeps `FAST` has none."""
FIRST_GOES = 10
"""Until about so many goes have been played, the pace says little."""


def hunting_share(view: BoxView) -> float:
    """Say, from 0 to 1, how far the game so far looks like one in which nobody blocks."""
    kept = sum(take.kept for take in view.log) + FIRST_GOES * (SLOW + FAST) / 2
    pace = kept / (len(view.log) + FIRST_GOES)
    return min(1, max(0, (pace - SLOW) / (FAST - SLOW)))
