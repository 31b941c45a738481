"""Decide which games are games of the ladder. `people.ladder` says how they move a rung."""

from cubebag import catalogue
from cubebag.core.game import Game
from cubebag.service.tables.details import TableDetails
from cubebag.service.tables.purpose import Friendly, Purpose, Rung


def against_a_rung(details: TableDetails) -> Rung | None:
    """Give the seat and the rung, if one person plays one of the service's rungs."""
    rungs, seats = list(catalogue.find(details.game).ladder), details.seats
    if len(seats) == 2:
        for seat, rival in ((0, seats[1]), (1, seats[0])):
            if seats[seat].human and rival.bot in rungs and not rival.holder:
                return Rung(seat, rungs.index(rival.bot) + 1)
    return None


def uneven_rule(details: TableDetails) -> str | None:
    rules = catalogue.find(details.game).rules.check(details.rules, len(details.seats))
    return rules.singles_out


def rung_or_friendly(details: TableDetails) -> Purpose:
    """Give the purpose of an ordinary game, once its seats are filled."""
    step = against_a_rung(details)
    return step if step and not uneven_rule(details) else Friendly()


def spoiled_by(details: TableDetails, game: Game) -> str | None:
    """Say what has happened in play to stop this being a game of the ladder."""
    if details.seating.former:
        return "a seat changed hands"
    return "a change was made by hand" if game.changes_by_hand else None


def climb(details: TableDetails, game: Game | None) -> Rung | None:
    """Give the person's seat and the rung played, or None if this is no game of the ladder."""
    if isinstance(details.purpose, Rung) and game and not spoiled_by(details, game):
        return details.purpose
    return None
