"""Judge one move by what the choice cost, and by what chance then did. Both are in shots."""

from dataclasses import replace

from cubebag.core.cubes import faces_of
from cubebag.core.house_rules.powers import is_use
from cubebag.core.phrases import Faces, Phrase, sentences
from cubebag.core.words import listed
from cubebag.game_types.coaching import Verdict
from cubebag.golf.coach.edges import SHADE, Edges
from cubebag.golf.coach.powers import in_short
from cubebag.golf.coach.reasons import Choice
from cubebag.golf.solver.outlook import DECIMALS, fewest_shots, move_values, still_to_play
from cubebag.golf.story import result_of
from cubebag.golf.view import Deal, GolfView, Hole, Shot

SLIP = 0.2
ERRORS = {"blunder": 1.0, "mistake": 0.5, "slip": SLIP}
"""This is the least loss that earns each tag."""
NOTABLE_LUCK = 0.6


def shots_so_far(view: GolfView, seat: int) -> int:
    """Count a seat's shots. Penalties count, but handicaps and play-off holes do not."""
    holes = view.rules.holes
    under_way = view.so_far if seat == view.turn and len(view.lengths) <= holes else 0
    return sum(view.card[seat][:holes]) + under_way


def shots_to_come(view: GolfView, seat: int) -> float:
    """Give the shots that a seat needs with best play, without any play-off."""
    return still_to_play(view, seat, fewest_shots(view, seat, view.rules.holes))


def projected(view: GolfView) -> tuple[float, ...]:
    """Give each seat's total for the round, if they play the rest of it as well as can be."""
    seats = range(len(view.players))
    return tuple(shots_so_far(view, seat) + shots_to_come(view, seat) for seat in seats)


def judge(before: GolfView, move: str, after: GolfView, you: int | None = None) -> Verdict:
    seat, hole = before.turn or 0, len(before.lengths)
    events = [event for event in after.log if event.ply == after.ply]
    shot = next((event for event in events if isinstance(event, Shot)), None)
    goal = fewest_shots(before, seat)
    values = move_values(before, goal)
    best = next(iter(values))
    loss = max(0.0, round(values[move] - values[best], DECIMALS))
    done = len(after.card[seat]) == hole
    cost = (after.card[seat][-1] if done else after.so_far) - before.so_far
    # A new lead can bring an invented rule into play, and that is no luck.
    same_lead = replace(after, began=before.began)
    to_come = still_to_play(same_lead, seat, fewest_shots(same_lead, seat, goal.last))
    drawn = {type(event) for event in events} if not done or hole < goal.last else set()
    chances = _chances(bool(shot and shot.rolled), drawn)
    luck = round(cost + to_come - values[move], DECIMALS) if chances else 0.0
    luck = luck or 0.0  # This turns a negative zero into a plain one.
    won = len(after.players) > 1 and after.winners == (seat,) and not (shot and shot.after)

    better = _what_was_better(before, move, best, loss) if loss else ()
    did = "saved" if luck < 0 else "cost"
    lucky = f"{listed(chances).capitalize()} {did} {abs(luck):.1f} shots."
    return Verdict(
        ply=before.ply,
        seat=seat,
        move=move,
        best=best if loss else move,
        loss=loss,
        luck=luck,
        tag=_tag(0 if won else loss, luck),
        says=sentences(
            _what_happened(after, hole, shot, you),
            better,
            lucky if abs(luck) >= NOTABLE_LUCK else "",
        ),
        standing=projected(after),
    )


def _tag(loss: float, luck: float) -> str | None:
    for tag, least in ERRORS.items():
        if loss >= least:
            return tag
    if abs(luck) >= NOTABLE_LUCK:
        return "lucky" if luck < 0 else "unlucky"
    return None


def _what_happened(view: GolfView, hole: int, shot: Shot | None, you: int | None) -> str:
    if shot is None:
        return " ".join([f"Hole {hole}:", *view.rulings_told(you)])
    played = f"{'rolled' if shot.rolled else 'placed'} {'an' if shot.value == 8 else 'a'}"
    name, result = (
        "you" if shot.seat == you else view.players[shot.seat].name,
        result_of(view, shot),
    )
    told = f"Hole {shot.hole}: {name} needed {shot.before} and {played} {shot.value}: {result}."
    return " ".join([told, *view.rulings_told(you)])


def _what_was_better(view: GolfView, move: str, best_move: str, loss: float) -> Phrase:
    margin = f"{loss:.1f} shots" if loss >= SHADE else "a shade"
    if is_use(best_move):
        return (f"Using {in_short(view, best_move)} was {margin} better, by our estimate.",)
    if is_use(move):
        return (f"Keeping it was {margin} better, by our estimate.",)
    played, best = Choice(view, move), Choice(view, best_move)
    cube = Faces(tuple(faces_of(best.cube)), f"({best.cube})")
    odds = " on average" if played.rolled or best.rolled else ""
    why = Edges(view).between(best, played)
    return (
        f"{best.verb.capitalize()} the {best.value} ",
        cube,
        f" was {margin} better{odds}: {why}.",
    )


def _chances(rolled: bool, drawn: set[type]) -> list[str]:
    """Give all that chance decided in one move."""
    causes = {"roll": rolled, "new hand": Deal in drawn, "next hole's length": Hole in drawn}
    return [f"the {cause}" for cause, happened in causes.items() if happened]
