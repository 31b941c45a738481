"""Judge a game a stretch at a time, in time and memory that grow only with its length."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cubebag import catalogue
from cubebag.core.game import Game
from cubebag.core.names import Former, name_at
from cubebag.core.state import CHANCE, State
from cubebag.core.turns import turns
from cubebag.core.view import View
from cubebag.game_types.coaching import Review, Verdict

STRETCHES = 10
LONGEST_STRETCH = 50
EVENTS_KEPT = 256
"""Each view copies the log, so a stretch keeps only its end. No game of Box is longer."""


class Naming(NamedTuple):
    """This says how a review speaks of the players."""

    labels: tuple[str, ...]
    former: tuple[Former, ...] = ()
    you: int | None = None
    """This is the seat whose present player is addressed, and not named."""

    def at(self, ply: int) -> tuple[list[str], int | None]:
        """Give who had each seat at a move, where the first is 1, and which of them is "you"."""
        names = [name_at(ply, seat, self.labels, self.former) for seat in range(len(self.labels))]
        present = [seat for seat, name in enumerate(names) if name == self.labels[seat]]
        return names, self.you if self.you in present else None


def stretches(game: Game) -> Iterator[tuple[State, Sequence[str]]]:
    """Cut a game up. Each stretch is a position, and the steps that lead to the next one."""
    moves = min(game.ply // STRETCHES + 1, LONGEST_STRETCH)
    state, every_step = game.from_the_first_move()
    start, steps = state.copy(), []
    for step in every_step:
        state.follow(step)
        steps.append(step)
        if state.turn != CHANCE and (state.ply % moves == 0 or state.ply == game.ply):
            yield start, steps
            del state.log[:-EVENTS_KEPT]
            state.rulings = state.rulings[-EVENTS_KEPT:]
            start, steps = state.copy(), []


def judge(state: State, steps: Sequence[str], naming: Naming) -> list[Verdict]:
    verdicts = []
    for before, move, after in turns(state, steps):
        coach, (names, you) = catalogue.dealt(before.game).coach(), naming.at(after.ply)
        verdicts.append(coach.judge(before.with_names(names), move, after.with_names(names), you))
    return verdicts


def sum_up(first: View, last: View, verdicts: Sequence[Verdict]) -> Review:
    return catalogue.dealt(first.game).coach().review(first, last, verdicts)


def review(game: Game, former: Sequence[Former], progress: Callable[[int], object]) -> Review:
    """Review a whole game in this process. `progress` is told how many moves have been judged."""
    catalogue.dealt(game.name)  # A game with no coach is refused before any progress is shown.
    naming, verdicts = Naming(game.view().labels, tuple(former)), list[Verdict]()
    for stretch in stretches(game):
        progress(len(verdicts))
        verdicts += judge(*stretch, naming)
    return sum_up(game.at(0).view(), game.view(), verdicts)
