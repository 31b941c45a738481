"""Keep each table's latest lines of the log, so that a move words only its own.

Wording all two dozen again was a sixth of the server's work for a move: see `benchmarks.move_cost`.
"""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from cubebag.core.view import RECENT, View
from cubebag.service.tables.log import lines
from cubebag.service.tables.messages import Line
from cubebag.service.tables.table import Table


class Worded(NamedTuple):
    revision: int
    ply: int
    labels: list[str]
    lines: list[Line]


_latest: WeakKeyDictionary[Table, Worded] = WeakKeyDictionary()


def recent_lines(table: Table, view: View, labels: list[str]) -> list[Line]:
    """Give the lines of the last `RECENT` moves before a view of this table's game."""
    start, former = view.ply - RECENT + 1, table.details.seating.former
    if view.ply != table.started().ply:
        return lines(view, start, labels, former)
    before = _latest.get(table)
    if before and before[:3] == (table.revision - 1, view.ply - 1, labels):
        kept = [line for line in before.lines if line["ply"] >= start]
        found = kept + lines(view, view.ply, labels, former)
    else:
        found = lines(view, start, labels, former)
    _latest[table] = Worded(table.revision, view.ply, labels, found)
    return found
