"""Say in plain words which differences are real and which could be noise."""

from collections.abc import Sequence
from math import comb

from cubebag.core.words import listed
from cubebag.lab.experiment import LETTERS
from cubebag.lab.intervals import differ, rate
from cubebag.lab.results import BotReport, Results
from cubebag.lab.rows import rows, sides


def verdicts(report: Results) -> tuple[str, ...]:
    if len(report.bots) == 1:
        return ()
    return _on_bots(report), _on_going_first(report), _on_colours(report)


def changes(a: Results, b: Results) -> tuple[str, ...]:
    """Say what the second set of rules does to each figure that it changes by more than noise."""
    before, after = rows(a), rows(b)
    return tuple(
        f"{'raises' if after[row].value > before[row].value else 'lowers'} {row.phrase}"
        for row in before
        if row in after and differ(before[row], after[row])
    )


def on_changes(report: Results) -> list[str]:
    """Give a sentence for each later set of rules, against the first."""
    first, *others = sides(report)
    return [
        _on_change(letter, first, other, other.changes if report.sweep else report.changes)
        for letter, other in zip(LETTERS[1:], others, strict=False)
    ]


def _on_change(letter: str, first: Results, other: Results, found: Sequence[str]) -> str:
    if found:
        return f"{letter} {listed(found)}. Any other difference could be noise."
    if {**first.rules, "spoken": None} == {**other.rules, "spoken": None}:
        return f"A and {letter} differ only in spoken rules, so nothing was compared."
    return f"Every difference between A and {letter} could be noise."


def _on_bots(report: Results) -> str:
    leader, *others = sorted(report.bots, key=lambda bot: -bot.win_rate.value)
    behind = [bot.name for bot in others if _beats(leader, bot, report)]
    close = [bot.name for bot in others if bot.name not in behind]
    if not behind:
        return "No bot is clearly ahead: the gap could be noise."
    rest = f" Its lead over {listed(close)} could be noise." if close else ""
    return f"{leader.name} wins more often than {listed(behind)}, by more than noise.{rest}"


def _beats(leader: BotReport, other: BotReport, report: Results) -> bool:
    """Say whether the leader has clearly over half of the wins that the two have between them."""
    ours, theirs = (bot.win_rate.value * report.games for bot in (leader, other))
    return rate(ours, ours + theirs, together=comb(len(report.bots), 2)).low > 0.5


def _on_going_first(report: Results) -> str:
    fair, first = 1 / len(report.bots), report.first
    if first.allows(fair):
        return "Going first shows no clear effect: any edge could be noise."
    effect = "helps" if first.value > fair else "hurts"
    return f"Going first {effect}: it wins {first.value:.1%}, where {fair:.1%} would be fair."


def _on_colours(report: Results) -> str:
    fair = 1 / len(report.bots)
    strong = [colour for colour, wins in report.colours.items() if wins.low > fair]
    weak = [colour for colour, wins in report.colours.items() if wins.high < fair]
    if not strong and not weak:
        return "No colour stands out: the gaps between them could be noise."
    found = [
        f"{listed(colours)} {'wins' if len(colours) == 1 else 'win'} too {how}"
        for colours, how in ((strong, "often"), (weak, "seldom"))
        if colours
    ]
    return f"The colours are not equal: {'; '.join(found)}."
