"""Rounds of Golf in which a test plays the part of chance."""

import cubebag
from tests.box.rules.stacks import SOLID, WHEEL, seated

SPARE = "015789"
MARKER = "111111"


def cubes_in(hand):
    """A lone digit stands for a cube that has it on every face."""
    return [cube * 6 if len(cube) == 1 else cube for cube in hand.split()]


def golf_record(moves, cubes=None, colours=("red", "orange"), first=0, **rules):
    record = {"cubebag": 1, "game": "golf", "first": first, "rules": rules, "moves": moves}
    return {**record, "players": seated(*colours), "cubes": cubes}


def teed_off(*hands, roll=0, players=2, **options):
    """The state at the first shot. Hands are made up to their full size with spare cubes."""
    size, colours = options.get("hand", 10), options.pop("colours", WHEEL[:players])
    given = [cubes_in(hand) for hand in hands] + [[]] * (len(colours) - len(hands))
    deals = [" ".join(["deal", *hand, *[SPARE] * (size - len(hand))]) for hand in given]
    cubes = [*SOLID * 20, *[SPARE] * 150, *(cube for hand in given for cube in hand)]
    moves = [*deals, f"marker {MARKER}", f"hole {SOLID[roll]} {roll}"]
    return cubebag.load(golf_record(moves, cubes, colours, **options)).state()


def place(state, cubes):
    for cube in cubes_in(cubes):
        state.apply(f"place {cube}")
    return state


def shoot(state, *values):
    """Roll a spare cube for each value. A hand that runs out is followed by more spares."""
    for value in values:
        state.apply(f"roll {SPARE}")
        state.apply(str(value))
        while state.due == "deal":
            state.apply(SPARE)
    return state


def next_hole(state, roll=0):
    state.apply(SOLID[roll])
    state.apply(str(roll))
    return state


def after_holes(*holes, **options):
    """The state after holes of length 10, each given as the seats' scores. None sits one out."""
    state = teed_off(players=len(holes[0]), **options)
    for scores in holes:
        for _ in range(len(scores) - scores.count(None)):
            shoot(state, *[0] * (scores[state.turn] - 2), 5, 5)
        if not state.over:
            next_hole(state)
    return state


def can_come(state):
    return {step for step, _ in state.outcomes()}
