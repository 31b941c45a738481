"""The ladder: a game of one person against one rung moves them up, down or nowhere."""

from collections.abc import Sequence
from typing import NamedTuple

from cubebag import catalogue
from cubebag.tables.state import TableState

FIRST_RUNG = 3


class Climb(NamedTuple):
    seat: int
    """The person's."""
    rung: int
    next: int
    """The same, until the game is over."""


def climb(state: TableState, winners: Sequence[int]) -> Climb | None:
    """None unless the table is such a game."""
    bots = [seat for seat, one in enumerate(state.seats) if one.bot and not one.holder]
    if len(state.seats) != 2 or len(bots) != 1 or state.former:
        return None
    rungs, seat = list(catalogue.find(state.game).ladder), 1 - bots[0]
    if (level := state.seats[bots[0]].bot) not in rungs or not state.own_seats(
        state.seats[seat].holder
    ):
        return None
    rung, step = rungs.index(level) + 1, (seat in winners) - (bots[0] in winners)
    return Climb(seat, rung, min(max(rung + step, 1), len(rungs)))
