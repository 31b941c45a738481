"""Draw a line graph in text."""

from collections.abc import Mapping, Sequence

from cubebag.game_types.text_art import WIDTH, Line, Span

_HEIGHT = 9
_MARGIN = 8
_ACROSS = WIDTH - _MARGIN - 1
_CROWD = Span("*", "faint")


def graph(
    course: Sequence[Sequence[float]], pens: Sequence[Span], marks: Mapping[int, str]
) -> list[Line]:
    """Plot each step's values, one with each pen, and put `marks` under their steps."""
    low, high = min(map(min, course)), max(map(max, course))
    if high - low < 0.01:
        low, high = low - 0.5, high + 0.5
    last = len(course) - 1
    cells: list[list[Span | str]] = [[" "] * _ACROSS for _ in range(_HEIGHT)]
    for across in range(_ACROSS):
        values = course[round(across * last / (_ACROSS - 1))]
        for pen, value in zip(pens, values, strict=True):
            row = cells[round((high - value) / (high - low) * (_HEIGHT - 1))]
            row[across] = pen if row[across] == " " else _CROWD
    lines: list[Line] = []
    for down, row in enumerate(cells):
        level = high - (high - low) * down / (_HEIGHT - 1)
        axis = "│" if down % 2 else f"{level:.{2 if high - low < 4 else 1}f} ┤"
        lines.append([Span(f"{axis:>{_MARGIN + 1}}", "faint"), *row])
    ends = f"{'move 0':>{_MARGIN + 2}}{last:>{_ACROSS - 1}}"
    return [*lines, _axis(last, marks), [Span(ends, "faint")]]


def _axis(last: int, marks: Mapping[int, str]) -> Line:
    axis = [Span("─", "faint")] * _ACROSS
    free = set(range(_ACROSS))
    for step, mark in marks.items():
        wanted = round(step / last * (_ACROSS - 1))
        place = min(free, key=lambda across: (abs(across - wanted), -across))
        free.remove(place)
        axis[place] = Span(mark, "strong")
    return [Span(f"{'└':>{_MARGIN + 1}}", "faint"), *axis]
