"""Play again, with the winner's rule. The new table takes the same tokens."""

from dataclasses import replace
from typing import Any, NotRequired

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.errors import BadSetup
from cubebag.core.house_rules import winners_rule
from cubebag.service.caller import Caller
from cubebag.service.people.devices import seat_first_person
from cubebag.service.people.ladder import rung_from
from cubebag.service.refusals import NotAllowed, NotNow
from cubebag.service.tables.details import TableDetails
from cubebag.service.tables.ladder_games import rung_or_friendly
from cubebag.service.tables.messages import Declaration
from cubebag.service.tables.new_tables import begin_if_full, bot_name
from cubebag.service.tables.notes import Kind, News, RuleChange
from cubebag.service.tables.purpose import Round, Rung
from cubebag.service.tables.seats import Seating
from cubebag.service.tables.series import Series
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
    """List the rules that a winner could change, each narrowed to what makes a valid game."""
    choices: Any = winners_rule.choices(table.game_type, table.finished().setup)
    return {"rules": choices, "cubes": table.details.cubes}


def play_again(
    caller: Caller,
    table: Table,
    rule: NewRule | None = None,
    accept: bool = False,
    clear: bool = False,
) -> NextTable:
    """Open the next game. Send a winner's `rule`, `accept` a winning bot's, or `clear` them all."""
    holders, details = table.known(caller.holders), table.details
    if (rule is not None) + accept + clear > 1:
        raise BadSetup("Choose one of “rule”, “accept” and “clear”.")
    table.details.check_unsealed()
    caller.count_new_table()
    if clear:
        table.check_host(holders)
    winners = table.finished().winners
    if details.series.next:
        raise NotNow("already_decided", "The next game has already begun.")
    mine = [seat for seat in winners if seat in details.seating.held_by(holders)]
    if clear:
        return _begin(caller, table, {}, News("cleared_rules"))
    if accept:
        if table.proposal is None:
            raise NotNow("no_proposal", "No bot has proposed a rule.")
        return _with_rule(caller, table, winners[0], table.proposal)
    if rule:
        if not mine:
            raise NotAllowed("not_winner", "Only a winner can make the rule.")
        change = RuleChange(rule["name"], rule["value"], rule.get("remove", False))
        return _with_rule(caller, table, mine[0], change)
    someone_won = any(details.seats[seat].human for seat in winners)
    if someone_won and not mine and not details.seating.hosted_by(holders):
        raise NotAllowed("not_winner", "The winner or the host starts the next game.")
    return _begin(caller, table, details.rules)


def _with_rule(caller: Caller, table: Table, winner: int, change: RuleChange) -> NextTable:
    setup = winners_rule.with_rule(
        table.game_type, table.setup, change.name, change.value, change.removed
    )
    kind: Kind = "removed_rule" if change.removed else "made_rule"
    news = News(kind, (table.details.labels[winner],), rule=change)
    return _begin(caller, table, setup.rules.changed(), news)


def _begin(
    caller: Caller, table: Table, rules: dict[str, Any], news: News | None = None
) -> NextTable:
    old, service = table.details, caller.service
    series = Series(old.series.earlier, news.rule if news else None, table.id)
    series = series.after([old.seating.own_wins(table.finished().winners)], old.seats)
    details = TableDetails(
        old.game, _same_seating(table), rules, old.cubes, options=old.options, series=series
    )
    details = replace(details, borrowed_names=service.store.borrowed_names.lent_by(table.stored))
    table.game_type.setup(
        details.seating.players, rules, details.cubes
    )  # A table's own cubes may not allow the usual rules.
    with service.store.transaction():
        details = _with_present_names(caller, seat_first_person(caller, details))
        details = _against_your_rung(caller, details.with_news(None, news) if news else details)
        following = service.new(*begin_if_full(details, service.rng))
        service.store.save_table(following)
        finished = table.write_revision(old.with_next(following.id), table.game)
    table.show_revision(finished)
    return {"id": service.keep(following).id}


def _same_seating(table: Table) -> Seating:
    old, seats = table.details.seating, []
    for seat in old.seats:
        # A saved game may name a bot that we do not have.
        bot = table.game_type.level_for(seat.bot) if seat.bot and not seat.holder else seat.bot
        seats.append(replace(seat, bot=bot, handover=None))
    if isinstance(table.details.purpose, Round):  # The next game is the entrant's own.
        return Seating(tuple(seats), (seats[0].holder or old.hosts[0],))
    return Seating(tuple(seats), old.hosts)


def _with_present_names(caller: Caller, details: TableDetails) -> TableDetails:
    """Update the names of the caller's own people. Other people's new names are theirs to tell."""
    names = {person.id: person.name for person in caller.people}
    for number, seat in enumerate(details.seats):
        if name := names.get(seat.person or ""):
            details = details.with_name(number, name)
    return details


def _against_your_rung(caller: Caller, details: TableDetails) -> TableDetails:
    """The next game of the ladder is against the rung that its player is on now."""
    step = rung_or_friendly(details)
    if not isinstance(step, Rung) or not (person := details.seats[step.seat].person):
        return details
    yours = rung_from(caller.service.store.results.on_the_ladder(person), details.game)
    if yours == step.rung:
        return details
    level, rival = list(catalogue.find(details.game).ladder)[yours - 1], 1 - step.seat
    bot = replace(details.seats[rival], name=bot_name(level, details.seats), bot=level)
    return details.with_seat(rival, bot)
