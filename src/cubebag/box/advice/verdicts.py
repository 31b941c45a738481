"""One move, judged by what could be seen when it was made."""

from cubebag.box.advice.hints import odds, whose
from cubebag.box.advice.options import Option, options
from cubebag.box.advice.outlook import Outlook
from cubebag.box.sight import Sight
from cubebag.box.view import BoxView, Take
from cubebag.core.advice import Verdict
from cubebag.core.cubes import face_in_words

MISSED_CUBE, GIFT, GOOD_BLOCK = "missed cube", "gift", "good block"

AS_GOOD = 0.01
"""The estimates cannot tell apart chances of winning that are closer than this."""


def judge(before: BoxView, move: str, after: BoxView) -> Verdict:
    take = after.log[-1]
    ranked = options(Sight(before))
    best, made = ranked[0], next(option for option in ranked if option.move == move)
    tag = _tag(made, best)
    if tag not in (MISSED_CUBE, GIFT) and best.value - made.value < AS_GOOD:
        best = made
    standing = tuple(Outlook(Sight(after)).now())
    return Verdict(
        ply=before.ply,
        seat=take.seat,
        move=move,
        best=best.move,
        loss=best.value - made.value,
        luck=standing[take.seat] - made.value,
        tag=tag,
        text=f"{_what_happened(before, take, made)} {_better(before, take, made, best)}".strip(),
        standing=standing,
    )


def _tag(made: Option, best: Option) -> str | None:
    if best.value > made.value:
        if best.keep == 1 and made.keep < 1:
            return MISSED_CUBE
        if made.gift and not best.gift:
            return GIFT
    return GOOD_BLOCK if made.block and best.value - made.value < AS_GOOD else None


def _what_happened(view: BoxView, take: Take, made: Option) -> str:
    name, need = view.players[take.seat].name, face_in_words(take.need)
    if made.keep == 1:
        text = f"{name} kept {need} from {made.move}"
    elif take.kept:
        chance = f", a {odds(made.keep)} chance" if made.keep else ""
        text = f"{name} found {need} hidden on {made.move}{chance}"
    elif made.keep and not made.block:
        text = f"{name} tried {made.move} for {need}, a {odds(made.keep)} chance, and missed"
    else:
        text = f"{name} took {made.move}"
    if made.block:
        text += f", blocking {whose(view, made.block)}"
    if made.gift:
        text += f". That uncovered {whose(view, made.gift)} at {made.gift.column}"
    return f"{text}."


def _better(view: BoxView, take: Take, made: Option, best: Option) -> str:
    if best is made:
        return ""
    if best.keep == 1 and made.keep < 1:
        reason = f"a sure {face_in_words(take.need)}"
    elif best.block and best.block[:2] != (made.block or ())[:2]:
        reason = f"blocking {whose(view, best.block)}"
    elif made.gift and not best.gift:
        reason = "which gives nothing away"
    elif best.opening:
        reason = f"uncovering {whose(view, best.opening)}"
    elif best.early_block:
        reason = f"taking away {whose(view, best.early_block)}"
    elif best.keep > made.keep:
        reason = f"a {odds(best.keep)} chance"
    else:
        reason = "which leaves better cubes for the turns to come"
    return f"Better was {best.move}, {reason}."
