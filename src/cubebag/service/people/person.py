"""A person is someone whose results are kept. They have no password: their devices prove them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from cubebag.core.errors import BadSetup, unknown
from cubebag.core.names import alike, look
from cubebag.core.players import check_name
from cubebag.game_types.help import Help
from cubebag.service.tokens import short_hash

PICTURES = ("cat", "bear", "frog", "rabbit", "owl", "fox", "panda", "pig")
MOST_PEOPLE = 200
"""One device can hold this many people."""
MOST_AIDS = 20
UNNAMED = "Player 1"
"""A seat is called this when its player has no name."""
ERASED = "Someone"
"""A seat is called this once its player has been erased."""


@dataclass(frozen=True)
class Person:
    id: str
    origins: frozenset[str]
    """Files know a person by an origin. They have several once twins have been merged."""
    name: str = ""
    """The name is empty until they choose one."""
    picture: str = PICTURES[0]
    aids: Mapping[str, bool] = field(default_factory=dict)
    """These are the page's aids that they have switched on or off, such as "box-mark"."""
    changed: float = 0
    """This is when their name, picture, aids or help last changed."""
    help: Help = "none"

    @property
    def origin(self) -> str:
        """Give the origin by which a file's games and results refer to this person."""
        return min(self.origins)

    def is_called(self, name: str) -> bool:
        return bool(self.name) and alike(self.name, name)

    def answers_to(self, name: str) -> bool:
        """Say whether a seat with this name could be theirs."""
        return not self.name or is_unnamed(name) or self.is_called(name)

    def joined_with(self, twin: Self) -> Self:
        """Make one person with both origins.

        A name beats none, and then the later change stands.
        """
        latest = max(
            self, twin, key=lambda one: (bool(one.name), one.changed, one.name, one.picture)
        )
        return replace(
            self,
            origins=self.origins | twin.origins,
            name=latest.name,
            picture=latest.picture,
            aids={**twin.aids, **self.aids, **latest.aids},
            changed=latest.changed,
            help=latest.help,
        )


def is_unnamed(name: str) -> bool:
    """Say whether a seat has only the name that set-up gives when none is typed."""
    return re.fullmatch(r"Player [1-6]", name) is not None


def check_own_name(name: object) -> str:
    checked = check_name(name)
    if not look(checked):
        raise BadSetup("A name needs a letter that can be seen.")
    return checked.strip()


def check_picture(picture: object) -> str:
    if not isinstance(picture, str) or picture not in PICTURES:
        raise BadSetup(unknown("picture", picture, PICTURES))
    return picture


def check_aids(aids: Mapping[str, bool]) -> dict[str, bool]:
    named = all(
        re.fullmatch("[a-z-]{1,30}", name) and type(on) is bool for name, on in aids.items()
    )
    if not named or len(aids) > MOST_AIDS:
        raise BadSetup(
            f"The aids are up to {MOST_AIDS} names, such as box-mark, each true or false."
        )
    return dict(aids)


def spare_picture(others: Iterable[Person]) -> str:
    """Give the first of the pictures that the others use least."""
    return min(PICTURES, key=[one.picture for one in others].count)


def origin_of_name(device: str, name: str) -> str:
    """Give the origin that a device gives someone whom a file knows only by name."""
    return short_hash(device, look(name))
