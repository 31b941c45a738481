"""Say how a game of Box went for one player."""

from itertools import groupby

from cubebag.box.view import BoxView
from cubebag.core.words import count

SQUARES = {1: "🟩", 3: "🟨"}
"""A number that was found within this many takes gets this square."""
SLOW, NOT_FOUND = "🟥", "⬛"
ROW, MOST_ROWS = 5, 4


def kind_word(last: BoxView, seat: int) -> str:
    keeps = [take.kept for take in last.log if take.seat == seat]
    in_a_row = max((len(list(run)) for kept, run in groupby(keeps) if kept), default=0)
    first_keeper = next((take.seat for take in last.log if take.kept), None)
    if in_a_row and last.scores[seat] + 1 == last.rules.goal:
        return "Only one number from the finish!"
    if in_a_row > 1:
        return f"Kept a cube on {in_a_row} goes in a row."
    if first_keeper == seat:
        return "First of everyone to keep a cube."
    if in_a_row:
        return f"Hunted down {count(sum(keeps), 'number')}."
    return "Kept on hunting to the very end." if keeps else "Did not even get a go. Next time!"


def grid(last: BoxView) -> list[list[str]]:
    squares, takes = [], 0
    for take in last.log:
        takes += 1
        if take.kept:
            squares.append(next((one for most, one in SQUARES.items() if takes <= most), SLOW))
            takes = 0
    squares += [NOT_FOUND] * ((last.rules.goal or 0) - last.scores[0])
    return [squares[start : start + ROW] for start in range(0, len(squares), ROW)][:MOST_ROWS]
