"""Print things to read: a position, hints, and lists of house rules."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cubebag import catalogue
from cubebag.core.house_rules.inventions import SAY
from cubebag.core.house_rules.rules import Rules
from cubebag.core.house_rules.vocabulary import FORM, Vocabulary, fits
from cubebag.core.names import Former, credited
from cubebag.core.view import View
from cubebag.core.words import listed
from cubebag.game_types.coaching import AdviceJson
from cubebag.game_types.drawing import status
from cubebag.game_types.text_art import Line, Span, faces
from cubebag.service.tables.log import lines
from cubebag.service.tables.messages import Line as LogLine
from cubebag.terminal.screen import Screen


def log(screen: Screen, view: View, lines: Iterable[LogLine]) -> None:
    for line in lines:
        seat, name = line["seat"], line["name"] or ""
        who: Line = [] if seat is None else [Span(name, "strong", view.players[seat].colour), " "]
        result: list[Span | str] = [
            ": ",
            Span(line["result"], "strong" if line["ends"] else "plain"),
        ]
        says = [part for piece in line["parts"] for part in _drawn(piece)]
        screen.say(*who, *says, *result * bool(line["result"]))


def _drawn(piece: str | list[str]) -> Line:
    return [piece] if isinstance(piece, str) else faces(piece)[1:]


def replay(screen: Screen, view: View, former: Sequence[Former]) -> None:
    """Print every move so far, and the position that they lead to."""
    log(screen, view, lines(view, 1, view.labels, former))
    screen.position(view := with_credits(view, former))
    screen.say(Span(status(view), "strong"))


def with_credits(view: View, former: Sequence[Former]) -> View:
    """Once the game is over, name everyone who played in a seat that changed hands."""
    if not view.over or not former:
        return view
    return view.with_names(credited(view.labels, former))


def hints(screen: Screen, view: View, advice: Iterable[AdviceJson]) -> None:
    drawing = catalogue.find(view.game).drawing
    screen.table(
        [[Span(one["move"], "strong")], [drawing.value(view, one["value"])], [one["why"]]]
        for one in advice
    )


def rules_in_force(screen: Screen, view: View) -> None:
    rules = view.rules
    if not rules.changed():
        screen.say("These are the standard rules.")
    for name in rules.changed():
        rule = rules.declaration(name)
        screen.show(
            [Span(words, "strong")] for words in rule.describe(getattr(rules, name), view.labels)
        )
        screen.say(f"  {rule.help}")


def rule_choices(screen: Screen, choices: Mapping[str, Mapping[str, Any]], now: Rules) -> None:
    """Print some house rules, each with how to type it and its value in `now`."""
    values = now.to_json()
    screen.glossary(
        {
            f"{name}={_form(rule)}": f"{rule['help']}{_now(rule, values[name])}"
            for name, rule in choices.items()
        }
    )


def words(screen: Screen, vocabulary: Vocabulary) -> None:
    """Print all that an invented rule can say."""
    screen.say(FORM)
    screen.say("\nConditions. Put not before any. N is a number, or a range such as 7-9.")
    screen.say(
        "With last before it, a condition is about your previous move; last last, the one before."
    )
    for word in vocabulary.conditions:
        span = f" ({word.takes[0]}-{word.takes[-1]})" if isinstance(word.takes, range) else ""
        value = "N" if span else "COLOUR" if word.takes else ""
        screen.glossary({f"{word.name} {value}".ljust(13): word.says.format(value) + span})
    screen.say("\nEffects")
    for effect in vocabulary.effects:
        unfit = [word.name for word in vocabulary.conditions if not fits(word, effect)]
        says, may, _ = effect.wording
        notes = [
            f"{says.format('WORDS')}." if says else f"I may {may}. Only with may.",
            effect.note,
            f"Not with {listed(unfit, 'or')}." * bool(unfit),
        ]
        typed = f'{effect.name} "WORDS"' if effect is SAY else effect.name
        screen.glossary({f"{typed:13}": " ".join(filter(None, notes))})
    if aimed := [effect.name for effect in vocabulary.effects if effect.aimed]:
        screen.say(f"\nWHO, for {listed(aimed)}")
        screen.glossary({f"on {target.name:10}": target.says for target in vocabulary.targets})
    powers = listed((e.name for e in vocabulary.effects if (e.aimed or e.wording).may), "or")
    screen.say("\nA LIMIT is once, or 2 to 99 times. It is for each player, in the whole game.")
    screen.say(f"With may, {powers} is a power, which you play by typing use and its number.")
    screen.say("\nReady-made")
    screen.glossary({f"{title:13}": line for title, line in vocabulary.shelf.items()})


def as_typed(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value)) or "none"
    return str(value).lower()


def _now(rule: Mapping[str, Any], value: object) -> str:
    return "" if rule["shape"] in ("sentences", "lines") else f" [{as_typed(value)}]"


def _form(rule: Mapping[str, Any]) -> str:
    if rule["shape"] == "number":
        on = [value for value in rule["values"] if value]
        return f"{'0|' * rule['zero_is_off']}{on[0]}..{on[-1]}"
    forms = {"switch": "true|false", "numbers": "N,N,...", "per_seat": "N,N,...", "lines": "LINE"}
    return forms.get(rule["shape"], "TEXT")
