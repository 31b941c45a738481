"""A rulebook is a game's invented rules together. It applies memory, limits and powers.

The facts of a move include the mover's `ledger`, which is all that the rules keep about them.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from cubebag.core.house_rules.inventions import SAY, Clause, Invention

Notes = tuple[str, ...]
"""These are the remembered conditions that held for one move, such as ("odd", "number 7-9")."""
FORGOTTEN: tuple[Notes, Notes] = ((), ())


class Ledger(NamedTuple):
    spent: tuple[int, ...] = ()
    """This has a rule's index once for each use that the player has spent, in ascending order."""
    memory: tuple[Notes, Notes] = FORGOTTEN
    """This is what held for the player's last move, and for the one before."""
    power: int | None = None
    """This is the index of the power that they have used, until they move or their go ends."""

    def using(self, index: int) -> "Ledger":
        return Ledger(tuple(sorted((*self.spent, index))), self.memory, index)


BLANK_LEDGER = Ledger()


class Rulebook(tuple[Invention, ...]):
    """A rule is known by its index here, from 0, since two rules may be alike."""

    def left(self, index: int, ledger: Ledger) -> int | None:
        """Count a player's uses of a rule that are left, or give None if it has no limit."""
        uses = self[index].uses
        return uses and uses - ledger.spent.count(index)

    def holds(self, index: int, facts: Any) -> Any:
        """Say whether a rule holds for a take or shot. The facts may be arrays."""
        rule = self[index]
        if rule.may:
            return rule.effect.waits and facts.ledger.power == index
        return (not rule.limit or self.left(index, facts.ledger) != 0) and rule.holds(facts)

    def applying(self, facts: Any) -> tuple[int, ...]:
        """Give the indexes of the rules that hold for a take or shot, apart from bans."""
        indexes = range(len(self))
        return tuple([n for n in indexes if n not in self.banning and self.holds(n, facts)])

    def may_apply(self, facts: Any) -> bool:
        """Say whether any rule could apply, going by what is known when the move is chosen."""
        return any(
            self.holds(index, facts) if rule.may else rule.may_hold(facts)
            for index, rule in enumerate(self)
        )

    def offers(self, index: int, facts: Any) -> Any:
        """Say whether a power can be used now. The facts are those at the start of a go."""
        rule, ledger = self[index], facts.ledger
        ready = ledger.power is None and self.left(index, ledger) != 0
        return ready and rule.holds(facts) & rule.effect.offered(facts)

    def offered(self, facts: Any) -> Iterator[int]:
        return (index for index in self.powers if self.offers(index, facts))

    def notes(self, facts: object) -> Notes:
        """Give what there is to remember of a take or shot."""
        return tuple([bare for bare, clause in self.remembered.items() if clause.matches(facts)])

    def after(self, ledger: Ledger, applied: Iterable[int], notes: Notes) -> Ledger:
        """Give a player's ledger after a take or shot, to which these rules applied."""
        if not self.keeps_ledgers:
            return ledger
        spent = (index for index in applied if self[index].limit and not self[index].may)
        older = tuple([bare for bare in ledger.memory[0] if self.remembered[bare].ago > 1])
        return Ledger(tuple(sorted((*ledger.spent, *spent))), (notes, older))

    def has(self, *names: str) -> bool:
        """Say whether any rule has one of these conditions or effects."""
        return not self._names.isdisjoint(names)

    @cached_property
    def remembered(self) -> dict[str, Clause]:
        """For each condition that follows a `last`, give the clause that looks furthest back."""
        clauses = (clause for rule in self for clause in rule.clauses if clause.ago)
        return {clause.bare: clause for clause in sorted(clauses, key=lambda one: one.ago)}

    @cached_property
    def powers(self) -> Sequence[int]:
        return [index for index, rule in enumerate(self) if rule.may]

    @cached_property
    def early(self) -> Sequence[int]:
        return [index for index, rule in enumerate(self) if rule.effect.early]

    @cached_property
    def late(self) -> Sequence[int]:
        return [index for index, rule in enumerate(self) if not rule.effect.early]

    @cached_property
    def banning(self) -> Sequence[int]:
        return [index for index, rule in enumerate(self) if rule.bans]

    @cached_property
    def limited(self) -> Sequence[int]:
        """Give the indexes of the rules that can be used up, powers included."""
        return [index for index, rule in enumerate(self) if rule.uses]

    @cached_property
    def keeps_ledgers(self) -> bool:
        return bool(self.remembered or self.limited)

    @cached_property
    def speaks(self) -> bool:
        return any(rule.effect is SAY for rule in self)

    @cached_property
    def _names(self) -> set[str]:
        conditions = {clause.word.name for rule in self for clause in rule.clauses}
        return conditions | {rule.effect.name for rule in self}


NO_RULES = Rulebook()
