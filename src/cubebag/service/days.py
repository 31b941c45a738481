"""Today's Box and Today's Golf: one deal a day, the same on every server."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.errors import BadSetup, quoted
from cubebag.core.players import DEFAULT_COLOURS
from cubebag.service.opening import Created, Opening, begin_if_full, open_table
from cubebag.service.service import SYSTEM, Caller
from cubebag.tables.state import Day, Policy, Seat, TableState
from cubebag.tables.store import Listed

A_DAY = timedelta(1)
LAST_ZONE = timedelta(hours=12)
"""How long a day lasts, somewhere, after it has ended in Greenwich."""


class PlayedDay(TypedDict):
    game: str
    date: str
    id: str
    result: str | None
    """None until the game is over."""


class MyDays(TypedDict):
    days: list[PlayedDay]
    streaks: dict[str, int]


def play_day(caller: Caller, game: str, date: str, name: str = "Player 1") -> Created:
    """A table alone with that day's deal. The first attempt counts, so a second resumes it."""
    token, host = caller.new_seat()
    opening = dealt_for(game, date, Seat(name, holder=host))
    for id, row in _days_of(caller, date).items():
        if row.state.game == game:
            return {"id": id, "token": caller.token or token}
    return open_table(caller, token, opening)


def my_days(caller: Caller, today: str) -> MyDays:
    """The days that this token has played, latest first, and each game's streak up to `today`."""
    rows = _days_of(caller)
    days: list[PlayedDay] = [
        {"game": row.state.game, "date": row.state.day.date, "id": id, "result": _result(row)}
        for id, row in rows.items()
        if row.state.day
    ]
    days.sort(key=lambda day: day["date"], reverse=True)
    return {"days": days, "streaks": streaks(rows.values(), today)}


def streaks(rows: Collection[Listed], today: str) -> dict[str, int]:
    return {game: _streak(rows, game, _checked(today)) for game in catalogue.GAMES}


def dealt_for(game: str, date: str, seat: Seat) -> Opening:
    game_type, day = catalogue.playable(game), _checked(date)
    state = TableState(
        game,
        (Seat(seat.name, DEFAULT_COLOURS[0], holder=seat.holder),),
        seat.holder or "",
        dict(game_type.shared_rules),
        policy=Policy(counts=True),
        deal=f"daily/{game}/{day}",
        day=Day(date, is_on_time(date)),
    )
    return begin_if_full(state, SYSTEM)


def _streak(rows: Iterable[Listed], game: str, today: date) -> int:
    """Days in a row that were begun on the day, and finished. Today's may be still to come."""
    done = {
        row.state.day.date
        for row in rows
        if row.state.game == game and row.state.day and row.state.day.on_time and _result(row)
    }
    last = day = today if str(today) in done else today - A_DAY
    while str(day) in done:
        day -= A_DAY
    return (last - day).days


def is_on_time(day: str) -> bool:
    return day >= str((datetime.now(UTC) - LAST_ZONE).date())


def _checked(text: str) -> date:
    day = None
    with suppress(ValueError):
        day = date.fromisoformat(text) if re.fullmatch(r"[12]\d{3}-\d\d-\d\d", text) else None
    if day is None:
        raise BadSetup(f"A date is written like 2026-12-25, not {quoted(text)}.")
    if day > datetime.now(UTC).date() + A_DAY:
        raise BadSetup("That day has not come yet. If it has, check this device’s clock.")
    return day


def _days_of(caller: Caller, date: str = "*") -> dict[str, Listed]:
    return caller.service.store.played_for(Day(date, False).occasion, caller.holder or "")


def _result(row: Listed) -> str | None:
    scores, moves = row.standing["scores"], row.standing["moves"]
    if not scores or not row.standing["winners"]:
        return None
    return catalogue.find(row.state.game).result_alone(scores[0], moves)
