"""Ask the other people at a table before a rule that favours someone is played."""

from collections.abc import Set
from dataclasses import replace

from cubebag.core.words import listed
from cubebag.service.caller import Caller
from cubebag.service.refusals import NotNow
from cubebag.service.tables.new_tables import begin_if_full
from cubebag.service.tables.table import Table


def answer_rule(caller: Caller, table: Table, agree: bool) -> None:
    """Agree to the winner's rule or refuse it. If any player refuses, the game is dealt again."""
    seats, details = table.seated(caller.holders), table.details
    if not details.asking or not (asked := details.to_be_asked):
        raise NotNow("not_asking", "No rule is waiting for an answer.")
    if agree:
        _agree(table, caller.holders)
        return
    refuser = next((seat for seat in asked if seat in seats), seats[0])
    series = replace(details.series, new_rule=None)
    details = replace(details, rules=details.asking.otherwise, asking=None, series=series)
    details = details.with_news(None, details.done_by(refuser, "refused_rule"))
    table.save_revision(*begin_if_full(details, caller.service.rng))


def before_a_move(table: Table, holders: Set[str]) -> None:
    """A move is its player's agreement to the rule, and must wait for everyone else's."""
    if table.details.asking:
        _agree(table, holders)
    if waiting := [table.details.labels[seat] for seat in table.details.to_be_asked]:
        raise NotNow("rule_first", f"First {listed(waiting)} must agree to the new rule.")


def _agree(table: Table, holders: Set[str]) -> None:
    details = table.details
    assert details.asking
    mine = details.seating.held_by(holders)
    waiting = tuple(seat for seat in details.to_be_asked if seat not in mine)
    asking = replace(details.asking, waiting=waiting) if waiting else None
    if asking != details.asking:
        table.save_details(replace(details, asking=asking))
