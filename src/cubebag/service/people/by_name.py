"""Telling whose games were whose by their seats' names, where nothing else says.

That is so of databases and exports from before people were kept.
"""

from collections import Counter
from collections.abc import Sequence

from cubebag.core.names import look
from cubebag.service.people.person import is_unnamed

FIRST = ""
"""Stands for the device's first person, in place of a name."""


def usual_name(alone: Sequence[str]) -> str:
    """The name that a device's lone players used most, or of those the latest. It may be none."""
    names = Counter(name.strip() for name in reversed(alone) if look(name) and not is_unnamed(name))
    return next((name for name, _ in names.most_common(1)), "")


def owner_of(name: str, known: Sequence[str], alone: bool, daily: bool) -> str:
    """Which of the `known` names a seat belongs to, or `FIRST`.

    Each name at a shared screen is a person. A lone player is one of those if they bear that
    name, and otherwise the first person. A device had one attempt at each day, so its streak stays
    with its first person.
    """
    if daily or (alone and is_unnamed(name)):
        return FIRST
    return next((one for one in known if look(one) == look(name)), FIRST)
