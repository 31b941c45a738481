"""Tell whose games were whose by their seats' names, where nothing else says.

Databases and exports from before people were kept need this. A *line-up* is the names in the seats
that one device held in one game.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from cubebag.core.names import look
from cubebag.service.people.person import is_unnamed


class Names:
    """These are the people that some line-ups imply. The oldest line-up comes first."""

    def __init__(self, lineups: Sequence[Sequence[str]], known: Iterable[str] = ()) -> None:
        """`known` has the names of those who are people already."""
        lone = [names[0] for names in lineups if len(names) == 1]
        shared = [name for names in lineups if len(names) > 1 for name in names if look(name)]
        # Of the names that were used most, the latest is counted first, and so is chosen.
        used = Counter(name for name in reversed(lone) if look(name) and not is_unnamed(name))
        self.first = ""
        """The first person's name is the lone player's usual one, which may be empty."""
        if used:
            [(self.first, _)] = used.most_common(1)
        elif shared and not lone:
            self.first = shared[0]
        self._by_look: dict[str, str] = {}
        for name in (self.first, *known, *shared):
            self._by_look.setdefault(look(name), name)
        self.everyone = list(self._by_look.values())
        """The first person comes before the rest. Each name at a shared screen is a person."""

    def owner(self, name: str, lone: bool, daily: bool) -> str | None:
        """Say which of `everyone` a seat belongs to, if any.

        A lone player is the person with that name, or else the first. A device had one attempt at
        each day, so its streak stays with its first person.
        """
        if daily or (lone and is_unnamed(name)):
            return self.first
        return self._by_look.get(look(name), self.first if lone else None)
