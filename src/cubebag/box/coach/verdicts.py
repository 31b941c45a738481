"""Judge one move by what could be seen when it was made."""

from dataclasses import replace

from cubebag.box.coach.edges import edge
from cubebag.box.coach.options import AS_GOOD, Option, Wanted, first_wanted, options
from cubebag.box.coach.outlook import Outlook
from cubebag.box.coach.powers import Power, powers
from cubebag.box.coach.tally import Tally
from cubebag.box.coach.words import odds_in_words, whose
from cubebag.box.view import BoxView, Take
from cubebag.core.cubes import face_in_words
from cubebag.core.house_rules.powers import is_use
from cubebag.game_types.coaching import Verdict

MISSED_CUBE, GIFT, GOOD_BLOCK = "missed cube", "gift", "good block"
WASTED_POWER = "wasted power"


def judge(before: BoxView, move: str, after: BoxView, you: int | None = None) -> Verdict:
    then, now = Tally(before), Tally(after)
    ranked = options(then, outlook := Outlook(then))
    uses = powers(then, ranked[0])
    if is_use(move):
        return _judge_power(then, now, move, ranked[0], uses, you)
    verdict = _judge_take(then, now, move, ranked, outlook, you)
    made = next(option.value for option in ranked if option.move == move)
    if (
        uses
        and uses[0].value - max(made + AS_GOOD, ranked[0].value) > 0
        and after.needs[verdict.seat]
    ):
        says = (f"{verdict.text} Using {uses[0].name} first was best.",)
        return replace(verdict, best=uses[0].move, loss=uses[0].value - made, says=says)
    return verdict


def _judge_power(
    then: Tally, now: Tally, move: str, take: Option, uses: list[Power], you: int | None
) -> Verdict:
    made = next(use for use in uses if use.move == move)
    best: Option | Power = uses[0] if uses[0].value > take.value else take
    sentences = now.view.rulings_told(you)
    if best.value - made.value < AS_GOOD:
        best = made
    elif isinstance(best, Option):
        sentences.append(f"Better was to keep it, and take {best.move}.")
    else:
        sentences.append(
            f"Better was {best.name}{', on another rival' * (best.name == made.name)}."
        )
    return Verdict(
        ply=then.view.ply,
        seat=then.mover,
        move=move,
        best=best.move,
        loss=best.value - made.value,
        luck=0.0,
        tag=None if best is made else WASTED_POWER,
        says=(" ".join(sentences),),
        standing=tuple(Outlook(now).now()),
    )


def _judge_take(
    then: Tally, now: Tally, move: str, ranked: list[Option], outlook: Outlook, you: int | None
) -> Verdict:
    before, after, take = then.view, now.view, now.view.log[-1]
    best, made = ranked[0], next(option for option in ranked if option.move == move)
    made = _as_it_fell(made, now)
    won = after.needs[take.seat] is None
    if won:  # However risky the winning move was, nothing was better.
        best, ranked = made, [made]
    missed = _missed(made, ranked)
    if missed and not edge(then, best, made, you):
        best = missed
    found = edge(then, best, made, you)
    tag = MISSED_CUBE if missed else _tag(made, best if found else made)
    if tag not in (MISSED_CUBE, GIFT) and best.value - made.value < AS_GOOD:
        best = made
    sentences = [_what_happened(before, take, made, you), *after.rulings_told(you)]
    if won:
        sentences.append(
            "That won the game." if len(after.players) > 1 else "That was the last number."
        )
    if not made.gift and (surprise := _surprise(then, now)):
        sentences.append(
            f"By bad luck, {_named(before, surprise, you)} came into view at {surprise.column}."
        )
    if len(before.players) == 1 and not after.over:
        next_up = first_wanted(now, list(now.takeable.values()), [take.seat])
        sentences.append(
            f"Then {_named(before, next_up, you)} was in reach, at {next_up.column}."
            if next_up
            else f"No {face_in_words(now.need(take.seat) or '')} was then in sight to take."
        )
    if missed and missed is not best:
        sentences.append(f"A sure {face_in_words(take.need)} was at {missed.move}.")
    if found and best is not made:
        sentences.append(f"Better was {best.move}, which {found.better}.")
    standing = tuple(Outlook(now).now())
    return Verdict(
        ply=before.ply,
        seat=take.seat,
        move=move,
        best=best.move,
        loss=best.value - made.value,
        luck=standing[take.seat] - outlook.expected(move),
        tag=tag,
        says=(" ".join(sentences),),
        standing=standing,
    )


def _as_it_fell(made: Option, now: Tally) -> Option:
    """Drop any gift or block that came to nothing once the move's hidden faces were seen."""
    if now.view.over:
        return made._replace(gift=None, block=None)
    if gift := made.gift:
        freed = [place for move, place in now.takeable.items() if move == gift.column]
        if first_wanted(now, freed, [gift.seat]) != gift:
            made = made._replace(gift=None)
    if made.block and now.need(made.block.seat) != made.block.face:
        made = made._replace(block=None)
    return made


def _missed(made: Option, ranked: list[Option]) -> Option | None:
    """Find a sure cube that was passed over for a worse move, which was sure of fewer numbers."""
    better = (one for one in ranked if one.value > made.value and one.advance > made.advance)
    return None if made.sure else next((option for option in better if option.sure), None)


def _tag(made: Option, best: Option) -> str | None:
    as_good = best.value - made.value < AS_GOOD
    # Uncovering a rival's cube can be a fair price for a sure one, or for a block.
    fair_price = as_good and (made.sure or _blocks(made))
    if made.gift and not best.gift and best.value > made.value and not fair_price:
        return GIFT
    return GOOD_BLOCK if _blocks(made) and as_good else None


def _blocks(option: Option) -> bool:
    return option.block is not None and option.spare is None


def _surprise(then: Tally, now: Tally) -> Wanted | None:
    """Find a takeable cube that a rival needs, which nobody could tell before the move."""
    if now.view.over:
        return None
    for rival in then.threats:
        need = now.need(rival)  # A steal may have changed what they need.
        doubtful = [
            place
            for place in now.takeable.values()
            if place not in then.view.showing or then.odds(place, need) < 1
        ]
        if found := first_wanted(now, doubtful, [rival]):
            return found
    return None


def _what_happened(view: BoxView, take: Take, made: Option, you: int | None) -> str:
    name, need = view.subject(take.seat, you), face_in_words(take.need)
    if made.sure:
        text = f"{name} kept {need} from {made.move}"
    elif take.kept:
        chance = f", a {odds_in_words(made.keep)} chance" if made.keep else ""
        text = f"{name} found {need} hidden on {made.move}{chance}"
    elif made.keep and not made.block and made.advance <= 0:
        odds = odds_in_words(made.keep)
        text = f"{name} tried {made.move} for {need}, a {odds} chance, without luck"
    else:
        text = f"{name} took {made.move}"
    if made.block:
        text += f", {'removing' if made.spare else 'blocking'} {_named(view, made.block, you)}"
    if made.gift:
        text += f". That freed {_named(view, made.gift, you)} at {made.gift.column}"
    return f"{text}."


def _named(view: BoxView, wanted: Wanted, you: int | None) -> str:
    return whose(view, wanted.seat, wanted.face, you)
