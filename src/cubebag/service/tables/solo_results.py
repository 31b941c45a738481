"""Tell what a game alone came to, beside what `sharp` makes of the same deal."""

from collections.abc import Sequence
from random import Random
from typing import Any

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.errors import GameTooLong
from cubebag.core.setup import Setup
from cubebag.core.state import State
from cubebag.core.words import count, listed
from cubebag.service.caller import Caller
from cubebag.service.people.calendar import check_date, streak
from cubebag.service.refusals import NotNow
from cubebag.service.tables.purpose import Day, Round
from cubebag.service.tables.snapshot import day_of
from cubebag.service.tables.table import Table
from cubebag.service.thinkers import Think

YARDSTICK = "sharp"


class AloneResult(TypedDict):
    result: str
    sharp: str | None
    """There is no result for `sharp` if the deal is not known, as in a game from a file."""
    beats_sharp: int
    """This is 1 if the player beat `sharp`, 0 for a tie, and -1 if they did worse."""
    hints: int
    helped: str
    lost: float | None
    streak: int
    share: str
    """These few lines can be shared, since they spoil nothing."""
    may_challenge: bool


async def read_result(caller: Caller, table: Table) -> AloneResult:
    """Give the result of a finished game alone."""
    game, details, game_type = table.finished(), table.details, table.game_type
    table.no_sum_owed()
    if len(details.seats) > 1:
        raise NotNow("not_alone", "Only a game alone has such a result.")
    ours = game.scores[0], game.ply
    theirs = None
    if details.deal:
        theirs = await caller.think_in_background(_played, game.name, game.setup, details.deal)
    ranks = [game_type.rank_alone(*one) for one in (ours, theirs or ours)]
    result, sharp = game_type.result_alone(*ours), theirs and game_type.result_alone(*theirs)
    day, days = day_of(details), _streak(caller, table)
    lines = [
        f"cubebag {game_type.title}{f', {day}' if day else ''}",
        f"{result}, with {helped(table)}",
        sharp and f"The {YARDSTICK} bot: {sharp}",
        days > 1 and f"{days} days in a row",
    ]
    return {
        "result": result,
        "sharp": sharp or None,
        "beats_sharp": (ranks[0] < ranks[1]) - (ranks[0] > ranks[1]),
        "hints": details.helped.hints,
        "helped": helped(table),
        "lost": await lost_to_mistakes(caller.think_in_background, table),
        "streak": days,
        "share": "\n".join(line for line in lines if line),
        "may_challenge": may_challenge(table),
    }


def _streak(caller: Caller, table: Table) -> int:
    """Count the days in a row up to this one. Only the game's own player is told."""
    day, person = table.details.purpose, table.details.seats[0].person
    if not isinstance(day, Day) or not day.on_time or person not in caller.holders:
        return 0
    return streak(
        caller.service.store.results.of_days(person), table.details.game, check_date(day.date)
    )


def helped(table: Table) -> str:
    taken = table.details.helped
    more = {"take-back": taken.taken_back, "ruling": table.started().changes_by_hand}
    hints = count(taken.hints, "hint") if taken.hints else "no hints"
    return listed([hints, *(count(times, what) for what, times in more.items() if times)])


def may_challenge(table: Table) -> bool:
    """Say whether the deal is known and free, and the result is all one person's own play, here."""
    details = table.details
    own = (
        details.seats[0].human
        and not details.seating.former
        and not table.started().changes_by_hand
    )
    return (
        bool(details.deal) and not details.purpose.sealed and own and not details.travel.in_a_file
    )


async def lost_to_mistakes(think: Think, table: Table) -> float | None:
    purpose, game = table.details.purpose, table.started()
    if not table.game_type.can.ask_sums:
        return None
    if isinstance(purpose, Round) and purpose.lost is not None:
        return purpose.lost
    return await think(_lost, game.name, *game.from_the_first_move())


def _lost(name: str, start: State, steps: Sequence[str]) -> float:
    sums = catalogue.dealt(name).sums
    assert sums
    return sums.lost_to_mistakes(start, steps)


def _played(name: str, setup: Setup[Any], key: str) -> tuple[int, int] | None:
    game_type = catalogue.dealt(name)
    game, bot = game_type.dealt(setup, key), game_type.level(YARDSTICK).make(Random(key))
    try:
        while not game.over:
            game.play(bot.choose(game.view()))
    except GameTooLong:
        return None
    return game.scores[0], game.ply
