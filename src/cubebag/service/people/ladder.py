"""A person's rung on the ladder follows from their results."""

from collections.abc import Iterable

from cubebag import catalogue
from cubebag.service.people.result import START, Result

FIRST_RUNG = 3


def rung_after(yours: int, result: Result) -> int:
    """Beating your rung or a higher one puts you one above it.

    Losing to your rung or a lower one puts you down one. Nothing else moves you.
    """
    if result.rung is None:
        return yours
    if result.purpose == START:
        # The games of a person who was merged in may have led higher, and those stand.
        return result.rung if yours == result.score else max(yours, result.rung)
    if result.outcome == "won" and result.rung >= yours:
        return min(result.rung + 1, len(catalogue.find(result.game).ladder))
    if result.outcome == "lost" and result.rung <= yours:
        return max(yours - 1, 1)
    return yours


def rung_from(results: Iterable[Result], game: str) -> int:
    """Give the rung that these results lead to. They must be in the order that they ended."""
    rung = FIRST_RUNG
    for result in results:
        if result.game == game:
            rung = rung_after(rung, result)
    return rung
