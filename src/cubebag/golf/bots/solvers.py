"""These bots use the solver. They load it, and so NumPy, only when asked to move."""

from dataclasses import replace
from random import Random

from cubebag.golf.bots.glancer import moves_noticed
from cubebag.golf.view import GolfView


class _Solving:
    def __init__(self, rng: Random) -> None:
        """Every level is handed a generator, but these have no use for one."""


class Sharp(_Solving):
    """It plays each hole as well as it can be played, with no thought for the next."""

    def choose(self, view: GolfView) -> str:
        from cubebag.golf.solver.outlook import best_move, fewest_shots

        assert view.turn is not None
        return best_move(view, fewest_shots(view, view.turn, last=len(view.lengths)))


class Hasty:
    """It chooses as `Sharp` does, among the cubes that it notices."""

    def __init__(self, rng: Random, notices: float) -> None:
        self._rng, self._notices = rng, notices

    def choose(self, view: GolfView) -> str:
        moves = moves_noticed(view, self._notices, self._rng)
        return Sharp(self._rng).choose(replace(view, legal=(*moves, *view.powers)))


class Expert(_Solving):
    """It plays for the fewest shots in the round, and near the end for the win."""

    def choose(self, view: GolfView) -> str:
        from cubebag.golf.solver.outlook import best_move
        from cubebag.golf.solver.winning import goal_to_win

        return best_move(view, goal_to_win(view))
