"""Say how a round of Golf went for one player. It needs only the card, so a scorepad can too."""

from cubebag.core.words import count, listed
from cubebag.golf.rules.scorecard import par
from cubebag.golf.story import score_name
from cubebag.golf.view import GolfView

UNDER, PAR, BOGEY, WORSE = "🟦", "🟩", "🟨", "🟥"
MOST_HOLES_NAMED = 3
MOST_HOLES_DRAWN = 18


def kind_word(last: GolfView, seat: int) -> str:
    scores, over = last.card[seat][: last.rules.holes], _over_par(last, seat)
    if not scores:
        return "A good sport: the game ended before their first hole was done."
    rivals = [row for other, row in enumerate(last.card) if other != seat]
    won = [
        hole + 1
        for hole, score in enumerate(scores)
        if all(hole < len(row) and score < row[hole] for row in rivals)
    ]
    best = over.index(min(over))
    if len(won) > MOST_HOLES_NAMED:
        return f"Beat everyone on {len(won)} holes."
    if won:
        return f"Beat everyone on {'holes' if won[1:] else 'hole'} {listed(won)}."
    if over[best] < 0:
        return f"Made {score_name(over[best])} on hole {best + 1}."
    if over[best] == 0:
        return f"Made par on {count(over.count(0), 'hole')}."
    if len(scores) == 1:
        return "Played on to the end."
    return f"Played on to the end, and did best on hole {best + 1}."


def grid(last: GolfView) -> list[list[str]]:
    squares = [
        UNDER if over < 0 else {0: PAR, 1: BOGEY}.get(over, WORSE)
        for over in _over_par(last, 0)[:MOST_HOLES_DRAWN]
    ]
    width = 3 if len(squares) <= 9 else 6
    return [squares[start : start + width] for start in range(0, len(squares), width)]


def _over_par(last: GolfView, seat: int) -> list[int]:
    holes = zip(last.card[seat][: last.rules.holes], last.lengths, strict=False)
    return [score - par(length) for score, length in holes]
