"""Sum up a game: its course, its turning points, and each player's figures."""

from collections.abc import Sequence

from cubebag.box.coach.outlook import Outlook
from cubebag.box.coach.powers import caveat
from cubebag.box.coach.tally import Tally
from cubebag.box.coach.verdicts import GIFT, GOOD_BLOCK, MISSED_CUBE
from cubebag.box.view import BoxView
from cubebag.game_types.coaching import Review, Verdict

MOST_TURNING_POINTS = 5
NOTABLE = 0.05
"""A smaller change in the chance of winning makes no turning point."""
NOTABLE_LUCK = 0.15
"""Over a whole game, luck that moves the chance of winning by less than this was about even."""

COLUMNS = {"kept": "Kept", "missed": "Missed cubes", "gifts": "Gifts", "blocks": "Good blocks"}
NOTE = (
    "Chances are estimates for evenly matched players, from the scores, the pace of the game, the "
    "faces that showed and how many of each number were left. A missed cube was sure to be kept; "
    "a gift freed a rival's number; a good block took one away."
)
NOTE_ALONE = "Cubes within reach count for a little. A missed cube was sure to be kept."


def review(first: BoxView, last: BoxView, verdicts: Sequence[Verdict]) -> Review:
    alone = len(first.players) == 1
    columns = dict([*COLUMNS.items()][: 2 if alone else None])
    players = [_figures(seat, score, verdicts) for seat, score in enumerate(last.scores)]
    return Review(
        measure="How much of the run is done" if alone else "Chance of winning",
        higher_is_better=True,
        course=[tuple(Outlook(Tally(first)).now()), *(verdict.standing for verdict in verdicts)],
        moves=list(verdicts),
        turning_points=_turning_points(verdicts),
        luck=[_luck(seat, verdicts) for seat in range(len(players))],
        columns=columns,
        players=[{name: figures[name] for name in columns} for figures in players],
        note=f"{NOTE_ALONE if alone else NOTE} {caveat(last)}".strip(),
    )


def _turning_points(verdicts: Sequence[Verdict]) -> list[int]:
    swings = [max(verdict.loss, abs(verdict.luck)) for verdict in verdicts]
    biggest = sorted(range(len(swings)), key=lambda place: -swings[place])[:MOST_TURNING_POINTS]
    return sorted([place for place in biggest if swings[place] >= NOTABLE] or biggest[:1])


def _luck(seat: int, verdicts: Sequence[Verdict]) -> str:
    luck = sum(verdict.luck for verdict in verdicts if verdict.seat == seat)
    if abs(luck) < NOTABLE_LUCK:
        return "Luck was about even."
    return f"The hidden faces were {'kinder' if luck > 0 else 'meaner'} than usual."


def _figures(seat: int, score: int, verdicts: Sequence[Verdict]) -> dict[str, float]:
    tags = [verdict.tag for verdict in verdicts if verdict.seat == seat]
    return {
        "kept": score,
        "missed": tags.count(MISSED_CUBE),
        "gifts": tags.count(GIFT),
        "blocks": tags.count(GOOD_BLOCK),
    }
