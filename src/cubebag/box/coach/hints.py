"""Rank every legal move, with the reason in a player's words."""

from cubebag.box.coach.edges import NO_GAIN, edge
from cubebag.box.coach.options import Option, Wanted, options
from cubebag.box.coach.powers import powers
from cubebag.box.coach.tally import Tally
from cubebag.box.coach.words import cuts_short, odds_in_words, whose
from cubebag.box.view import BoxView
from cubebag.core.cubes import BLANK, face_in_words
from cubebag.core.house_rules.inventions import Invention
from cubebag.game_types.coaching import Advice

LONGEST = 130
"""So many characters fit a phone. Past this, a reason drops its aside."""


def hint(view: BoxView) -> list[Advice]:
    """Rank every legal move, best first, valued by the estimated chance of winning."""
    tally = Tally(view)
    ranked = options(tally)
    uses = powers(tally, ranked[0]) if view.powers else []
    first = next((use for use in uses if use.pays and use.value >= ranked[0].value), None)
    rank = f"Better is to use {first.name} first." if first else ""
    takes = [Advice(one.move, one.value, _why(tally, one, ranked, rank)) for one in ranked]
    paying, rest = (
        [Advice(use.move, use.value, use.why) for use in uses if use.pays == pays]
        for pays in (True, False)
    )
    return sorted([*paying, *takes, *rest], key=lambda advice: -advice.value)


def _why(tally: Tally, option: Option, ranked: list[Option], rank: str) -> str:
    keep, rank = _for_you(tally, option), rank or _rank(tally, option, ranked)
    # The reason starts with what the move is for.
    lead, aside = keep, _aside(tally, option)
    if (block := option.block) and not option.spare:
        blocks = f"It blocks {whose(tally.view, block.seat, block.face, tally.mover)}."
        gamble = keep if option.keep else ""
        lead, aside = (keep, blocks) if option.sure else (blocks, aside or gamble)
    elif option is ranked[0] and _waits(tally, option) and any(o.keep for o in ranked):
        lead = "A waiting move, which keeps nothing."
    whole = " ".join(filter(None, [lead, aside, rank]))
    return whole if len(whole) <= LONGEST else f"{lead} {rank}"


def _waits(tally: Tally, option: Option) -> bool:
    return not (option.keep or tally.wins(option.move) or _reward(tally, option))


def _reward(tally: Tally, option: Option) -> Invention | None:
    """Give an invented rule that is sure to reward the move."""
    foreseen = tally.view.foreseen(option.move) if option.gain > 0 else []
    rules = (tally.view.rules.inventions[seen["rule"]] for seen in foreseen if seen["sure"])
    return next((rule for rule in rules if rule.effect.reward and not rule.may), None)


def _for_you(tally: Tally, option: Option) -> str:
    need, faces = tally.need(tally.mover), tally.view.top_faces(option.move)
    assert need is not None
    yours = f"your {face_in_words(need)}"
    if not option.sure and tally.wins(option.move):
        return "The invented rules then give you your last number."
    if option.sure:
        ending = ", and you win" if len(tally.view.players) > 1 else ", and your last"
        what = f"A wildcube counts as {yours}" if BLANK in faces else f"It shows {yours}"
        return f"{what}: a sure keep{ending if tally.wins(option.move) else ''}."
    if rule := _reward(tally, option):
        return f"{rule.says}."
    if option.keep:
        return f"A gamble: {odds_in_words(option.keep)} that it hides {yours}."
    if not tally.left(need):
        return f"No {face_in_words(need)} is left."
    if BLANK in faces:
        return "No chance: a wildcube is never kept."
    for face in faces:
        if face[0] == need[0]:
            return f"No chance of {yours}: its {face_in_words(face).replace(' ', ' is ')}."
    if tally.all_showing(need):
        return f"No chance: every {face_in_words(need)} left shows elsewhere."
    return f"No chance of {yours}: its {need[1]} is another colour."


def _aside(tally: Tally, option: Option) -> str:
    def named(wanted: Wanted) -> str:
        return whose(tally.view, wanted.seat, wanted.face, tally.mover)

    if option.block and option.spare:
        return f"It takes {named(option.block)}, but leaves another at {option.spare.column}."
    if lost := next(iter(option.cuts), option.waste):
        return f"It {cuts_short(tally.view, lost, tally.mover)}."
    if uncovered := option.gift or option.opening:
        return f"It frees {named(uncovered)} at {uncovered.column}."
    if option.early_block:
        return f"It takes away {named(option.early_block)}, needed later."
    return ""


def _rank(tally: Tally, option: Option, ranked: list[Option]) -> str:
    """Compare the best move with the next best, and every other move with the best."""
    best = ranked[0]
    if option is best and not best.sure:
        for move, rule in tally.view.bans:
            if tally.odds(tally.takeable[move], tally.need(tally.mover)) == 1:
                named = tally.view.rules.inventions[rule].named
                return f"The sure keep at {move} is banned, by {named}."
    if len(ranked) == 1:
        return "It is the only cube." if tally.view.powers else "It is the only move."
    if tally.view.settled:
        return "Nobody can advance, so any move will do."
    if not tally.can_win(tally.mover):
        return "You cannot catch the leader, whatever you take."
    # A player who passes up their likeliest cube wants to know about that one above all.
    tempting = max(ranked, key=lambda one: one.keep)
    passes_it_up = option is best and tempting is not best
    if passes_it_up and (why := edge(tally, best, tempting, you=tally.mover)):
        what = "sure keep" if tempting.sure else "gamble"
        return f"It beats the {what} at {tempting.move}, which {why.worse}."
    # If a rule sets the best move above some other, that is what a player must hear about.
    ruled_out = (
        lower for lower in ranked if lower.gain + NO_GAIN < best.gain and lower.keep >= best.keep
    )
    other = next(ruled_out, ranked[1]) if option is best else best
    better, worse = (option, other) if option is best else (other, option)
    if not (found := edge(tally, better, worse, you=tally.mover)):
        return f"{'As' if other.value == option.value else 'About as'} good as {other.move}."
    if option is not best:
        return f"Better is {best.move}, which {found.better}."
    return f"It beats {other.move}, which {found.worse}."
