"""Friends challenge each other by links alone. Each plays on any cubebag, served or static."""

from dataclasses import replace
from typing import Any

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.cubes import STANDARD
from cubebag.core.errors import BadInput, BadSetup
from cubebag.core.setup import Setup
from cubebag.service.caller import Caller
from cubebag.service.challenges.link_format import Link, read_link, write_link
from cubebag.service.challenges.organisers import offered
from cubebag.service.people.person import UNNAMED, check_own_name
from cubebag.service.tables.details import TableDetails
from cubebag.service.tables.messages import Term
from cubebag.service.tables.new_tables import Created, begin_if_full, open_table
from cubebag.service.tables.purpose import Score, Versus
from cubebag.service.tables.seats import Seat, Seating
from cubebag.service.tables.table import Table
from cubebag.service.tables.terms import terms_of
from cubebag.service.tables.versus import Comparison, compared, next_deal, score_at


class LinkCode(TypedDict):
    code: str


class LinkedChallenge(Comparison):
    game: str
    in_force: list[str]
    """These are the rules in words. Some of those words may be the sender's own."""
    terms: list[Term]
    """These are the same rules, as a table shows them."""
    own_cubes: bool
    table: str | None
    """This is the table where the person has met this deal already."""
    is_reply: bool
    is_own: bool
    """This says whether the person made the link themselves."""


def make_link(
    caller: Caller, table: Table, name: str | None = None, answering: str | None = None
) -> LinkCode:
    """Put your finished game alone into a link's code. It has a `name` only if you give one.

    If you played its deal before a friend's link came, give that link's code as `answering`.
    """
    details, versus = offered(caller, table.id).details, _versus_at(table)
    if answering is not None:
        if (theirs := _opened(answering)[0]).deal != details.deal:
            raise BadSetup("That link is for another deal.")
        versus = _as_received(theirs)
    return {"code": write_link(_link_from(table, versus, check_own_name(name) if name else ""))}


def look_at_link(caller: Caller, code: str, person: str | None = None) -> LinkedChallenge:
    """Tell what a link holds, with both results if both are known. This stores nothing."""
    link, setup = _opened(code)
    table = _met_at(caller, link, person)
    versus, yours = _as_received(link), _yours(link, table)
    if is_own := bool(table and _was_made_at(table, link)):
        versus, yours = Versus("", link.answers, link.tally), link.result
    return {
        **compared(catalogue.dealt(link.game), versus, yours),
        "is_own": is_own,
        "game": link.game,
        "in_force": setup.rules.in_force(["everyone"]),
        "terms": terms_of(catalogue.dealt(link.game), setup.rules, ["everyone"]),
        "own_cubes": setup.cubes != STANDARD,
        "table": table.id if table else None,
        "is_reply": link.answers is not None,
    }


def play_link(
    caller: Caller, code: str, person: str | None = None, new_deal: bool = False
) -> Created:
    """Open a table alone with a link's deal. The first attempt counts, so a second resumes it.

    With `new_deal`, the friends' series goes on with the same rules and a fresh deal.
    """
    link, setup = _opened(code)
    table, versus = _met_at(caller, link, person), _as_received(link)
    player = caller.person(person) if person is not None else next(iter(caller.people), None)
    caller = caller.for_keeping_people()
    if new_deal:
        versus = next_deal(catalogue.dealt(link.game), versus, _yours(link, table))
    elif table:
        return {"id": table.id, "token": caller.token or ""}
    seat = Seat((player and player.name) or UNNAMED, link.colour, holder=caller.device)
    details = TableDetails(
        link.game,
        Seating((seat.given_to(player.id) if player else seat,), (caller.device,)),
        setup.rules.changed(),
        link.cubes,
        versus,
    )
    details = details if new_deal else replace(details, deal=link.deal)
    return open_table(caller, *begin_if_full(details, caller.service.rng))


def _versus_at(table: Table) -> Versus:
    return table.details.purpose if isinstance(table.details.purpose, Versus) else Versus()


def _link_from(table: Table, versus: Versus, name: str) -> Link:
    setup = table.setup
    return Link(
        game=table.details.game,
        deal=table.details.deal or "",
        colour=setup.players[0].colour,
        result=score_at(table),
        rules=setup.rules.changed(),
        cubes=setup.own_cubes,
        name=name,
        answers=versus.theirs,
        tally=versus.tally,
    )


def _was_made_at(table: Table, link: Link) -> bool:
    """Say whether a link came from this very table.

    Many people play a day's deal or a round, so a matching link there is taken for a friend's tie.
    """
    if table.details.purpose.occasion or not table.started().over:
        return False
    return write_link(link) == write_link(_link_from(table, _versus_at(table), link.name))


def _opened(code: str) -> tuple[Link, Setup[Any]]:
    link = read_link(code)
    try:
        if link.name:
            check_own_name(link.name)
        players = [{"name": UNNAMED, "colour": link.colour}]
        return link, catalogue.dealt(link.game).setup(players, link.rules, link.cubes)
    except BadInput as error:
        raise BadInput(
            f"This link cannot be played here. It may need a newer cubebag. {error}"
        ) from None


def _as_received(link: Link) -> Versus:
    theirs, yours = link.tally
    return Versus(link.name, link.result, (yours, theirs))


def _met_at(caller: Caller, link: Link, person: str | None) -> Table | None:
    holder = caller.person_or_first(person) or caller.device
    found = caller.service.store.tables.with_deal(holder, link.game, link.deal)
    return caller.service.find(found) if found else None


def _yours(link: Link, table: Table | None) -> Score | None:
    """Give the receiver's result. A reply carries it, so it shows on any device."""
    return link.answers or (score_at(table) if table and table.started().over else None)
