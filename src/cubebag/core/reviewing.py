"""Judging a game a stretch at a time, in time and memory that grow only with its length."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cubebag.core.advice import Review, Verdict
from cubebag.core.game import Game
from cubebag.core.game_type import GameType
from cubebag.core.names import Former, name_at
from cubebag.core.rulings import HOST
from cubebag.core.state import CHANCE, State
from cubebag.core.view import View

STRETCHES = 10
LONGEST_STRETCH = 50
EVENTS_KEPT = 256
"""A view copies its log, so a stretch starts with only the end of it: all, in a game of Box."""


def stretches(game: Game) -> Iterator[tuple[State, Sequence[str]]]:
    """Positions, each with the steps that lead to the next. Names wait for `with_names`."""
    players = enumerate(game.setup.players)
    game = game.with_players([player._replace(name=f"\0{seat}") for seat, player in players])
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


def judge(game_type: GameType, state: State, steps: Sequence[str]) -> list[Verdict]:
    return [game_type.coach().judge(*turn) for turn in turns(state, steps)]


def sum_up(game_type: GameType, first: View, last: View, verdicts: Sequence[Verdict]) -> Review:
    return game_type.coach().review(first, last, verdicts)


def review(game_type: GameType, game: Game, progress: Callable[[int], object]) -> Review:
    """All in this process. `progress` is told how many moves have been judged."""
    verdicts: list[Verdict] = []
    for stretch in stretches(game):
        progress(len(verdicts))
        verdicts += judge(game_type, *stretch)
    return sum_up(game_type, game.at(0).view(), game.view(), verdicts)


def with_names(
    review: Review, now: Sequence[str], former: Sequence[Former], you: int | None = None
) -> Review:
    """Name whoever had each seat at the time. The one who has the seat `you` is addressed."""

    def named(verdict: Verdict) -> Verdict:
        def name(found: re.Match[str]) -> str:
            start, seat, whose = found[1], int(found[2]), found[3]
            then = name_at(verdict.ply + 1, seat, now, former)
            if seat != you or then != now[seat]:
                return (start or "") + then + whose
            word = "your" if whose else "you"
            return word if start is None else start + word.title()

        return replace(verdict, text=re.sub(r"(^|\. )?\0(\d)('s|)", name, verdict.text))

    return replace(review, moves=[named(verdict) for verdict in review.moves])
