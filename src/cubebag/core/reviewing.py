"""Judging a game a stretch at a time, in time and memory that grow only with its length."""

from collections.abc import Iterator, Sequence

from cubebag.core.advice import Review, Verdict
from cubebag.core.game import Game
from cubebag.core.game_type import GameType
from cubebag.core.state import CHANCE, State
from cubebag.core.view import View

STRETCHES = 10
LONGEST_STRETCH = 50
EVENTS_KEPT = 256
"""A view copies its log, so a stretch starts with only the end of it: all, in a game of Box."""


def stretches(game: Game) -> Iterator[tuple[State, Sequence[str]]]:
    """Positions, each with the steps that lead to the next."""
    moves = min(game.ply // STRETCHES + 1, LONGEST_STRETCH)
    opening = game.at(0)
    state, steps = opening.state(), []
    start = state.copy()
    for step in game.steps[len(opening.steps) :]:
        state.apply(step)
        steps.append(step)
        if state.turn != CHANCE and (state.ply % moves == 0 or state.ply == game.ply):
            yield start, steps
            del state.log[:-EVENTS_KEPT]
            start, steps = state.copy(), []


def turns(state: State, steps: Sequence[str]) -> Iterator[tuple[View, str, View]]:
    """Take the steps, and give each move between the views before and after it."""
    before, move = state.view(), None
    for step in steps:
        move = move or step
        state.apply(step)
        if state.turn != CHANCE:
            yield before, move, (before := state.view())
            move = None


def judge(game_type: GameType, state: State, steps: Sequence[str]) -> list[Verdict]:
    return [game_type.coach().judge(*turn) for turn in turns(state, steps)]


def sum_up(game_type: GameType, game: Game, verdicts: Sequence[Verdict]) -> Review:
    return game_type.coach().review(game.at(0).view(), game.view(), verdicts)
