"""A note is a line of a table's log that is not a move. `note_words.py` puts it into words."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from cubebag.game_types.story import Seen

NOTES_KEPT = 50

Kind = Literal[
    "sat_down",
    "moved_device",
    "took_over",
    "seat_opened",
    "took_hint",
    "hints_on",
    "hints_off",
    "took_move_back",
    "took_ruling_back",
    "withdrew_take_back",
    "refused_take_back",
    "host_refused_take_back",
    "take_back_off",
    "made_rule",
    "removed_rule",
    "host_removed_rule",
    "refused_rule",
    "cleared_rules",
    "played_out",
    "too_long",
    "trying_again",
    "second_attempt",
    "unknown_bot",
    "challenge_closed",
    "new_round",
    "reacted",
    "as_written",
]

REACTIONS = {
    "hello": "😀 Hello!",
    "nice": "😎 Nice one!",
    "oops": "😅 Oops!",
    "wow": "😮 Wow!",
    "good_game": "😄 Good game!",
    "thanks": "😊 Thank you!",
}
"""These are all that players can say to each other. There is no free chat."""


@dataclass(frozen=True)
class RuleChange:
    """This is what a winner did to the house rules."""

    name: str
    value: Any
    removed: bool = False


@dataclass(frozen=True)
class UndoneRuling:
    name: str
    what: str
    """This is "up", "down" or "pass"."""
    times: int


@dataclass(frozen=True)
class Undone:
    """This is what a take-back undoes or reveals, besides the move or ruling that was asked for."""

    rulings: tuple[UndoneRuling, ...] = ()
    moves: int = 0
    seen: tuple[Seen, ...] = ()


@dataclass(frozen=True)
class News:
    """News is something that happened at a table."""

    kind: Kind
    names: tuple[str, ...] = ()
    """These are the players that it mentions, as they were labelled then."""
    seat: int | None = None
    """If the first of them did it, this is their seat, so that their own page can say "You"."""
    texts: tuple[str, ...] = ()
    """These are other things that it quotes, such as a bot's level.

    A database of version 2 kept only sentences. For those, the kind is "as_written", and these are
    the words before, between and after the names.
    """
    rule: RuleChange | None = None
    undone: Undone | None = None

    def renamed(self, swap: Callable[[str], str]) -> Self:
        undone = self.undone
        if undone:
            rulings = tuple(replace(one, name=swap(one.name)) for one in undone.rulings)
            undone = replace(undone, rulings=rulings)
        return replace(self, names=tuple(map(swap, self.names)), undone=undone)


@dataclass(frozen=True)
class Note:
    """A note is some news, with its place in the log."""

    news: News
    ply: int
    by_hand: int | None = None
    """This counts the changes by hand that came before the note. None puts it last in its ply."""

    def back_to(self, ply: int, by_hand: int) -> Self:
        """Move the note to its place in a game that has been taken back to this point."""
        before = self.by_hand and min(self.by_hand, by_hand)
        return replace(self, ply=min(self.ply, ply), by_hand=before)
