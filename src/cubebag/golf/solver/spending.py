"""Value the moves of a whole round alone, with each hand solved once."""

from cubebag.golf.solver.kept import Hand, kept_hand
from cubebag.golf.solver.outlook import by_move, fewest_shots, move_values, stage_of
from cubebag.golf.view import GolfView
from cubebag.golf.ways_in import colour_of


class Spending:
    """It follows one player through a round, as they spend their cubes."""

    def __init__(self) -> None:
        self._hand: Hand | None = None

    def move_values(self, view: GolfView) -> dict[str, float]:
        """Give the same as `outlook.move_values` does for the fewest shots."""
        assert view.turn is not None
        cubes, goal, hand = view.hands[view.turn], fewest_shots(view, view.turn), self._hand
        if goal.searches:
            return move_values(view, goal)
        if not (hand and hand.goal is goal and _places(cubes, hand.cubes)):
            hand = self._hand = kept_hand(cubes, colour_of(view, view.turn), goal)
        stage = stage_of(view, view.turn, goal)
        return by_move(view, hand.losses(_places(cubes, hand.cubes), stage))


def _places(held: tuple[str, ...], dealt: tuple[str, ...]) -> tuple[int, ...]:
    """Give where each held cube lay in the hand as dealt, or nothing if any is not from it."""
    places = [-1]
    for cube in held:
        if cube not in dealt[places[-1] + 1 :]:
            return ()
        places.append(dealt.index(cube, places[-1] + 1))
    return tuple(places[1:])
