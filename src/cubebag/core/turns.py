"""Go through a game a move at a time, with the views on either side of each move."""

from collections.abc import Iterator, Sequence

from cubebag.core.house_rules.rulings import HOST
from cubebag.core.state import CHANCE, State
from cubebag.core.view import View


def turns(state: State, steps: Sequence[str]) -> Iterator[tuple[View, str, View]]:
    """Take the steps, and give each move between the views before and after it."""
    before, move = state.view(), None
    for step in steps:
        state.follow(step)
        if step.startswith(HOST):
            before = state.view()
            continue
        move = move or step
        if state.turn != CHANCE:
            yield before, move, (before := state.view())
            move = None
