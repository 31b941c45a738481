"""Playing again, with the winner's rule. The new table takes the same tokens."""

from dataclasses import replace
from typing import Any, NotRequired

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core import winners_rule
from cubebag.core.errors import BadSetup
from cubebag.service.caller import Caller
from cubebag.service.people.devices import seat_first_person
from cubebag.service.people.ladder import rung_from
from cubebag.service.refusals import NotAllowed, NotNow
from cubebag.service.tables.climbing import rung_or_friendly
from cubebag.service.tables.messages import Declaration
from cubebag.service.tables.opening import begin_if_full, bot_name
from cubebag.service.tables.purpose import Round, Rung
from cubebag.service.tables.seats import Seating
from cubebag.service.tables.series import Series
from cubebag.service.tables.state import TableState
from cubebag.service.tables.table import Table


class Choices(TypedDict):
    rules: dict[str, Declaration]
    cubes: list[str] | None


class NewRule(TypedDict):
    name: str
    value: Any
    remove: NotRequired[bool]


class NextTable(TypedDict):
    id: str


def rule_choices(caller: Caller, table: Table) -> Choices:
    """The rules that a winner could change, each narrowed to what makes a valid game."""
    choices: Any = winners_rule.choices(table.game_type, table.finished().setup)
    return {"rules": choices, "cubes": table.state.cubes}


def play_again(
    caller: Caller,
    table: Table,
    rule: NewRule | None = None,
    accept: bool = False,
    clear: bool = False,
) -> NextTable:
    """With a winner's `rule`, or to `accept` a winning bot's, or to `clear` them all, or none."""
    holders, state = table.known(caller.holders), table.state
    if (rule is not None) + accept + clear > 1:
        raise BadSetup("Choose one of “rule”, “accept” and “clear”.")
    table.state.check_unsealed()
    caller.count_new_table()
    if clear:
        table.check_host(holders)
    winners = table.finished().winners
    if state.series.next:
        raise NotNow("already_decided", "The next game has already begun.")
    mine = [seat for seat in winners if seat in state.seating.held_by(holders)]
    if clear:
        return _begin(caller, table, {}, "The host cleared the house rules.")
    if accept:
        if table.proposal is None:
            raise NotNow("no_proposal", "No bot has proposed a rule.")
        return _with_rule(caller, table, winners[0], *table.proposal)
    if rule:
        if not mine:
            raise NotAllowed("not_winner", "Only a winner can make the rule.")
        return _with_rule(
            caller, table, mine[0], rule["name"], rule["value"], rule.get("remove", False)
        )
    someone_won = any(state.seats[seat].human for seat in winners)
    if someone_won and not mine and not state.seating.hosted_by(holders):
        raise NotAllowed("not_winner", "The winner or the host starts the next game.")
    return _begin(caller, table, state.rules)


def _with_rule(
    caller: Caller, table: Table, winner: int, name: str, value: object, remove: bool = False
) -> NextTable:
    change = table.game_type, table.setup, name, value, remove
    rules = winners_rule.with_rule(*change).rules.changed()
    rule = winners_rule.describe_change(*change)
    news = f"{table.state.labels[winner]} {'removed' if remove else 'made'} a rule. {rule}"
    return _begin(caller, table, rules, news, rule, remove)


def _begin(
    caller: Caller,
    table: Table,
    rules: dict[str, Any],
    news: str = "",
    rule: str | None = None,
    removed: bool = False,
) -> NextTable:
    old, service = table.state, caller.service
    series = Series(old.series.earlier, rule, table.id, rule_removed=removed)
    series = series.after([old.seating.own_wins(table.finished().winners)], old.seats)
    state = TableState(
        old.game, _same_seating(table), rules, old.cubes, options=old.options, series=series
    )
    state = replace(state, borrowed_names=service.store.borrowed_names.lent_by(table.stored))
    table.game_type.setup(state.seating.players, rules, state.cubes)  # own cubes may not allow them
    with service.store.transaction():
        state = _with_present_names(caller, seat_first_person(caller, state))
        state = _against_your_rung(caller, state.noting(None, news) if news else state)
        following = service.new(*begin_if_full(state, service.rng))
        service.store.save_table(following)
        finished = table.write_revision(old.with_next(following.id), table.game)
    table.show_revision(finished)
    return {"id": service.keep(following).id}


def _same_seating(table: Table) -> Seating:
    old, seats = table.state.seating, []
    for seat in old.seats:
        # A saved game may name a bot that we do not have.
        bot = table.game_type.level_for(seat.bot) if seat.bot and not seat.holder else seat.bot
        seats.append(replace(seat, bot=bot, handover=None))
    if isinstance(table.state.purpose, Round):  # The next game is the entrant's own.
        return Seating(tuple(seats), (seats[0].holder or old.hosts[0],))
    return Seating(tuple(seats), old.hosts)


def _with_present_names(caller: Caller, state: TableState) -> TableState:
    """Only for the caller's own people. Others' names are theirs to tell."""
    names = {person.id: person.name for person in caller.people}
    for number, seat in enumerate(state.seats):
        if name := names.get(seat.person or ""):
            state = state.with_name(number, name)
    return state


def _against_your_rung(caller: Caller, state: TableState) -> TableState:
    """The next game of the ladder is against the rung that its player is on now."""
    step = rung_or_friendly(state)
    if not isinstance(step, Rung) or not (person := state.seats[step.seat].person):
        return state
    yours = rung_from(caller.service.store.results.on_the_ladder(person), state.game)
    if yours == step.rung:
        return state
    level, rival = list(catalogue.find(state.game).ladder)[yours - 1], 1 - step.seat
    bot = replace(state.seats[rival], name=bot_name(level, state.seats), bot=level)
    return state.with_seat(rival, bot)
