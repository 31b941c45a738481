"""Draw Box as text: the stack from above and from one side, and the cubes that can be taken."""

import re
from textwrap import wrap

from cubebag.box.rules.grid import SIDES, grid
from cubebag.box.view import BoxView
from cubebag.core.cubes import BLANK, COLOURS, face_in_words
from cubebag.core.words import count
from cubebag.game_types.drawing import Look, power_cards
from cubebag.game_types.text_art import (
    WIDTH,
    Line,
    Span,
    face_tile,
    faces,
    in_columns,
    name_of,
    name_room,
    side_by_side,
)

AIM = (
    "Collect your numbers in order, in your colour. You may take a cube that shows enough faces, "
    "usually three, and you keep it if it has the face you need, showing or not. A face is "
    "written as its colour's initial and its digit: b2 is a blue 2, and -- is a wildcube's blank."
)
COMMANDS = {
    "a1": "Take the top cube of column a1, if it is marked *",
    "turn, turn back": "Turn the stack a quarter; t for short",
    "north, east, ...": "Look from that side; n, e, s or w for short",
    "taken": "List the cubes that have gone",
}

Plan = list[list[str]]
"""A plan has the columns as the player sees them: rows from near to far, each left to right."""
Marks = dict[str, str]
"""This has the sign on each column's top cube, if that can be taken."""


def heading(view: BoxView) -> str:
    return f"{count(view.ply, 'move')} made · {count(sum(view.heights), 'cube')} left"


def picture(view: BoxView, angle: int, marked: str | None = None, sums: bool = False) -> list[Line]:
    plan, side = _plan(view.rules.size, angle), SIDES[angle]
    marks = {column: "!" if column == marked else "*" for column in view.plays}
    wall, behind = _from_side(view, plan, side, marks)
    lines = side_by_side([_from_above(view, plan, marks), _heights(view, plan), wall], gap=5)
    if behind:
        lines += in_columns([[Span("Further back:", "faint")], *behind], gap=2)
    if view.legal:
        lines += [[], [Span("Cubes that can be taken (*), and the faces they show", "faint")]]
        lines += in_columns([_takeable(view, column, marked) for column in sorted(marks)], gap=2)
    for index, rule in enumerate(view.rules.inventions):
        if banned := sorted(ban.move for ban in view.bans if ban.rule == index):
            lines += [
                [Span(part, "faint")]
                for part in wrap(f"Banned by {rule.named}: {' '.join(banned)}", WIDTH)
            ]
    return [*lines, [], *_players(view), *_order(view), *power_cards(view, marked)]


def question(view: BoxView) -> str:
    need = None if view.turn is None else view.needs[view.turn]
    return f"you need {face_in_words(need or BLANK)}. Take which cube?"


def read_move(view: BoxView, typed: str) -> str | None:
    found = re.fullmatch(r"(?:take)?(?:([a-z])([0-9]+)|([0-9])([a-z]))", typed.replace(" ", ""))
    return None if found is None else (found[1] or found[4]) + (found[2] or found[3])


def short_move(view: BoxView, move: str) -> str:
    return move


def look(view: BoxView, typed: str, angle: int) -> Look | None:
    if typed == "taken":
        return Look(angle, _taken(view))
    word = re.sub(r"^(turn|t|look) ", "", typed)
    for new_angle, side in enumerate(SIDES):
        if word in (side, side[0]):
            return Look(new_angle)
    step = {"turn": 1, "t": 1, "right": 1, "back": -1, "left": -1}.get(word)
    return None if step is None else Look((angle + step) % len(SIDES))


def value(view: BoxView, value: float) -> str:
    return f"{value:.0%} {'to win' if len(view.players) > 1 else 'done'}"


def _plan(size: int, angle: int) -> Plan:
    names = grid(size).names
    plan = [list(names[start : start + size]) for start in range(0, len(names), size)]
    for _ in range(angle):
        plan = [list(row) for row in zip(*plan, strict=True)][::-1]
    return plan


