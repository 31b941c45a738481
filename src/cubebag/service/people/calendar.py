"""Work out dates, and streaks of daily games."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from cubebag.core.errors import BadSetup, quoted
from cubebag.service.people.result import Result

A_DAY = timedelta(1)
LAST_ZONE = timedelta(hours=12)
"""A day lasts this long, somewhere, after it has ended in Greenwich."""


def streak(results: Iterable[Result], game: str, today: date) -> int:
    """Count the days in a row that were begun on the day, and finished. Today's may be to come."""
    done = {result.day for result in results if result.game == game and result.on_time}
    last = day = today if str(today) in done else today - A_DAY
    while str(day) in done:
        day -= A_DAY
    return (last - day).days


def check_date(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"[12]\d{3}-\d\d-\d\d", text, re.ASCII):
            return date.fromisoformat(text)
    raise BadSetup(f"A date is written like 2026-12-25, not {quoted(text)}.")


def check_has_come(text: str, now: float) -> date:
    """Refuse a day that has not begun anywhere. Tomorrow in Greenwich is today somewhere."""
    if (day := check_date(text)) > datetime.fromtimestamp(now, UTC).date() + A_DAY:
        raise BadSetup("That day has not come yet. If it has, check this device’s clock.")
    return day


def is_still_somewhere(day: str, now: float) -> bool:
    return day >= str((datetime.fromtimestamp(now, UTC) - LAST_ZONE).date())


def own_date(now: float) -> str:
    """Give the date by this computer's calendar."""
    return str(date.fromtimestamp(now))
