"""Check who sits at a game, and in which colour."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cubebag.core.cubes import COLOURS
from cubebag.core.errors import BadSetup, quoted, unknown
from cubebag.core.numpy_values import plain
from cubebag.core.words import check_text

LONGEST_NAME = 30

# These are spread round the wheel, so that a small table's colours are easy to tell apart.
DEFAULT_COLOURS = ("blue", "orange", "purple", "green", "red", "yellow")


class Player(NamedTuple):
    name: str
    colour: str
    bot: str | None = None
    """This is only a label, such as a level. No code is ever imported by it."""

    def to_json(self) -> dict[str, str]:
        person = {"name": self.name, "colour": self.colour}
        return person if self.bot is None else {**person, "bot": self.bot}


def check_name(name: object) -> str:
    return check_text("A name", plain(name), LONGEST_NAME)


def check_colour(colour: object) -> str:
    if not isinstance(colour, str) or colour not in COLOURS:
        raise BadSetup(unknown("colour", colour, COLOURS))
    return str(colour)


def fill_colours(wanted: Sequence[object]) -> list[str]:
    """Give each player the colour that they asked for, or for None the next free default."""
    chosen = [check_colour(colour) for colour in wanted if colour is not None]
    for colour in chosen:
        if chosen.count(colour) > 1:
            raise BadSetup(f"Two players have the same colour, {colour}; each needs their own.")
    free = (colour for colour in DEFAULT_COLOURS if colour not in chosen)
    return [next(free) if colour is None else str(colour) for colour in wanted]


def check_players(players: object, seats: range, title: str) -> tuple[Player, ...]:
    """Check players who are given as a count, or as dicts like those in a record."""
    players = plain(players)
    if isinstance(players, bool) or not isinstance(players, int | list | tuple):
        raise BadSetup(f"The players must be a list, not {quoted(players)}.")
    number = players if isinstance(players, int) else len(players)
    if number not in seats:
        raise BadSetup(f"{title} seats {seats[0]} to {seats[-1]} players, not {quoted(number)}.")
    given = [{}] * players if isinstance(players, int) else players
    for seat, player in enumerate(given, 1):
        if not isinstance(player, Mapping):
            raise BadSetup(f"Player {seat} must have a name and a colour, not be {quoted(player)}.")
    labels = [plain(player.get("bot")) for player in given]
    colours = fill_colours([player.get("colour") for player in given])
    return tuple(
        Player(
            check_name(player.get("name", f"Player {seat + 1}")),
            colours[seat],
            None if labels[seat] is None else check_text("A bot's label", labels[seat], 200),
        )
        for seat, player in enumerate(given)
    )
