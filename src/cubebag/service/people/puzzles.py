"""A puzzle is a position where someone missed a move that was clearly better."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Annotated

from msgspec import Meta
from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.coach import hints
from cubebag.core.errors import BadInput
from cubebag.core.game import Game
from cubebag.core.state import State
from cubebag.core.turns import turns
from cubebag.core.view import View
from cubebag.game_types.coaching import AdviceJson
from cubebag.service.caller import Caller
from cubebag.service.people.result import Study
from cubebag.service.tables.details import StoredTable
from cubebag.service.tables.messages import Snapshot
from cubebag.service.tables.new_tables import from_game
from cubebag.service.tables.snapshot import snapshot
from cubebag.service.tables.table import Table

MOST_PUZZLES = 3
MOST_TRIED = 12
"""Only this many of a seat's worst moves are tried as puzzles."""
MOST_STUDIED = 500
"""Only this many moves of a very long game are looked at."""
SLIPSHOD = "easy"
"""This level's games have mistakes like a person's."""
FIRST_MOVE = 4
"""A bots' game is more fun to join once it has got going."""


class Puzzle(TypedDict):
    table: Snapshot
    played: str
    right: list[str]
    moves: list[AdviceJson]


class Puzzles(TypedDict):
    plies: list[int]


async def list_puzzles(caller: Caller, table: Table) -> Puzzles:
    """List where this token's seats went most clearly wrong in a finished game, worst first."""
    seats = [seat for seat in table.seated(caller.holders) if table.details.seats[seat].human]
    table.no_sum_owed()
    table.finished()
    return {"plies": [ply for one in await study(caller, table, seats) for ply in one.puzzles]}


async def read_puzzle(caller: Caller, table: Table, ply: int) -> Puzzle:
    """Give the position after `ply` moves of a finished game, with the answer."""
    table.no_sum_owed()
    if ply >= (game := table.finished()).ply:
        raise BadInput("That is the end of the game, so there is no move to find.")
    before = game.at(ply)
    return await _puzzle(caller, before, game.steps[len(before.steps)])


async def bots_puzzle(
    caller: Caller, game: str, seed: Annotated[int, Meta(ge=0, le=10**9)]
) -> Puzzle:
    """Give a puzzle from a game between bots. A seed always gives the same one."""
    name = catalogue.dealt(game).name
    found = await caller.think_in_background(_bots_mistake, name, seed)
    return await _puzzle(caller, *found)


async def study(caller: Caller, table: Table, seats: Sequence[int]) -> list[Study]:
    return await caller.think_in_background(
        _studies, *table.finished().from_the_first_move(), seats
    )


async def _puzzle(caller: Caller, game: Game, played: str) -> Puzzle:
    right, moves = await caller.think(_solved, game.view())
    details, game_here = from_game(game, "anyone", {})
    stored = StoredTable("", 0, replace(details, stack_known=False, notes=()), game_here, 0)
    shown = snapshot(Table(stored, caller.service.store, caller.service.clock, lambda *_: None))
    return {"table": shown, "played": played, "right": right, "moves": moves}


def _solved(view: View) -> tuple[list[str], list[AdviceJson]]:
    moves = hints.hint(view)["moves"]
    return _clearly_best(view) or [moves[0]["move"]], moves


def _clearly_best(view: View) -> list[str]:
    game_type = catalogue.dealt(view.game)
    return game_type.coach().clearly_best(view, game_type.coach().hint(view))


def _is_puzzle(view: View, played: str) -> bool:
    return played not in (_clearly_best(view) or [played])


def _studies(start: State, steps: Sequence[str], seats: Sequence[int]) -> list[Study]:
    game_type = catalogue.dealt(start.view().game)
    played = islice(turns(start, steps), MOST_STUDIED)
    judged = [(turn[0], game_type.coach().judge(*turn)) for turn in played if turn[0].turn in seats]

    def of(seat: int) -> Study:
        theirs = [(view, verdict) for view, verdict in judged if verdict.seat == seat]
        worst = sorted(theirs, key=lambda pair: -pair[1].loss)[:MOST_TRIED]
        # Each answer is kept once, since a chance is often missed twice running.
        plies: dict[str, int] = {}
        for view, one in worst:
            fresh = len(plies) < MOST_PUZZLES and one.best not in plies
            if fresh and one.loss and _is_puzzle(view, one.move):
                plies[one.best] = one.ply
        errors = game_type.coach().errors([one for _, one in theirs], start.setup.rules)
        return Study(round(errors, 2), tuple(plies.values()))

    return [of(seat) for seat in seats]


def _bots_mistake(name: str, seed: int) -> tuple[Game, str]:
    game_type, rng = catalogue.dealt(name), Random(seed)
    bot = game_type.level(SLIPSHOD).make(rng)
    while True:
        game = game_type.new(game_type.setup([{"name": "The bot"}, {"name": "Rival"}]), rng)
        start = rng.randrange(FIRST_MOVE, 10 * FIRST_MOVE)
        while not game.over:
            move = bot.choose(view := game.view())
            if game.ply >= start and _is_puzzle(view, move):
                return game, move
            game.play(move)
