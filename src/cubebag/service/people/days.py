"""Today's Box and Today's Golf have one deal a day, which is the same on every server."""

from dataclasses import replace

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.players import DEFAULT_COLOURS
from cubebag.service.caller import Caller
from cubebag.service.people.calendar import check_has_come, own_date, streak
from cubebag.service.people.person import UNNAMED
from cubebag.service.service import SYSTEM
from cubebag.service.tables.details import TableDetails
from cubebag.service.tables.new_tables import Created, Opening, begin_if_full, open_table
from cubebag.service.tables.notes import News
from cubebag.service.tables.purpose import Day, Retry
from cubebag.service.tables.seats import Seat, Seating


class PlayedDay(TypedDict):
    game: str
    date: str
    id: str | None
    """The id is None if the game has been deleted."""
    result: str | None
    """The result is None until the game is over."""


class MyDays(TypedDict):
    days: list[PlayedDay]
    streaks: dict[str, int]


def play_day(
    caller: Caller,
    game: str,
    date: str,
    name: str | None = None,
    person: str | None = None,
    today: str | None = None,
) -> Created:
    """Open a table alone with that day's deal. The first attempt counts, so a second resumes it.

    It counts for a streak if `date` is `today`, the player's own date.
    """
    player = caller.person(person) if person is not None else next(iter(caller.people), None)
    caller, store, now = caller.for_keeping_people(), caller.service.store, caller.service.clock()
    check_has_come(date, now)
    on_time = date == str(check_has_come(own_date(now) if today is None else today, now))
    seat = Seat(
        ((player and player.name) or UNNAMED) if name is None else name, holder=caller.device
    )
    if player and (person is not None or player.answers_to(seat.name)):
        seat = seat.given_to(player.id)
    details, dealt = dealt_for(game, Day(date, on_time), seat)
    for holder in (player.id, seat.holder) if player else ():
        for attempt in store.tables.attempts(holder or ""):
            if (attempt.game, attempt.date) == (game, date):
                return {"id": attempt.id, "token": caller.token or ""}
    if any((one.game, one.day) == (game, date) for one in store.results.of_days(seat.person)):
        details = replace(details, purpose=Retry()).with_news(None, News("second_attempt"))
    return open_table(caller, details, dealt)


def my_days(caller: Caller, today: str, person: str | None = None) -> MyDays:
    """List a person's first attempt at each day, latest first, and their streaks to `today`."""
    person, store = caller.person_or_first(person), caller.service.store
    until, results = check_has_come(today, caller.service.clock()), store.results.of_days(person)
    attempts = store.tables.attempts(person or "")
    tables = {attempt.ending: attempt.id for attempt in attempts}
    days: dict[tuple[str, str], PlayedDay] = {}
    for one in results:
        said = catalogue.find(one.game).result_alone(one.score, one.moves)
        day = PlayedDay(game=one.game, date=one.day or "", id=tables.get(one.id), result=said)
        days.setdefault((day["date"], one.game), day)
    for id, game, date, *_ in attempts:
        days.setdefault((date, game), PlayedDay(game=game, date=date, id=id, result=None))
    return {
        "days": [days[key] for key in sorted(days, reverse=True)],
        "streaks": {game: streak(results, game, until) for game in catalogue.GAMES},
    }


def dealt_for(game: str, day: Day, seat: Seat) -> Opening:
    details = TableDetails(
        game,
        Seating((replace(seat, colour=DEFAULT_COLOURS[0]),), (seat.holder or "",)),
        dict(catalogue.dealt(game).shared_rules),
        purpose=day,
        deal=f"daily/{game}/{day.date}",
    )
    return begin_if_full(details, SYSTEM)
