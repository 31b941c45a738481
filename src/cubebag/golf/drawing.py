"""Draw Golf as text: the scorecard, the fairway and the hands."""

import re
from collections.abc import Iterable
from string import ascii_lowercase

from cubebag.core.cubes import COLOURS
from cubebag.core.errors import IllegalMove
from cubebag.core.house_rules.powers import is_use
from cubebag.core.words import count, listed
from cubebag.game_types.drawing import Look, power_cards
from cubebag.game_types.text_art import Line, Span, in_columns, name_of, name_room, width
from cubebag.golf.previews import hazards
from cubebag.golf.rules.move import Move, moves_with, parse_move, place, roll
from cubebag.golf.rules.scorecard import par
from cubebag.golf.view import GolfView
from cubebag.golf.ways_in import colour_of

AIM = (
    "Hit each hole's length exactly, in as few shots as you can. A shot uses up a cube: place "
    "it for the digit in your colour, or roll it for any of its six. Too long a shot goes "
    "past the hole, and you must come back."
)
COMMANDS = {
    "c, place c": "Place cube c of your hand",
    "7, place 7": "Place your 7, if you have only one",
    "r c, roll c": "Roll cube c. A cube's digits name it too: roll 013657",
    "hands": "Show every face in every hand",
    "card": "Show the whole scorecard",
}

_HOLES_ACROSS = 12
_NAME_ROOM = 20


def heading(view: GolfView) -> str:
    hole, holes, length = len(view.lengths), view.rules.holes, view.lengths[-1]
    if view.over:
        return f"after {count(hole, 'hole')}"
    which = f"hole {hole} of {holes}" if hole <= holes else f"play-off hole {hole - holes}"
    return f"{which} · length {length} · par {par(length)} · {view.bag} in the bag"


def picture(
    view: GolfView, angle: int, marked: str | None = None, sums: bool = False
) -> list[Line]:
    seat = view.turn
    if seat is None or view.distance is None:
        return whole_card(view, most=2 * _HOLES_ACROSS)
    first = max(0, len(view.lengths) - _HOLES_ACROSS)
    others = [other for other in range(len(view.players)) if other != seat]
    return [
        *_card(view, first),
        [],
        *_fairway(view, seat, view.distance),
        [],
        *_hand(view, seat, marked, sums),
        *power_cards(view, marked),
        [],
        *in_columns([_digits_held(view, other) for other in others]),
    ]


def question(view: GolfView) -> str:
    return f"{view.distance} to go. Place or roll?"


def read_move(view: GolfView, typed: str) -> str | None:
    found = re.fullmatch(r"(place|roll|p|r)? ?([a-l]|[0-9]+)( [0-9])?", typed)
    if typed in ("place", "roll", "p", "r"):
        raise IllegalMove(f"Say which cube, by its letter: '{typed} a'.")
    if found is None or view.turn is None:
        return None
    verb = "roll" if found[1] in ("roll", "r") else "place"
    if found[3]:
        why = "You cannot choose the face of a roll" if verb == "roll" else "One cube at a time"
        raise IllegalMove(f"{why}: say only '{verb} {found[2]}'.")
    return str(Move(_cube_meant(view, view.turn, found[2], verb), rolled=verb == "roll"))


def short_move(view: GolfView, move: str) -> str:
    if is_use(move):
        return move
    whole, hand = parse_move(move), _lettered(view, view.turn or 0)
    return f"{whole.verb} {next(letter for letter in hand if hand[letter] == whole.cube)}"


def look(view: GolfView, typed: str, angle: int) -> Look | None:
    pages = {"hands": _all_hands, "card": whole_card}
    return Look(angle, pages[typed](view)) if typed in pages else None


def value(view: GolfView, value: float) -> str:
    return f"{value:.2f} shots left"


def _own_digit(view: GolfView, seat: int, cube: str) -> str:
    return cube[colour_of(view, seat)]


def _lettered(view: GolfView, seat: int) -> dict[str, str]:
    """Give a hand from its longest placed shot to its shortest, with a letter for each cube."""
    hand = sorted(view.hands[seat], key=lambda cube: _own_digit(view, seat, cube), reverse=True)
    return dict(zip(ascii_lowercase, hand, strict=False))


def _cube_meant(view: GolfView, seat: int, word: str, verb: str) -> str:
    hand = _lettered(view, seat)
    if word.isalpha():
        if word not in hand:
            raise IllegalMove(f"You have no cube {word}: your last is {max(hand)}.")
        return hand[word]
    if len(word) == 1:
        fits = [letter for letter, cube in hand.items() if _own_digit(view, seat, cube) == word]
        lacking = f"no {view.players[seat].colour} {word}"
    else:
        fits = [letter for letter, cube in hand.items() if cube.startswith(word)]
        lacking = f"no cube {word[:20]}"
    if not fits:
        raise IllegalMove(f"You have {lacking}.")
    if len({hand[letter] for letter in fits}) > 1:
        options = listed((f"'{verb} {letter}'" for letter in fits), "or")
        raise IllegalMove(f"That fits {len(fits)} of your cubes: say {options}.")
    return hand[fits[0]]


def _cube(cube: str) -> Line:
    return [Span(digit, "tile", colour) for digit, colour in zip(cube, COLOURS, strict=True)]


def _own_face(view: GolfView, seat: int, cube: str) -> Span:
    return Span(f"[{_own_digit(view, seat, cube)}]", "tile", view.players[seat].colour)


