"""Play a table's bots. A bot gets the view, and nothing else."""

import asyncio
import logging
import time
from random import Random

from cubebag import catalogue
from cubebag.core.errors import GameTooLong
from cubebag.core.view import View
from cubebag.service.refusals import Failed
from cubebag.service.tables.notes import News
from cubebag.service.tables.table import Table
from cubebag.service.thinkers import Think

log = logging.getLogger(__name__)

RETRY_SECONDS = 1


async def play_bots(table: Table, think: Think) -> None:
    """Play until it is a person's go, or the game is over."""
    while level := table.bot_due:
        revision, due = table.revision, time.monotonic() + table.details.options.pace
        move = await _think(table, level, think)
        await asyncio.sleep(due - time.monotonic())
        if table.revision != revision or table.take_back:
            continue  # A take-back or a change of seats overtook the bot.
        try:
            table.play(move)
        except Failed:
            await asyncio.sleep(RETRY_SECONDS)
        except GameTooLong:
            table.save_details(table.with_news(News("too_long")))
            return


def choose(level: str, view: View) -> str:
    return catalogue.find(view.game).level(level).make(Random()).choose(view)


async def _think(table: Table, level: str, think: Think) -> str:
    game = table.started()
    if scripted := table.wanted(game):
        return scripted[0]
    view = game.view()
    try:
        slow = table.game_type.level(level).thinks
        move = await think(choose, level, view) if slow else choose(level, view)
        if move in view.legal:
            return move
        log.error("The %s bot chose the illegal move %r, so it plays at random", level, move)
    except Exception as error:
        log.error("The %s bot failed, so it plays at random: %r", level, error)
    return Random().choice(view.legal)
