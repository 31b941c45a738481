"""Playing again, with the winner's rule. The new table takes the same tokens."""

from dataclasses import replace
from typing import Any, NotRequired

from typing_extensions import TypedDict

from cubebag.core import winners_rule
from cubebag.core.errors import BadSetup
from cubebag.service.opening import begin_if_full, bot_name
from cubebag.service.service import Caller
from cubebag.tables.ladder import climb, rung_of
from cubebag.tables.messages import Declaration
from cubebag.tables.refusals import NotAllowed, NotNow
from cubebag.tables.state import TableState
from cubebag.tables.table import Table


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
    holder, state = table.known(caller.holder), table.state
    if (rule is not None) + accept + clear > 1:
        raise BadSetup("Choose one of “rule”, “accept” and “clear”.")
    table.state.check_unsealed()
    caller.count_new_table()
    if clear:
        table.check_host(holder)
    winners = table.finished().winners
    if state.next:
        raise NotNow("already_decided", "The next game has already begun.")
    mine = [seat for seat in winners if seat in state.seats_of(holder)]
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
    if not mine and holder not in state.hosts and any(state.seats[seat].person for seat in winners):
        raise NotAllowed("not_winner", "The winner or the host starts the next game.")
    return _begin(caller, table, state.rules)


def _with_rule(
    caller: Caller, table: Table, winner: int, name: str, value: object, remove: bool = False
) -> NextTable:
    change = table.game_type, table.setup, name, value, remove
    rules = winners_rule.with_rule(*change).rules.changed()
    rule = winners_rule.describe_change(*change)
    news = f"{table.state.labels[winner]} {'removed' if remove else 'made'} a rule. {rule}"
    return _begin(caller, table, rules, news, rule)


def _begin(
    caller: Caller, table: Table, rules: dict[str, Any], news: str = "", rule: str | None = None
) -> NextTable:
    old, service, level_for = (
        table.state.with_names_noted(),
        caller.service,
        table.game_type.level_for,
    )
    seats = tuple(
        replace(
            seat, handover=None, bot=seat.bot and (seat.bot if seat.holder else level_for(seat.bot))
        )
        for seat in old.seats
    )
    step = climb(old)
    yours = step and rung_of(service.store, seats[step.seat].holder, old.game)
    if step and yours and yours != step.rung:
        rung = list(table.game_type.ladder)[yours - 1]
        bot = replace(seats[1 - step.seat], name=bot_name(rung, seats), bot=rung)
        seats = tuple(seat if seat.person else bot for seat in seats)
    if old.entry:  # the next game is the entrant's own
        old = replace(old, host=seats[0].holder or old.host, other_hosts=())
    policy = replace(old.policy, lesson=False, counts=False, sums=False)
    state = TableState(old.game, seats, old.host, rules, old.cubes, policy)
    winners = (*old.earlier_winners, table.finished().winners)
    state = replace(state, earlier_winners=winners, new_rule=rule, previous=table.id)
    state = replace(state, earlier_names=old.earlier_names, other_hosts=old.other_hosts)
    table.game_type.setup(state.players, rules, state.cubes)  # own cubes may not allow them
    following = service.new(
        *begin_if_full(state.with_note(0, news) if news else state, service.rng)
    )
    table.save_revision(
        replace(table.state.with_names_noted(), next=following.id), table.game, following
    )
    return {"id": service.keep(following).id}
