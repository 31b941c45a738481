"""Your record is worked out from your results alone."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import islice, takewhile
from typing import Annotated

from msgspec import Meta
from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.service.caller import Caller
from cubebag.service.people.calendar import check_has_come, streak
from cubebag.service.people.puzzles import study
from cubebag.service.people.result import START, Result
from cubebag.service.people.rungs import YourRung, your_rung
from cubebag.service.refusals import Failed, Missing

BEST_KEPT = 3
LATEST_PUZZLES = 200
FEWEST_STUDIED = 3
MOST_CALLS = 100
"""A whole history is studied in about this many calls at most.

Each call reads the whole record. So a longer history is studied in longer stretches, which keeps
the whole job linear.
"""


class Best(TypedDict):
    id: str | None
    """The id is None if the game has been deleted."""
    result: str
    when: float


class Errors(TypedDict):
    when: float
    errors: float


class Mistake(TypedDict):
    id: str
    ply: int


class GameRecord(YourRung):
    games: int
    against_others: int
    wins: int
    wins_in_a_row: int
    days_in_a_row: int
    best: list[Best]
    measure: str
    errors: list[Errors]
    """These are the errors in each studied game, oldest first. A Golf challenge's are left out."""
    puzzles: list[Mistake]
    """The latest puzzle comes first."""


class MyRecord(TypedDict):
    games: dict[str, GameRecord]
    unstudied: int


def my_record(caller: Caller, today: str, person: str | None = None) -> MyRecord:
    """Give a person's figures for each game."""
    person, store = caller.person_or_first(person), caller.service.store
    until = check_has_come(today, caller.service.clock())
    results, tables = store.results.of(person), store.tables.by_ending(person or "")
    caller.count_reading(len(results))
    return {
        "games": {game: _record_of(game, results, tables, until) for game in catalogue.GAMES},
        "unstudied": len(_unstudied(results, tables)),
    }


async def study_more(
    caller: Caller,
    today: str,
    person: str | None = None,
    most: Annotated[int, Meta(ge=1)] | None = None,
) -> MyRecord:
    """Have the coach go through the latest games that it has not yet, and give the record."""
    person, service, store = caller.person_or_first(person), caller.service, caller.service.store
    results, tables = store.results.of(person), store.tables.by_ending(person or "")
    caller.count_reading(len(results))
    stretch = max(FEWEST_STUDIED, len(results) // MOST_CALLS)
    for result in _unstudied(results, tables)[: min(stretch, most or stretch)]:
        try:
            [found] = await study(caller, service.find(tables[result.id]), [result.seat])
        except Missing:
            continue  # The game was deleted meanwhile.
        except Failed as error:
            if error.code != "unreadable_table":
                raise
            with store.transaction():
                store.tables.forget_ending(tables[result.id])
        else:
            with store.transaction():
                store.results.note_study(person or "", result.id, found)
    return my_record(caller, today, person)


def _record_of(
    game: str, results: Sequence[Result], tables: Mapping[str, str], today: date
) -> GameRecord:
    game_type = catalogue.dealt(game)
    played = [one for one in results if one.purpose != START and counts_as(one.game) == game]
    outcomes = [one.outcome for one in reversed(played) if one.outcome != "alone"]
    usual = [one for one in played if one.usual]
    best = sorted(usual, key=lambda one: game_type.rank_alone(one.score, one.moves))[:BEST_KEPT]
    puzzles = (
        Mistake(id=tables[one.id], ply=ply)
        for one in reversed(played)
        if one.study and one.id in tables
        for ply in one.study.puzzles
    )
    return {
        **your_rung(results, game),
        "games": len(played),
        "against_others": len(outcomes),
        "wins": outcomes.count("won"),
        "wins_in_a_row": len(list(takewhile(lambda outcome: outcome == "won", outcomes))),
        "days_in_a_row": streak(played, game, today),
        "best": [
            Best(
                id=tables.get(one.id),
                result=game_type.result_alone(one.score, one.moves),
                when=one.ended,
            )
            for one in best
        ],
        "measure": game_type.statistics.ERRORS,
        "errors": [
            {"when": one.ended, "errors": one.shown_study.errors}
            for one in played
            if one.shown_study
        ],
        "puzzles": list(islice(puzzles, LATEST_PUZZLES)),
    }


def counts_as(game: str) -> str:
    """A round on the scorepad counts as a round of its game."""
    return catalogue.find(game).plays_as


def _unstudied(results: Sequence[Result], tables: Mapping[str, str]) -> list[Result]:
    """List the games still to study, latest first.

    The coach needs the game, and cubes that it knows.
    """
    return [
        one
        for one in reversed(results)
        if not one.study and one.id in tables and one.game in catalogue.GAMES
    ]
