"""The players who use the solver. Each loads it, and so NumPy, on its first move."""

from random import Random

from cubebag.golf.view import GolfView


class Sharp:
    """Plays each hole as well as it can be played, with no thought for the next."""

    def __init__(self, chance: Random) -> None:
        pass

    def choose(self, view: GolfView) -> str:
        from cubebag.golf.solver.outlook import move_values

        return next(iter(move_values(view, last=len(view.lengths))))


class Expert:
    """Plays for the fewest shots in the round, and near the end for the win."""

    def __init__(self, chance: Random) -> None:
        pass

    def choose(self, view: GolfView) -> str:
        from cubebag.golf.solver.outlook import last_hole, move_values

        return next(iter(move_values(view, last_hole(view))))
