"""Go through a game a move at a time, with the views on either side of each move."""

from collections.abc import Iterator, Sequence

from cubebag.core.house_rules.rulings import HOST
from cubebag.core.state import CHANCE, State
from cubebag.core.view import View


def turns(state: State, steps: Sequence[str]) -> Iterator[tuple[View, str, View]]:
    """Take the steps, and give each move between the views before and after it."""
    before, move = state.view(), None
    for step in steps:
        by_a_player = state.turn != CHANCE and not step.startswith(HOST)
        state.follow(step)
        move = step if by_a_player else move
        if state.turn != CHANCE:
            after = state.view()
            if move:
                yield before, move, after
            before, move = after, None
