"""The ladder: a game of one person against one rung moves them up, down or nowhere."""

from typing import NamedTuple

from cubebag import catalogue
from cubebag.tables.state import TableState
from cubebag.tables.store import Store

FIRST_RUNG = 3


class Climb(NamedTuple):
    seat: int
    """The person's."""
    rung: int


def climb(state: TableState) -> Climb | None:
    """None unless the table is such a game."""
    bots = [seat for seat, one in enumerate(state.seats) if one.bot and not one.holder]
    if len(state.seats) != 2 or len(bots) != 1 or state.former:
        return None
    rungs, seat = list(catalogue.find(state.game).ladder), 1 - bots[0]
    level = state.seats[bots[0]].bot
    if level not in rungs or not state.own_seats(state.seats[seat].holder):
        return None
    return Climb(seat, rungs.index(level) + 1)


def rung_of(store: Store, holder: str | None, game: str) -> int | None:
    """None before any such game.

    A win puts you one above the rung that you beat. Any other game can only bring you down: to
    the rung that you chose, or after a loss to the one below it.
    """
    limits = []
    for _, (state, standing, _) in store.history(holder or "", f'"{game}"', '"rung-'):
        step = climb(state)
        if step and state.game == game and state.seats[step.seat].holder == holder:
            winners = standing["winners"]
            limits.append(step.rung + (step.seat in winners) - (1 - step.seat in winners))
            if limits[-1] > step.rung:
                return max(1, min(*limits, len(catalogue.find(game).ladder)))
    return max(1, min(*limits, FIRST_RUNG)) if limits else None
