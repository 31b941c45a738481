"""Work out what a take-back undoes, so that the players can be told before and after it."""

from collections import Counter
from collections.abc import Iterable

from cubebag.core.house_rules.rulings import Ruling
from cubebag.service.tables.notes import Undone, UndoneRuling
from cubebag.service.tables.table import Table


def open_ruling(table: Table) -> Ruling | None:
    """Give the latest change by hand, which the host can take back until a person moves.

    That holds for one that ended the game too, until the next game has been started.
    """
    game = table.game
    if not game or not game.setup.rules.need_a_host:
        return None
    ruling = next((one for one in reversed(game.view().rulings) if one.by_hand), None)
    if not ruling or (game.over and (ruling.ply < game.ply or table.details.series.next)):
        return None
    seats = table.details.seats
    return ruling if all(seats[seat].bot for seat in game.movers[ruling.ply :]) else None


def undone_by_going_back(table: Table, ply: int) -> Undone:
    view = table.started().view()
    later = (ruling for ruling in view.rulings_from(ply + 1) if ruling.by_hand)
    seen = table.game_type.story.seen_since(view, ply)
    return Undone(undone_rulings(table, later), seen=tuple(seen))


def undone_rulings(table: Table, rulings: Iterable[Ruling]) -> tuple[UndoneRuling, ...]:
    alike = Counter((table.details.labels[ruling.seat], ruling.what) for ruling in rulings)
    return tuple(UndoneRuling(name, what, times) for (name, what), times in alike.items())
