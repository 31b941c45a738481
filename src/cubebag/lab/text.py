"""A report as plain text."""

from math import isfinite
from textwrap import fill

from cubebag.lab.experiment import LETTERS
from cubebag.lab.intervals import Figure
from cubebag.lab.results import Results
from cubebag.lab.rows import Group, grouped, rules_in_words, sample, sides, title, written
from cubebag.lab.verdicts import on_changes

WIDTH = 80


def as_text(report: Results) -> str:
    heading = [title(report), sample(report), *rules_in_words(report)]
    ending = [fill(sentence, WIDTH, subsequent_indent="  ") for sentence in sentences(report)]
    return "\n".join([*heading, "", *_aligned(_cells(report)), "", *ending])


def sentences(report: Results) -> list[str]:
    if not report.versus:
        return [*report.verdicts, *report.caveats]
    sentences = []
    for a, b in zip(report.verdicts, report.versus.verdicts, strict=True):
        sentences += [f"Both: {a}"] if a == b else [f"A: {a}", f"B: {b}"]
    return [*sentences, on_changes(report), *report.caveats]


def _cells(report: Results) -> list[list[str]]:
    letters = LETTERS if report.versus else [""]
    lines = [["", *(cell for letter in letters for cell in (letter, "95% interval"))]]
    for group, rows in grouped(report).items():
        lines.append([group, *[""] * 2 * len(sides(report))])
        for row, figures in rows.items():
            cells = (cell for figure in figures for cell in _figure(figure, group))
            lines.append([f"  {row.label}", *cells])
    return lines


def _figure(figure: Figure | None, group: Group) -> tuple[str, str]:
    if figure is None:
        return "", ""
    value, low, high = (written(number, group) for number in figure)
    return value, f"{low.rstrip('%')} to {high}" if isfinite(figure.low) else "too few games"


def _aligned(lines: list[list[str]]) -> list[str]:
    """Labels to the left, and figures to the right. A group's heading may overhang."""
    widths = [max(map(len, column)) for column in zip(*filter(_has_figures, lines), strict=True)]
    return [
        "  ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        for label, *cells in lines
    ]


def _has_figures(line: list[str]) -> bool:
    return any(line[1:])
