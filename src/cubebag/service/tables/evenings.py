"""An evening is the games that the same people play in a row, whichever game each one is."""

from collections.abc import Sequence

from cubebag.service.caller import Caller
from cubebag.service.tables.purpose import Friendly, Rung
from cubebag.service.tables.seats import Seat
from cubebag.service.tables.series import Series

LONGEST_BREAK_SECONDS = 3 * 3600
TABLES_LOOKED_AT = 5


def tally_so_far(caller: Caller, seats: Sequence[Seat]) -> Series:
    """Give the wins of these players' evening on this device, for a table where they sit so."""
    tables, names = caller.service.store.tables, [seat.name for seat in seats]
    if len(set(names)) < max(2, len(names)):
        return Series()
    since = caller.service.clock() - LONGEST_BREAK_SECONDS
    for row in map(tables.listed, tables.held_by(caller.holders, True, 0, TABLES_LOOKED_AT)):
        if not row or row.updated < since or not isinstance(row.details.purpose, Friendly | Rung):
            continue
        then = row.details
        if sorted(seat.name for seat in then.seats) == sorted(names):
            games = [*then.series.wins(then.seats), then.seating.own_wins(row.scoreline["winners"])]
            reseated = [[names.index(then.seats[seat].name) for seat in won] for won in games]
            return Series().after(reseated, seats)
    return Series()
