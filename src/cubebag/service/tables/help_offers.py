"""After two one-sided games, a table offers to change someone's help."""

from cubebag.game_types.help import HELPS
from cubebag.service.tables.details import TableDetails
from cubebag.service.tables.messages import HelpOffer
from cubebag.service.tables.purpose import Friendly
from cubebag.service.tables.table import Table


def far_behind(table: Table) -> tuple[int, ...]:
    """Give the seats that were never in this finished game, unless help has been changed since."""
    if table.details.series.behind is None or not isinstance(table.details.purpose, Friendly):
        return ()
    return tuple(table.game_type.helping.far_behind(table.finished().view()))


def help_offer(table: Table) -> HelpOffer | None:
    """Offer less help to a runaway winner who has some, or else more to someone left behind."""
    details, game = table.details, table.game
    if not game or not game.over or details.series.next or not details.series.behind:
        return None
    seats = details.seats
    twice = [seat for seat in far_behind(table) if seat in details.series.behind]
    runaways = [seat for seat in game.winners if twice and _won_the_last(details, seat)]
    for seat in runaways:
        if seats[seat].help != "none":
            return {"seat": seat, "help": HELPS[HELPS.index(seats[seat].help) - 1]}
    for seat in twice:
        if seats[seat].human and seats[seat].help != "lot":
            return {"seat": seat, "help": HELPS[HELPS.index(seats[seat].help) + 1]}
    return None


def _won_the_last(details: TableDetails, seat: int) -> bool:
    return any(seat in won for won in details.series.wins(details.seats)[-1:])
