"""Draw a report as one figure: dots with their intervals, and the verdicts beside them."""

from math import isfinite
from pathlib import Path
from textwrap import fill
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Page
from matplotlib.figure import SubFigure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from cubebag.lab.files import writing
from cubebag.lab.intervals import Figure
from cubebag.lab.results import Results
from cubebag.lab.rows import Group, Row, grouped, rules_in_words, sample, sides, title, written
from cubebag.lab.text import sentences

INK, FAINT, GRID, PAPER = "#22252a", "#646a73", "#e6e3dc", "#fcfbf7"
INKS = ("#23578c", "#c8551b", "#2b7a4b", "#7a3f9d", "#8a6d00", "#b02a5b", "#147a85", "#444a52")
SIDE_STYLES = tuple(zip(INKS, "oDs^vPX*", strict=True))
SWATCHES = {
    "Red": "#d23b32",
    "Orange": "#ee8422",
    "Yellow": "#e9bd1f",
    "Green": "#35944a",
    "Blue": "#2f6fcb",
    "Purple": "#8448ad",
}
STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # A dollar sign in a user's words must not start a formula.
    "text.color": INK,
    "font.size": 10.5,
    "figure.facecolor": PAPER,
    "axes.facecolor": PAPER,
    "figure.constrained_layout.w_pad": 0.2,
    "figure.constrained_layout.h_pad": 0.1,
    "axes.axisbelow": True,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "axes.titlesize": 11.5,
    "xtick.labelcolor": FAINT,
    "xtick.labelsize": 9,
}
COLUMNS = ((Group.WINS, Group.SCORES, Group.LENGTH), (Group.PLACES, Group.ENDINGS, Group.APPLIED))

# These sizes are in inches.
WIDTH, ROW, PANEL, LINE = 11.0, 0.32, 0.9, 0.22
LETTERS_A_LINE = 125

Rows = dict[Row, list[Figure | None]]


def save(report: Results, path: Path) -> None:
    with matplotlib.rc_context(STYLE), writing(path):
        draw(report).savefig(path, dpi=150)


def draw(report: Results) -> Page:
    groups = grouped(report)
    columns = [[group for group in column if group in groups] for column in COLUMNS]
    row = ROW * max(1, 0.75 * len(sides(report)))
    heights = [[PANEL / 2 + row * len(groups[group]) for group in column] for column in columns]
    rules = [fill(line, LETTERS_A_LINE) for line in rules_in_words(report)]
    verdicts = "\n".join(fill(line, LETTERS_A_LINE) for line in sentences(report))
    parts = [
        0.85 + 1.2 * LINE * len("\n".join(rules).splitlines()),
        max(sum(column) + PANEL / 2 * len(column) for column in heights),
        0.35 + LINE * len(verdicts.splitlines()),
    ]
    page = Page(figsize=(WIDTH, sum(parts)), layout="constrained")
    grid = page.add_gridspec(3, 2, height_ratios=parts)
    head, foot = page.add_subfigure(grid[0, :]), page.add_subfigure(grid[2, :])
    _heading(head, report, rules, parts[0])
    halves = page.add_subfigure(grid[1, 0]), page.add_subfigure(grid[1, 1])
    for half, column, ratios in zip(halves, columns, heights, strict=True):
        for axes, group in zip(
            half.subplots(len(column), height_ratios=ratios, squeeze=False)[:, 0],
            column,
            strict=True,
        ):
            _panel(axes, group, groups[group], fair=1 / len(report.bots))
    foot.text(0.02, 0.5, verdicts, va="center", linespacing=1.5)
    return page


def _heading(head: SubFigure, report: Results, rules: list[str], height: float) -> None:
    words = title(report)
    size = min(19, 1100 / len(words))
    head.text(0.02, 1 - 0.38 / height, words, size=size, weight="bold")
    about = f"{sample(report)}. Lines are 95% intervals; dashes mark a fair share."
    head.text(0.02, 1 - 0.65 / height, about, color=FAINT)
    keys = [Line2D([], [], color=colour, marker=mark) for colour, mark in SIDE_STYLES]
    head.legend(
        keys[: len(rules)],
        rules,
        loc="upper left",
        bbox_to_anchor=(0.02, 1 - 0.76 / height),
        frameon=False,
        borderpad=0,
        borderaxespad=0,
    )


def _panel(axes: Axes, group: Group, rows: Rows, fair: float) -> None:
    axes.set_title(group)
    for place, (row, figures) in enumerate(rows.items()):
        for side, figure in enumerate(figures):
            if figure:
                gap = 0.84 / max(2, len(figures))
                _dot(axes, place + gap * (side - (len(figures) - 1) / 2), figure, side, group, gap)
        if group is Group.PLACES and row.label in SWATCHES:
            at_the_edge = axes.get_yaxis_transform()
            colour = SWATCHES[row.label]
            axes.plot(-0.035, place, "s", ms=9, color=colour, transform=at_the_edge, clip_on=False)
    if group in (Group.WINS, Group.PLACES):
        axes.axvline(fair, color=FAINT, linestyle=(0, (4, 3)), linewidth=1, zorder=1)
    axes.set_yticks(range(len(rows)), [fill(row.label, 32) for row in rows])
    axes.set_ylim(len(rows) - 0.5, -0.5)
    axes.tick_params(length=0)
    axes.tick_params(axis="y", pad=20)
    axes.spines[:].set_visible(False)
    axes.grid(axis="x", color=GRID)
    _scale(axes, group, fair)


def _dot(axes: Axes, height: float, figure: Figure, side: int, group: Group, gap: float) -> None:
    colour, mark = SIDE_STYLES[side]
    if group is not Group.PLACES:
        axes.barh(height, figure.value, height=0.9 * gap, color=colour, alpha=0.18)
    if isfinite(figure.low):
        axes.hlines(height, figure.low, figure.high, color=colour, linewidth=2)
    axes.plot(figure.value, height, mark, color=colour, markersize=5.5, clip_on=False, zorder=3)
    axes.annotate(
        written(figure.value, group),
        (1, height),
        (52, 0),
        xycoords=axes.get_yaxis_transform(),
        textcoords="offset points",
        ha="right",
        va="center_baseline",
        color=colour,
        weight="bold",
    )


def _scale(axes: Axes, group: Group, fair: float) -> None:
    """Bars start from zero. Only the small gaps round a fair share get a close-up."""
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    if group.is_rate:
        axes.xaxis.set_major_formatter(lambda rate, _: f"{100 * rate:g}%")
    if group is Group.PLACES:
        reach = 1.3 * max(abs(end - fair) for end in axes.get_xlim())
        axes.set_xlim(max(0, fair - reach), min(1, fair + reach))
    elif group.is_rate:
        axes.set_xlim(0, 1)
