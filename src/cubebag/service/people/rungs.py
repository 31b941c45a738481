"""Tell someone their rung, and what a game did to it."""

from collections.abc import Sequence
from itertools import takewhile

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.service.caller import Caller
from cubebag.service.people.ladder import rung_after, rung_from
from cubebag.service.people.result import Result
from cubebag.service.refusals import NotNow
from cubebag.service.tables.ladder_games import against_a_rung, spoiled_by, uneven_rule
from cubebag.service.tables.table import Table


class YourRung(TypedDict):
    rung: int
    played: bool


class Rungs(TypedDict):
    games: dict[str, YourRung]


class RungChange(TypedDict):
    before: int
    after: int
    now: int
    """This is their rung today, since later games may have moved them."""
    says: str


def my_rungs(caller: Caller, person: str | None = None) -> Rungs:
    """Tell where a person's games of the ladder have left them."""
    results = caller.service.store.results.on_the_ladder(caller.person_or_first(person))
    caller.count_reading(len(results))
    return {"games": {game: your_rung(results, game) for game in catalogue.GAMES}}


def your_rung(results: Sequence[Result], game: str) -> YourRung:
    played = any(result.rung and result.game == game for result in results)
    return {"rung": rung_from(results, game), "played": played}


def read_step(caller: Caller, table: Table) -> RungChange:
    """Tell what a finished game against a rung did to the rung of this token's person."""
    details, step, ending = table.details, against_a_rung(table.details), table.stored.ending
    table.seated(caller.holders)
    table.finished()
    if not step or not (person := details.seats[step.seat].person):
        raise NotNow("no_step", "Only a person's game against a rung can move them on the ladder.")
    results = caller.service.store.results.on_the_ladder(person)
    top, now = len(table.game_type.ladder), rung_from(results, details.game)
    result = next((one for one in results if one.id == ending), None)
    if result is None:
        why = _why_not(table)
        says = f"This game was not for the ladder: {why}. You are on rung {now} of {top}."
        return {"before": now, "after": now, "now": now, "says": says}
    before = rung_from(takewhile(lambda one: one is not result, results), details.game)
    after = rung_after(before, result)
    since = f" You are now on rung {now}." if now != after else ""
    says = _in_words(result, before, after, f"rung {after} of {top}") + since
    return {"before": before, "after": after, "now": now, "says": says}


def _in_words(result: Result, before: int, after: int, rung: str) -> str:
    if after > before:
        return f"You climb to {rung}!"
    if after < before:
        return f"You go down to {rung}."
    if result.outcome == "tied":
        return f"A tie, so you stay on {rung}."
    if result.rung == before:  # There is no rung beyond this one.
        return (
            f"You stay at the top, on {rung}!"
            if result.outcome == "won"
            else f"You stay on {rung}."
        )
    if result.outcome == "won":
        return f"You stay on {rung}. Beating a lower rung does not move you."
    return f"You stay on {rung}. Losing to a higher rung costs nothing."


def _why_not(table: Table) -> str:
    if not table.details.purpose.leaves_results:
        return "it was a second try"
    if rule := uneven_rule(table.details):
        return f"it had {rule}"
    return spoiled_by(table.details, table.finished()) or "it was a friendly one"
