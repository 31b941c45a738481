"""Work too heavy to do between one table's move and another's."""

import asyncio
from collections.abc import Callable
from typing import Protocol, TypeVar

from cubebag import catalogue
from cubebag.core import reviewing
from cubebag.core.advice import Review, Verdict
from cubebag.core.game import Game

T = TypeVar("T")


class Think(Protocol):
    async def __call__(self, work: Callable[..., T], *arguments: object) -> T:
        """Do the work, perhaps in another process. Raises `BrokenExecutor` if that dies."""


async def think_here(work: Callable[..., T], *arguments: object) -> T:
    return work(*arguments)


class ReviewJob:
    """Made in stretches, which gives progress to show and lets other tables' bots in between."""

    def __init__(self, game: Game, think: Think) -> None:
        self.verdicts: list[Verdict] = []
        self.task = asyncio.create_task(self._work(game, think))

    async def _work(self, game: Game, think: Think) -> Review:
        game_type = catalogue.find(game.name)
        for stretch in reviewing.stretches(game):
            self.verdicts += await think(reviewing.judge, game_type, *stretch)
        return await think(
            reviewing.sum_up, game_type, game.at(0).view(), game.view(), self.verdicts
        )
