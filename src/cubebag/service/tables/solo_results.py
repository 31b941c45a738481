"""Tell what a game alone came to, beside what a bot makes of the same deal."""

from collections.abc import Sequence
from random import Random
from typing import Any

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.errors import GameTooLong
from cubebag.core.setup import Setup
from cubebag.core.state import State
from cubebag.game_types.bots import bot_title
from cubebag.service.caller import Caller
from cubebag.service.challenges.marks import SumsDone, sums_done
from cubebag.service.people.calendar import check_date, streak
from cubebag.service.people.ladder import rung_from
from cubebag.service.refusals import NotNow
from cubebag.service.tables.purpose import Day, Round, Score, Versus
from cubebag.service.tables.snapshot import day_of
from cubebag.service.tables.table import Table
from cubebag.service.tables.versus import Comparison, beaten, compared, help_in_words, score_at
from cubebag.service.thinkers import Think

YARDSTICK = "sharp"


class Rival(TypedDict):
    """This is how the player's own rung did on the same deal."""

    level: str
    name: str
    result: str
    beaten: int
    """This is 1 if the player did better, 0 for a tie, and -1 if they did worse."""


class AloneResult(TypedDict):
    result: str
    sharp: str | None
    """There is no result for `sharp` if the deal is not known, as in a game from a file."""
    rival: Rival | None
    grid: list[list[str]]
    hints: int
    helped: str
    lost: float | None
    """In a challenge, only the organiser is told the shots that were lost to mistakes."""
    sums: SumsDone | None
    """Only an entrant and their organiser are told how their sums went."""
    streak: int
    share: str
    """These few lines can be shared, since they spoil nothing."""
    may_challenge: bool
    versus: Comparison | None
    """In a challenge by link, this compares the result with the friend's."""


async def read_result(caller: Caller, table: Table) -> AloneResult:
    """Give the result of a finished game alone."""
    game, details, game_type = table.finished(), table.details, table.game_type
    table.no_sum_owed()
    if len(details.seats) > 1:
        raise NotNow("not_alone", "Only a game alone has such a result.")
    result = game_type.result_alone(game.scores[0], game.plays)
    sharp = await _played_by(caller, table, YARDSTICK)
    day, days, grid = day_of(details), _streak(caller, table), game_type.endings.grid(game.view())
    entry, holders = details.purpose if isinstance(details.purpose, Round) else None, caller.holders
    sees_lost = details.shows_mistakes_to(holders)
    sees_sums = entry and entry.sums and not holders.isdisjoint(details.seating.holders)
    lines = [
        f"cubebag {game_type.title}{f', {day}' if day else ''}",
        f"{result}, with {helped(table)}",
        *map("".join, grid),
        days > 1 and f"{days} days in a row",
    ]
    return {
        "result": result,
        "sharp": sharp and game_type.result_alone(*sharp),
        "rival": await _rival(caller, table),
        "grid": grid,
        "hints": details.helped.hints,
        "helped": helped(table),
        "lost": await lost_to_mistakes(caller.think_in_background, table) if sees_lost else None,
        "sums": sums_done(details.round.marks) if sees_sums else None,
        "streak": days,
        "share": "\n".join(line for line in lines if line),
        "may_challenge": may_challenge(table),
        "versus": compared(game_type, details.purpose, score_at(table))
        if isinstance(details.purpose, Versus)
        else None,
    }


async def _played_by(caller: Caller, table: Table, level: str) -> tuple[int, int] | None:
    game, deal = table.finished(), table.details.deal
    if deal is None:
        return None
    return await caller.think_in_background(_played, game.name, game.setup, deal, level)


async def _rival(caller: Caller, table: Table) -> Rival | None:
    """Play the deal with the rung that its player was on when they finished it."""
    game, game_type, person = table.finished(), table.game_type, table.details.seats[0].person
    if not game_type.ladder:
        return None
    results = caller.service.store.results.on_the_ladder(person) if person else []
    rung = rung_from([one for one in results if one.ended <= table.updated], game.name)
    level = list(game_type.ladder)[rung - 1]
    if not (played := await _played_by(caller, table, level)):
        return None
    return {
        "level": level,
        "name": bot_title(level),
        "result": game_type.result_alone(*played),
        "beaten": beaten(game_type, score_at(table), Score(*played)),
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
    return help_in_words(score_at(table), table.started().changes_by_hand)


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


def _played(name: str, setup: Setup[Any], key: str, level: str) -> tuple[int, int] | None:
    game_type = catalogue.dealt(name)
    game, bot = game_type.dealt(setup, key), game_type.level(level).make(Random(key))
    try:
        while not game.over:
            game.play(bot.choose(game.view()))
    except GameTooLong:
        return None
    return game.scores[0], game.plays
