"""Which games are games of the ladder. `people.ladder` says how their results move a rung."""

from cubebag import catalogue
from cubebag.core.game import Game
from cubebag.service.tables.purpose import Friendly, Purpose, Rung
from cubebag.service.tables.state import TableState


def against_a_rung(state: TableState) -> Rung | None:
    """The seat and the rung, if one person plays one of the service's rungs."""
    rungs, seats = list(catalogue.find(state.game).ladder), state.seats
    if len(seats) == 2:
        for seat, rival in ((0, seats[1]), (1, seats[0])):
            if seats[seat].human and rival.bot in rungs and not rival.holder:
                return Rung(seat, rungs.index(rival.bot) + 1)
    return None


def uneven_rule(state: TableState) -> str | None:
    rules = catalogue.find(state.game).rules.check(state.rules, len(state.seats))
    return rules.singles_out


def rung_or_friendly(state: TableState) -> Purpose:
    """The purpose of an ordinary game, once its seats are filled."""
    step = against_a_rung(state)
    return step if step and not uneven_rule(state) else Friendly()


def spoiled_by(state: TableState, game: Game) -> str | None:
    """What has happened in play to stop this being a game of the ladder."""
    if state.seating.former:
        return "a seat changed hands"
    return "a change was made by hand" if game.changes_by_hand else None


def climb(state: TableState, game: Game | None) -> Rung | None:
    """None unless this is a game of the ladder."""
    if isinstance(state.purpose, Rung) and game and not spoiled_by(state, game):
        return state.purpose
    return None
