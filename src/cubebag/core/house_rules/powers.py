"""Only this module reads and writes the move that uses a power."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cubebag.core.errors import quoted
from cubebag.core.house_rules.rulebook import Ledger, Rulebook
from cubebag.core.players import Player
from cubebag.core.words import listed

VERB = "use"


class Use(NamedTuple):
    rule: int
    """This is the power's index among the invented rules, from 0. Its move counts from 1."""
    rival: int | None = None
    """This is the seat that the player has chosen, for a power that is `on anyone`."""

    def move(self, players: Sequence[Player]) -> str:
        colour = "" if self.rival is None else f" {players[self.rival].colour}"
        return f"{VERB} {self.rule + 1}{colour}"


def is_use(move: object) -> bool:
    return isinstance(move, str) and move.startswith(VERB)


def parse_use(move: str, players: Sequence[Player]) -> Use:
    """Read a move that is known to be a well-formed use of a power."""
    _, number, *colour = move.split(" ")
    rivals = (seat for seat, player in enumerate(players) if [player.colour] == colour)
    return Use(int(number) - 1, next(rivals, None))


def use_moves(
    inventions: Rulebook, indexes: Iterable[int], players: Sequence[Player], seat: int
) -> list[str]:
    """Give a seat's moves for these powers. Rivals come in seat order, from the next."""
    rivals = [*range(seat + 1, len(players)), *range(seat)]
    return [
        Use(index, rival).move(players)
        for index in indexes
        for rival in (rivals if inventions[index].chooses_rival else [None])
    ]


def why_not(move: str, inventions: Rulebook, ledger: Ledger, legal: Sequence[str]) -> str:
    """Say why a move that looks like the use of a power is not legal."""
    powers = {f"{VERB} {index + 1}": index for index in inventions.powers}
    index = powers.get(" ".join(move.split(" ")[:2]))
    if index is None:
        choices = f"Say {listed(map(quoted, powers), 'or')}." if powers else "This game has none."
        return f"{quoted(move)} names no power. {choices}"
    named = inventions[index].named
    if ways := [one for one in legal if one.split(" ")[:2] == move.split(" ")[:2]]:
        return f"To use {named}, say {listed(map(quoted, ways), 'or')}, not {quoted(move)}."
    if not inventions.left(index, ledger):
        return f"No use is left of {named}."
    if ledger.power is not None:
        return "A power has just been used, so a cube must be played before another."
    return f"It is not the moment for {named}."
