"""Sum up a round, splitting each score into expectation, luck and mistakes."""

from collections.abc import Sequence

from cubebag.core.house_rules.rulebook import BLANK_LEDGER
from cubebag.core.words import count
from cubebag.game_types.coaching import Review, Verdict
from cubebag.golf.coach.powers import caveat
from cubebag.golf.coach.verdicts import SLIP, projected, shots_so_far, shots_to_come
from cubebag.golf.solver.outlook import fewest_shots
from cubebag.golf.solver.search import worth_of_powers
from cubebag.golf.view import GolfView, Hole

MOST_TURNING_POINTS = 5
COLUMNS = {"shots": "Shots", "expected": "Expected", "luck": "Luck", "mistakes": "Mistakes"}


def review(first: GolfView, last: GolfView, verdicts: Sequence[Verdict]) -> Review:
    holes = last.rules.holes
    play_off = (event.ply for event in last.log if isinstance(event, Hole) and event.hole > holes)
    played = next(play_off, last.ply)
    in_round = [verdict for verdict in verdicts if verdict.ply < played]
    players = [_split(last, seat, in_round) for seat in range(len(last.players))]
    return Review(
        measure="Projected total",
        higher_is_better=False,
        course=[projected(first), *(verdict.standing for verdict in verdicts)],
        moves=list(verdicts),
        turning_points=_turning_points(verdicts),
        luck=[_luck(figures["luck"]) for figures in players],
        columns=dict(COLUMNS),
        players=players,
        note=_note(last),
    )


def _luck(shots: float) -> str:
    if not round(shots):
        return "Luck was about even."
    return f"Luck {'saved' if shots < 0 else 'cost'} about {count(abs(round(shots)), 'shot')}."


def _split(last: GolfView, seat: int, verdicts: Sequence[Verdict]) -> dict[str, float]:
    shots = shots_so_far(last, seat)
    goal = fewest_shots(last, seat, last.rules.holes)
    before_the_deal = goal.fresh_from_tee(1) - worth_of_powers(goal, BLANK_LEDGER, 0)
    expected = before_the_deal - shots_to_come(last, seat)
    mistakes = sum((verdict.loss for verdict in verdicts if verdict.seat == seat), 0.0)
    # Luck is the rest, since deals and lengths also come between a player's own shots.
    luck = shots - expected - mistakes
    return {"shots": shots, "expected": expected, "luck": luck, "mistakes": mistakes}


def _turning_points(verdicts: Sequence[Verdict]) -> list[int]:
    """Give the worst mistakes, then the biggest luck. A round with neither still gets one."""

    def weight(place: int) -> tuple[float, float]:
        verdict = verdicts[place]
        return (verdict.loss if verdict.loss >= SLIP else 0, abs(verdict.luck))

    ranked = sorted(range(len(verdicts)), key=weight, reverse=True)[:MOST_TURNING_POINTS]
    return sorted([place for place in ranked if verdicts[place].tag] or ranked[:1])


def _note(last: GolfView) -> str:
    rules = last.rules
    sentences = [
        "Expected, luck and mistakes add up to the shots.",
        "Expected is what best play averages, before any cube is drawn.",
        "Luck is the deals, lengths and rolls: below zero, it saved shots.",
        "Values are exact on the last hole when no new hand can matter, and otherwise estimates.",
    ]
    if not last.over:
        sentences.append("The game is not over, so expected leaves out the shots still to come.")
    if rules.invented:
        sentences.append("Whatever the estimates miss of the invented rules is counted with luck.")
    if estimates := caveat(last):
        sentences.append(estimates)
    if any(rules.handicaps):
        sentences.append("Handicaps are not taken off here.")
    if rules.match:
        sentences.append("Each move is judged by shots, not by holes won.")
    if len(last.lengths) > rules.holes:
        sentences.append("Play-off shots are judged, but are not in the totals.")
    return " ".join(sentences)