def _label(columns: list[str]) -> str:
    """Give the letter or number that a line of columns shares."""
    first, second = columns[:2]
    return first[0] if first[0] == second[0] else first[1]


def _foot(plan: Plan, form: str) -> Span:
    files = zip(*plan, strict=True)
    return Span("".join(form.format(_label(list(file))) for file in files), "faint")


def _height(view: BoxView, column: str) -> int:
    return view.heights[grid(view.rules.size).numbers[column]]


def _tile(view: BoxView, column: str, level: int, side: str, marks: Marks) -> Span:
    mark = marks.get(column, " ") if level == _height(view, column) else " "
    return face_tile(view.showing[f"{column}/{level}"][side], " {}" + mark)


def _from_above(view: BoxView, plan: Plan, marks: Marks) -> list[Line]:
    lines: list[Line] = [[Span("   From above", "faint")]]
    for row in reversed(plan):
        tops = [
            _tile(view, column, level, "top", marks) if (level := _height(view, column)) else "  · "
            for column in row
        ]
        lines.append([Span(f"{_label(row)} ", "faint"), *tops])
    return [*lines, ["  ", _foot(plan, " {}  ")]]


def _heights(view: BoxView, plan: Plan) -> list[Line]:
    lines: list[Line] = [[Span("Heights", "faint")]]
    for row in reversed(plan):
        lines.append([" ".join(str(_height(view, column) or "·") for column in row)])
    return [*lines, [_foot(plan, "{} ")]]


def _from_side(view: BoxView, plan: Plan, side: str, marks: Marks) -> tuple[list[Line], list[Line]]:
    """Draw the nearest faces as a wall, and list the ones that show behind it."""
    wall: list[Line] = [[Span(f"   From the {side}", "faint")]]
    behind: list[Line] = []
    for level in range(view.rules.size, 0, -1):
        line: list[Span | str] = [Span(f"{level} ", "faint")]
        for file in zip(*plan, strict=True):
            seen = [column for column in file if side in view.showing.get(f"{column}/{level}", ())]
            line.append(_tile(view, seen[0], level, side, marks) if seen else "    ")
            for column in seen[1:]:
                place = f"{column}/{level}"
                behind.append([f"{place} ", face_tile(view.showing[place][side])])
        wall.append(line)
    return [*wall, ["  ", _foot(plan, " {}  ")]], behind


def _takeable(view: BoxView, column: str, marked: str | None) -> Line:
    return [
        Span(column + ("!" if column == marked else ":"), "strong"),
        *faces(view.top_faces(column)),
    ]


def _players(view: BoxView) -> list[Line]:
    room = name_room(view, 19)
    return in_columns([_player(view, seat, room) for seat in range(len(view.players))], gap=2)


def _order(view: BoxView) -> list[Line]:
    """Say how invented rules have changed the order of play."""
    owing = [seat for seat, owed in enumerate(view.owed) if owed and not view.over]
    lines: list[Line] = [["Play goes round backwards."]] if view.direction < 0 else []
    return lines + [
        [name_of(view, seat), f" must miss {_goes(view.owed[seat])}."] for seat in owing
    ]


def _goes(owed: int) -> str:
    return "a go" if owed == 1 else f"{owed} goes"


def _player(view: BoxView, seat: int, room: int) -> Line:
    need, goal = view.needs[seat], view.rules.goal
    kept = f"{view.scores[seat]:>2}/{goal}" if goal else f"{view.scores[seat]:>3}"
    hunt: Line = [" finished"]
    if need:
        hunt = [" no more " if view.stuck[seat] else " needs ", face_tile(need)]
    return ["> " if seat == view.turn else "  ", name_of(view, seat, room), f" {kept}", *hunt]


def _taken(view: BoxView) -> list[Line]:
    names: list[Line] = [[cube] for cube in sorted(view.taken)]
    title = f"{count(len(names), 'cube')} taken. Digits run {', '.join(COLOURS)}."
    return [[title], *in_columns(names, gap=1)]
