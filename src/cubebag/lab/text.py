"""Write a report as plain text."""

from math import isfinite
from textwrap import fill

from cubebag.lab.experiment import LETTERS
from cubebag.lab.intervals import Figure
from cubebag.lab.results import Results
from cubebag.lab.rows import Group, grouped, headings, rules_in_words, sample, sides, title, written
from cubebag.lab.verdicts import on_changes

WIDTH = 80


def as_text(report: Results) -> str:
    heading = [title(report), sample(report), *rules_in_words(report)]
    ending = [fill(sentence, WIDTH, subsequent_indent="  ") for sentence in sentences(report)]
    return "\n".join([*heading, "", *_aligned(_cells(report)), "", *ending])


def sentences(report: Results) -> list[str]:
    found, every = [], sides(report)
    for verdicts in zip(*(side.verdicts for side in every), strict=True):
        if len(set(verdicts)) > 1:
            found += [f"{a}: {verdict}" for a, verdict in zip(LETTERS, verdicts, strict=False)]
        else:
            found.append({1: "", 2: "Both: "}.get(len(every), "All: ") + verdicts[0])
    against = ["Each is compared with A."] if report.sweep else []
    return [*found, *against, *on_changes(report), *report.caveats]


def _cells(report: Results) -> list[list[str]]:
    """A sweep has no room for the ends of an interval, so it gives the longer side."""
    interval = "95%" if report.sweep else "95% interval"
    lines = [["", *(cell for heading in headings(report) for cell in (heading, interval))]]
    for group, rows in grouped(report).items():
        blank = [""] * 2 * len(sides(report))
        lines.append([group, *blank])
        for row, figures in rows.items():
            cells = [cell for one in figures for cell in _figure(one, group, bool(report.sweep))]
            if group is Group.APPLIED:  # A rule's sentence is too long to share a line.
                lines += [[f"  {row.label}", *blank], ["", *cells]]
            else:
                lines.append([f"  {row.label}", *cells])
    return lines


def _figure(figure: Figure | None, group: Group, brief: bool) -> tuple[str, str]:
    if figure is None:
        return "", ""
    value, low, high = (written(number, group) for number in figure)
    if not isfinite(figure.low):
        return value, "too few games"
    reach = max(figure.high - figure.value, figure.value - figure.low)
    return (
        value,
        f"±{written(reach, group).rstrip('%')}" if brief else f"{low.rstrip('%')} to {high}",
    )


def _aligned(lines: list[list[str]]) -> list[str]:
    """Put labels to the left, and figures to the right. A group's heading may overhang."""
    widths = [max(map(len, column)) for column in zip(*filter(_has_figures, lines), strict=True)]
    return [
        "  ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        for label, *cells in lines
    ]


def _has_figures(line: list[str]) -> bool:
    return any(line[1:])
