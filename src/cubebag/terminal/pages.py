"""Things to read: a position, hints, and lists of house rules."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from cubebag import catalogue
from cubebag.core.advice import Advice
from cubebag.core.drawing import Line, Span, faces, name_of, status
from cubebag.core.game_type import GameType
from cubebag.core.rules import Rules
from cubebag.core.view import View
from cubebag.terminal.screen import Screen


def log(screen: Screen, view: View, start: int) -> int:
    """Tell what has happened from move `start` on. Gives the number of lines."""
    lines = catalogue.find(view.game).story().told(view, start)
    for told in lines:
        name: Line = [] if told["seat"] is None else [name_of(view, told["seat"]), " "]
        result: list[Span | str] = [
            ": ",
            Span(told["result"], "strong" if told["ends"] else "plain"),
        ]
        says = [part for piece in re.split(r"(\[.*?])", told["says"]) for part in _drawn(piece)]
        screen.say(*name, *says, *result * bool(told["result"]))
    return len(lines)


def _drawn(piece: str) -> Line:
    return faces(piece.strip("[]").split())[1:] if piece.startswith("[") else [piece]


def replay(screen: Screen, game_type: GameType, view: View) -> None:
    """Every move so far, and the position that they lead to."""
    log(screen, view, 1)
    screen.position(game_type, view)
    screen.say(Span(status(view), "strong"))


def hints(screen: Screen, game_type: GameType, advice: Sequence[Advice]) -> None:
    drawing = game_type.drawing()
    screen.table(
        [[Span(move, "strong")], [drawing.value(value)], [why]] for move, value, why in advice
    )


def rules_in_force(screen: Screen, view: View) -> None:
    rules = view.rules
    if not rules.changed():
        screen.say("These are the standard rules.")
    for name in rules.changed():
        rule = rules.declaration(name)
        screen.show(
            [Span(words, "strong")]
            for words in rule.describe(getattr(rules, name), view.setup.names)
        )
        screen.say(f"  {rule.help}")


def rule_choices(screen: Screen, choices: Mapping[str, Mapping[str, Any]], now: Rules) -> None:
    """Declarations of house rules, each with how to type it and its value in `now`."""
    values = now.to_json()
    screen.glossary(
        {
            f"{name}={_form(rule)}": f"{rule['help']}{_now(rule, values[name])}"
            for name, rule in choices.items()
        }
    )


def as_typed(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value)) or "none"
    return str(value).lower()


def _now(rule: Mapping[str, Any], value: object) -> str:
    return "" if rule["shape"] == "sentences" else f" [{as_typed(value)}]"


def _form(rule: Mapping[str, Any]) -> str:
    if rule["shape"] == "number":
        on = [value for value in rule["values"] if value]
        return f"{'0|' * rule['zero_is_off']}{on[0]}..{on[-1]}"
    forms = {"switch": "true|false", "numbers": "N,N,...", "per_seat": "N,N,..."}
    return forms.get(rule["shape"], "TEXT")
