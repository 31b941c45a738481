"""Play again, with the winner's rule. The new table takes the same tokens."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, NotRequired

from msgspec import Meta
from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.coach.favour import favoured
from cubebag.core.errors import BadSetup
from cubebag.core.house_rules import winners_rule
from cubebag.core.house_rules.rules import Rules
from cubebag.core.setup import Setup
from cubebag.service.caller import Caller
from cubebag.service.people.devices import seat_first_person
from cubebag.service.people.ladder import rung_from
from cubebag.service.refusals import NotAllowed, NotNow
from cubebag.service.tables.details import Asking, TableDetails
from cubebag.service.tables.help_offers import far_behind
from cubebag.service.tables.ladder_games import rung_or_friendly
from cubebag.service.tables.messages import Declaration
from cubebag.service.tables.new_tables import begin_if_full, bot_name
from cubebag.service.tables.notes import Kind, News, RuleChange
from cubebag.service.tables.purpose import Friendly, Round, Rung, Versus
from cubebag.service.tables.seats import Seating
from cubebag.service.tables.series import Series
from cubebag.service.tables.table import Table
from cubebag.service.tables.versus import next_deal, score_at


class Choices(TypedDict):
    rules: dict[str, Declaration]
    cubes: list[str] | None


class NewRule(TypedDict):
    name: str
    value: Any
    remove: NotRequired[bool]


class OldRule(TypedDict):
    name: str
    value: NotRequired[Any]
    """Where rules pile up, this says which of them."""


class NextTable(TypedDict):
    id: str


def rule_choices(caller: Caller, table: Table) -> Choices:
    """List the rules that a winner could change, each narrowed to what makes a valid game."""
    table.finished()
    choices: Any = winners_rule.choices(table.game_type, table.details.chosen_setup)
    return {"rules": choices, "cubes": table.details.cubes}


async def play_again(
    caller: Caller,
    table: Table,
    rule: NewRule | None = None,
    accept: bool = False,
    clear: bool = False,
    game: str | None = None,
    without: Annotated[list[OldRule], Meta(max_length=50)] | None = None,
) -> NextTable:
    """Open the next game. Send a winner's `rule`, `accept` a winning bot's, or `clear` them all.

    The same players can go on to another `game` instead. A winner or the host can also play
    `without` some of the rules in force.
    """
    holders, details = table.known(caller.holders), table.details
    if (rule is not None) + accept + clear + (game is not None) > 1:
        raise BadSetup("Choose one of “rule”, “accept”, “clear” and “game”.")
    details.check_unsealed()
    caller.count_new_table()
    if clear:
        table.check_host(holders)
    winners = table.finished().winners
    _check_undecided(table)
    mine = [seat for seat in winners if seat in details.seating.held_by(holders)]
    if rule and not mine:
        raise NotAllowed("not_winner", "Only a winner can make the rule.")
    someone_won = any(details.seats[seat].human for seat in winners)
    needs_a_say = without or (someone_won and not accept)
    if needs_a_say and not mine and not details.seating.hosted_by(holders):
        raise NotAllowed("not_winner", "The winner or the host starts the next game.")
    if clear:
        return _begin(caller, table, {}, [News("cleared_rules")])
    if game is not None:
        if any(seat.bot and seat.holder for seat in details.seats):
            raise NotNow("own_bots", "A program has a seat here, and may know only this game.")
        return _begin(caller, table, {}, [], game=catalogue.find(game).name)

    changes = [RuleChange(old["name"], old.get("value"), removed=True) for old in without or ()]
    news = [_news_of(table, mine[0] if mine else None, change) for change in changes]
    if accept:
        if table.proposal is None:
            raise NotNow("no_proposal", "No bot has proposed a rule.")
        news.append(_news_of(table, winners[0], table.proposal))
    if rule:
        change = RuleChange(rule["name"], rule["value"], rule.get("remove", False))
        news.append(_news_of(table, mine[0], change))
    setup = before = details.chosen_setup
    for change in (line.rule for line in news if line.rule):
        before = setup  # If the last change is turned down, the others still stand.
        setup = winners_rule.with_rule(
            table.game_type, setup, change.name, change.value, change.removed
        )
    asking = await _asking(caller, table, before, setup, maker=mine[0] if mine else None)
    table = caller.service.find(table.id)  # The table may have changed, or gone, in the meantime.
    _check_undecided(table)
    return _begin(caller, table, setup.rules.changed(), news, asking)


def _check_undecided(table: Table) -> None:
    table.finished()
    if table.details.series.next:
        raise NotNow("already_decided", "The next game has already begun.")


def _news_of(table: Table, seat: int | None, change: RuleChange) -> News:
    if seat is None:
        return News("host_removed_rule", rule=change)
    kind: Kind = "removed_rule" if change.removed else "made_rule"
    return replace(table.details.done_by(seat, kind), rule=change)


async def _asking(
    caller: Caller, table: Table, before: Setup[Rules], after: Setup[Rules], maker: int | None
) -> Asking | None:
    """If a change of rules leaves them favouring someone, the other people must be asked."""
    others = tuple(n for n, seat in enumerate(table.details.seats) if seat.human and n != maker)
    if not others or after.rules.uneven == table.details.chosen_setup.rules.uneven:
        return None
    trial_type = catalogue.dealt(table.game_type.plays_as)
    favour = await caller.think(favoured, trial_type, after)
    return Asking(favour, others, before.rules.changed()) if favour else None


def _begin(
    caller: Caller,
    table: Table,
    rules: dict[str, Any],
    news: Sequence[News],
    asking: Asking | None = None,
    game: str | None = None,
) -> NextTable:
    old, service = table.details, caller.service
    new_rule = news[-1].rule if news else None
    series = Series(old.series.earlier, new_rule, table.id, behind=far_behind(table))
    series = series.after([old.seating.own_wins(table.finished().winners)], old.seats)
    details = TableDetails(
        game or old.game,
        _same_seating(table),
        rules,
        old.cubes,
        next_deal(table.game_type, old.purpose, score_at(table))
        if isinstance(old.purpose, Versus)
        else Friendly(),
        options=old.options,
        series=series,
        asking=asking,
        borrowed_names=service.store.borrowed_names.lent_by(table.stored),
    ).checked()  # The seats or a table's own cubes may not suit the usual rules.
    with service.store.transaction():
        details = _with_present_names(caller, seat_first_person(caller, details))
        for line in news:
            details = details.with_news(None, line)
        following = service.new(*begin_if_full(_against_your_rung(caller, details), service.rng))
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
        [seat] = seats
        if seat.person != seat.holder:  # A device that borrows a pupil's seat gets no more of them.
            seat = replace(seat, person=None)
        return Seating((seat,), (seat.holder or old.hosts[0],))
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
