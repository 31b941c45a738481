"""Playing again, with the winner's rule. The new table takes the same tokens."""

from dataclasses import replace

from cubebag.core.winners_rule import cleared, describe_change, with_rule
from cubebag.tables.hall import Hall, new_id
from cubebag.tables.messages import proposed_rule
from cubebag.tables.opening import begin_if_full
from cubebag.tables.refusals import NotAllowed, NotNow
from cubebag.tables.state import State
from cubebag.tables.store import Draft
from cubebag.tables.table import Table


def with_winners_rule(
    hall: Hall, table: Table, holder: str | None, name: str, value: object
) -> str:
    _check_undecided(table, holder)
    winner = _winning_seat(table, holder)
    if winner is None:
        raise NotAllowed("not_winner", "Only a winner can make the rule.")
    return _with_rule(hall, table, winner, name, value)


def with_bots_rule(hall: Hall, table: Table, holder: str | None) -> str:
    _check_undecided(table, holder)
    proposal = proposed_rule(table)
    if proposal is None:
        raise NotNow("no_proposal", "No bot has proposed a rule.")
    return _with_rule(hall, table, table.finished().winners[0], *proposal)


def with_same_rules(hall: Hall, table: Table, holder: str | None) -> str:
    """A winner declines to make a rule, or the host skips the choice."""
    _check_undecided(table, holder)
    a_person_won = any(table.state.seats[seat].holder for seat in table.finished().winners)
    if a_person_won and holder != table.state.host and _winning_seat(table, holder) is None:
        raise NotAllowed("not_winner", "The winner or the host starts the next game.")
    return _begin(hall, table, table.state.rules, None)


def with_rules_cleared(hall: Hall, table: Table, holder: str | None) -> str:
    table.check_host(holder)
    _check_undecided(table, holder)
    rules = cleared(table.game_type, table.setup).rules.changed()
    return _begin(hall, table, rules, "The host cleared the house rules.")


def _check_undecided(table: Table, holder: str | None) -> None:
    table.known(holder)
    table.finished()
    if table.state.next:
        raise NotNow("already_decided", "The next game has already begun.")


def _winning_seat(table: Table, holder: str | None) -> int | None:
    mine = table.state.seats_of(holder)
    return next((seat for seat in table.finished().winners if seat in mine), None)


def _with_rule(hall: Hall, table: Table, winner: int, name: str, value: object) -> str:
    rules = with_rule(table.game_type, table.setup, name, value).rules.changed()
    rule = describe_change(table.game_type, table.setup, name, value)
    return _begin(hall, table, rules, f"{table.state.seats[winner].name} made a rule. {rule}", rule)


def _begin(
    hall: Hall, table: Table, rules: dict[str, object], news: str | None, rule: str | None = None
) -> str:
    old, game = table.state, table.finished()
    seats = tuple(
        replace(seat, handover=None, bot=seat.bot and table.game_type.level_for(seat.bot))
        for seat in old.seats
    )
    state = State(old.game, seats, old.host, rules, old.cubes, old.pace, old.hints, new_rule=rule)
    state = replace(state, earlier_winners=(*old.earlier_winners, game.winners), previous=table.id)
    following = Draft(new_id(), 0, *begin_if_full(state.with_note(0, news) if news else state))
    table.change(replace(old, next=following.id), game, following)
    return hall.keep(following).id
