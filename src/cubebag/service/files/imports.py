"""Merge an export in: its people, then their results, then its games.

Results are only ever added, so the order of imports cannot matter. A bad part spoils no other.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta
from typing_extensions import TypedDict

from cubebag.core.errors import BadInput, quoted
from cubebag.core.words import printable
from cubebag.service.caller import Caller
from cubebag.service.files import version_1
from cubebag.service.files.arriving_games import take_in
from cubebag.service.files.arriving_people import Arrivals
from cubebag.service.files.export_format import VERSION, optional, read_person, read_result
from cubebag.service.people.person import MOST_PEOPLE

GAMES_AT_A_TIME = 10
RESULTS_AT_A_TIME = 200
"""Other tables get a turn after this many results."""

Lineup = Annotated[list[Any], Meta(max_length=6)]


class Removed(TypedDict):
    origin: str
    name: str


class Imported(TypedDict):
    token: str
    added: int
    updated: int
    known: int
    kept_both: int
    """This counts the added games that had gone one way here and another way in the file."""
    results: int
    """This counts the results that were new."""
    refused: list[str]
    removed: list[Removed]
    """These people were left out, because they had been taken off this device."""


async def import_games(
    caller: Caller,
    cubebag_games: int,
    games: Annotated[list[Any], Meta(max_length=1000)],
    people: Annotated[list[Any], Meta(max_length=MOST_PEOPLE)] | None = None,
    results: Annotated[list[Any], Meta(max_length=10_000)] | None = None,
    restore: Annotated[list[str], Meta(max_length=MOST_PEOPLE)] | None = None,
    lineups: Annotated[list[Lineup], Meta(max_length=2000)] | None = None,
) -> Imported:
    """Import an export, or a part of one that has all its people and some of its games and results.

    `restore` has the origins of any who were `removed` from this device, and should come back. A
    version 1 file that is sent in parts needs `lineups`: the names in each game's own seats.
    """
    if not 1 <= cubebag_games <= VERSION:
        raise BadInput(
            f"This file has version {quoted(cubebag_games)}. Upgrade cubebag to open it."
        )
    caller = caller.for_keeping_people()
    done = Imported(
        token=caller.token or "",
        added=0,
        updated=0,
        known=0,
        kept_both=0,
        results=0,
        refused=[],
        removed=[],
    )
    if people is None:  # Version 1 has no people or results, so both come from the games.
        listed, games = version_1.with_people(caller, games, lineups or ())
    else:
        listed = [read_person(saved) for saved in people]
    arrivals = Arrivals(caller, listed, restore or ())
    done["removed"] = [{"origin": one.origin, "name": one.name} for one in arrivals.removed]
    async for some in _in_turns(caller, results or [], RESULTS_AT_A_TIME):
        _add_results(caller, some, arrivals, done)
    async for some in _in_turns(caller, games, GAMES_AT_A_TIME):
        for saved in some:
            try:
                fate = take_in(caller, saved, arrivals, with_results=people is None)
            except BadInput as error:
                done["refused"].append(printable(str(error)))
                continue
            if fate:
                done[fate] += 1
                done["added"] += fate == "kept_both"
    with caller.service.store.transaction():
        caller.service.store.results.link_rivals([person.id for person in caller.people])
    return done


async def _in_turns(
    caller: Caller, items: Sequence[Any], each: int
) -> AsyncIterator[Sequence[Any]]:
    for start in range(0, len(items), each):
        await asyncio.sleep(0)
        caller.count_work()
        yield items[start : start + each]


def _add_results(
    caller: Caller, results: Sequence[Any], arrivals: Arrivals, done: Imported
) -> None:
    store = caller.service.store
    caller.count_new_results()
    with store.transaction():
        for saved in results:
            origin = optional(saved, "person", str, "")
            if arrivals.was_removed(origin):
                continue
            try:
                if not (person := arrivals.id_of(origin)):
                    raise BadInput("A result in the file belongs to none of its people.")
                result = read_result(saved)
            except BadInput as error:
                done["refused"].append(printable(str(error)))
                continue
            rivals = tuple(
                one._replace(
                    name="" if arrivals.was_removed(one.person) else one.name,
                    person=arrivals.id_of(one.person),
                )
                for one in result.rivals
            )
            done["results"] += store.results.add(person, replace(result, rivals=rivals))