def _hand(view: GolfView, seat: int, marked: str | None, sums: bool) -> list[Line]:
    cubes: list[Line] = []
    inventions, banned = view.rules.inventions, dict(view.bans)
    for letter, cube in _lettered(view, seat).items():
        [shot] = view.results(place(cube))
        sign = "".join(inventions[rule].effect.sign for rule in shot.applied)[:2]
        room = 2 + 3 * bool(inventions)
        result = Span(f"leaves {f'{shot.ball} {sign}'.strip():{room}}", "faint")
        if place(cube) in banned:
            result = Span("banned".ljust(7 + room), "faint")
        elif sums:
            result = Span("")
        elif not shot.ball:
            result = Span(f"holes out {sign}".strip().ljust(7 + room), "strong")
        face = _own_face(view, seat, cube)
        by_face, by_cube = ("!" if marked == move else " " for move in moves_with(cube))
        by_cube = "⊘" if roll(cube) in banned else by_cube
        name = Span(f"{letter} ", "strong")
        cubes.append([name, face, by_face, result, " ", *_cube(cube), by_cube])
    key = f"Place a cube for its [{view.players[seat].colour}] digit, or roll it for any of its six"
    return [[Span(key, "faint")], *in_columns(cubes)]


def _digits_held(view: GolfView, seat: int) -> Line:
    digits = " ".join(_own_digit(view, seat, cube) for cube in _lettered(view, seat).values())
    return [name_of(view, seat, name_room(view, 10)), Span(f" has {digits}", "faint")]


def _all_hands(view: GolfView) -> list[Line]:
    lines: list[Line] = [[Span(f"A cube's digits run {', '.join(COLOURS)}.", "faint")]]
    for seat, player in enumerate(view.players):
        hand = _lettered(view, seat).values()
        lines.append([name_of(view, seat), f" ({player.colour})"])
        lines += in_columns([[_own_face(view, seat, cube), " ", *_cube(cube)] for cube in hand])
    return lines


def _fairway(view: GolfView, seat: int, distance: int) -> list[Line]:
    """Draw the hole, two columns to a step, from the tee to as far past the flag as a shot goes."""
    length, colour = view.lengths[-1], view.players[seat].colour
    ground = [Span("· ", "plain", "green")] * length + [Span("· ", "faint")] * 9
    ground[0], ground[length] = Span("T ", "strong"), Span("|>", "strong", "red")
    for hazard in hazards(view.rules.inventions, view.lie()):
        sign = view.rules.inventions[hazard["rule"]].effect.sign
        for spot in range(max(1, hazard["first"]), min(hazard["last"] + 1, len(ground))):
            ground[spot] = ground[spot] if spot == length else Span(f"{sign:2}", "plain", "yellow")
    for lay in (length - shot.gap for shot in view.line):
        if 0 < lay < len(ground):
            ground[lay] = Span("x ", "plain", colour)
    ball = view.total
    ground[min(max(ball, 0), len(ground) - 1)] = Span("()", "tile", colour)
    past = ", from beyond the hole" if ball > length else ""
    name = name_of(view, seat, min(_NAME_ROOM, width([view.labels[seat]])))
    so_far = f"; {view.so_far} on the card so far" * (view.so_far != view.shots)
    total = f", on {ball}" * view.rules.inventions.has("total", "multiply")
    return [[name, f", shot {view.shots + 1}{total}: {distance} to go{past}{so_far}"], ground]


def whole_card(view: GolfView, most: int | None = None) -> list[Line]:
    """Draw the card in strips. With `most`, draw only those with about the last so many holes."""
    starts = range(0, len(view.lengths), _HOLES_ACROSS)
    shown = starts if most is None else starts[-(most // _HOLES_ACROSS) :]
    return [line for first in shown for line in (*_card(view, first), [])][:-1]


def _added_by_host(view: GolfView, seat: int) -> int:
    changes = [ruling.what for ruling in view.rulings if ruling.seat == seat]
    return changes.count("up") - changes.count("down")


def _card(view: GolfView, first: int) -> list[Line]:
    holes = range(first, min(first + _HOLES_ACROSS, max(view.rules.holes, len(view.lengths))))
    ruled = [_added_by_host(view, seat) for seat in range(len(view.players))]
    room = max(len("Length"), name_room(view, _NAME_ROOM - 6 * any(ruled)))
    lengths = view.lengths[first:]

    def cells(numbers: Iterable[int]) -> str:
        return "".join(f"{number:>4}" for number in numbers).ljust(4 * len(holes))[: 4 * len(holes)]

    total = "Won" if view.rules.match else "Net" if view.rules.handicaps else "Total"
    titles = f"{'Host':>6}" * any(ruled) + f"{total:>8}"
    lines: list[Line] = [
        [Span(f"  {'Hole':{room}}{cells(hole + 1 for hole in holes)}{titles}", "faint")],
        [Span(f"  {'Length':{room}}{cells(lengths)}", "faint")],
    ]
    for seat, row in enumerate(view.card):
        mark = "> " if seat == view.turn else "  "
        host = (f"{ruled[seat]:>+6}" if ruled[seat] else " " * 6) * any(ruled)
        score = Span(f"{view.scores[seat]:>8}", "strong")
        lines.append([mark, name_of(view, seat, room), cells(row[first:]) + host, score])
    return lines
