"""Thinkers do the work that is too heavy to do between one table's move and another's.

A game waits for a bot's move or a hint, so those go first. Everything else, such as an estimate, a
review or a study, is thought about in the background.
"""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol, TypeVar

from cubebag.coach import reviews
from cubebag.core.game import Game
from cubebag.game_types.coaching import Review, Verdict

T = TypeVar("T")

WANTED_SECONDS = 2
"""A review pauses once nobody has asked for it for this long."""


class Think(Protocol):
    async def __call__(self, work: Callable[..., T], *arguments: object) -> T:
        """Do the work, perhaps in another process. Raise `BrokenExecutor` if that process dies."""


async def think_here(work: Callable[..., T], *arguments: object) -> T:
    return work(*arguments)


def one_at_a_time(think: Think) -> Think:
    """Let background jobs use a lone thinker in turn, so a hint waits for one job at most."""
    turn = asyncio.Lock()

    async def in_turn(work: Callable[..., T], *arguments: object) -> T:
        async with turn:
            return await think(work, *arguments)

    return in_turn


class ReviewJob:
    """A review is made in stretches, which gives progress to show, and places to pause."""

    def __init__(self, game: Game, naming: reviews.Naming, think: Think) -> None:
        self.verdicts: list[Verdict] = []
        self._asked_at = time.monotonic()
        self._asked = asyncio.Event()
        self.task = asyncio.create_task(self._work(game, naming, think))

    def ask(self) -> None:
        """Note that someone is waiting for the review, so that it goes on."""
        self._asked_at = time.monotonic()
        self._asked.set()

    @property
    def abandoned(self) -> bool:
        return time.monotonic() - self._asked_at > WANTED_SECONDS

    async def _work(self, game: Game, naming: reviews.Naming, think: Think) -> Review:
        for stretch in reviews.stretches(game):
            if self.abandoned:
                self._asked.clear()
                await self._asked.wait()
            self.verdicts += await think(reviews.judge, *stretch, naming)
        return await think(reviews.sum_up, game.at(0).view(), game.view(), self.verdicts)
