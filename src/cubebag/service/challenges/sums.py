"""Ask and mark the sum that each shot sets. A wrong answer costs nothing."""

from typing_extensions import TypedDict

from cubebag.core.game import Game
from cubebag.core.house_rules.powers import is_use
from cubebag.game_types.sums import Sum
from cubebag.service.caller import Caller
from cubebag.service.challenges.arithmetic import Jump, Terms
from cubebag.service.challenges.marks import marked
from cubebag.service.refusals import NotNow
from cubebag.service.tables.table import Table


class Marked(TypedDict):
    right: bool
    working: str | None
    """This is the sum with its answer, such as "13 − 7 = 6". It is None until the last try."""
    past: bool
    """This says whether the shot went past the flag."""
    jump: Jump | None


class OwnSum(TypedDict):
    question: str
    answer: int
    working: str
    past: bool
    jump: Jump | None


def read_sum(caller: Caller, table: Table, ply: int) -> OwnSum:
    """Give the sum that a shot set, with its answer, for a player who marks their own."""
    table.no_sum_owed()
    asked = _sum_set_by(table, table.started().at(ply))
    return {
        "question": asked.question,
        "answer": asked.answer,
        "working": asked.working,
        "past": asked.past,
        "jump": Terms.read(asked.terms).jump,
    }


def answer_sum(
    caller: Caller, table: Table, answer: int, ply: int | None = None, tried: bool = False
) -> Marked:
    """Mark an answer to the open sum. With `ply`, do so only if that is still the latest shot.

    The same answer for the same `ply` is marked once, so it may be sent again after a lost reply.
    It is a second try only with `tried`, which says that the first reply arrived.
    """
    table.seated(caller.holders)
    game = table.started()
    if not table.details.purpose.asks_sums or not game.ply or ply not in (None, game.ply):
        raise _no_sum()
    marks, asked = table.details.round.marks, _sum_set_by(table, game)
    owed, right = table.details.owes_a_sum(game.ply), answer == asked.answer
    same_again = ply is not None and answer == marks.last_answer
    is_repeat = same_again and (not owed or (marks.tried and not tried))
    if not is_repeat:
        if not owed:
            raise _no_sum()
        marks = marked(marks, asked, answer, game.ply)
        table.save_details(table.details.with_round(marks=marks))
    return {
        "right": right,
        "working": None if marks.tried else asked.working,
        "past": asked.past and not marks.tried,
        "jump": Terms.read(asked.terms).jump,
    }


def _sum_set_by(table: Table, game: Game) -> Sum:
    if is_use(game.last_move):
        raise _no_sum()
    return table.sum_after(game)


def _no_sum() -> NotNow:
    return NotNow("no_sum", "No sum is waiting for an answer.")
