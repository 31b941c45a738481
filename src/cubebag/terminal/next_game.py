"""Ask whether to play again, and ask for the winner's rule."""

import re
from typing import Any

from cubebag.core.errors import BadInput
from cubebag.core.house_rules.rules import Rules
from cubebag.core.words import listed
from cubebag.game_types.text_art import Span, name_of
from cubebag.service.refusals import Refusal
from cubebag.service.tables.rematch import NewRule, play_again, rule_choices
from cubebag.terminal import pages
from cubebag.terminal.client import Client
from cubebag.terminal.screen import Screen
from cubebag.terminal.typed_text import as_keyword, as_line, as_rule


class Quit(Exception):
    """The players have asked to stop."""


def start_next(screen: Screen, client: Client, may_choose: bool) -> None:
    view = client.view()
    people = [seat for seat in view.winners if not view.players[seat].bot]
    if may_choose and (not people or set(people) & set(client.mine)):
        _choose_rules(screen, client)
    elif not client.now["next"]:
        screen.say("Waiting for the next game. Ctrl-C leaves.")
    while not (following := client.now["next"]):
        client.wait()
    client.go_to(following)


def _choose_rules(screen: Screen, client: Client) -> None:
    view, proposal = client.view(), client.now["proposal"]
    answers: dict[str, dict[str, Any]] = {"": {}, "clear": {"clear": True}}
    if people := [view.labels[seat] for seat in view.winners if not view.players[seat].bot]:
        screen.heading("The winner makes a rule")
        pages.rule_choices(screen, client.call(rule_choices)["rules"], view.rules)
        for number, rule in enumerate(view.rules.inventions, 1):
            screen.glossary({f"remove {number}": rule.says})
        example = next(iter(view.rules.words().shelf.values()))
        how = (
            f"Type NAME=VALUE, or a rule of your own: {example}. "
            "'words' lists what you can say. Enter keeps the rules, and 'clear' drops them all."
        )
        screen.say(Span(how, "faint"))
        question = f"{listed(people, 'or')}, your rule?"
    elif proposal:
        screen.say(
            name_of(view, view.winners[0]), " makes a rule. ", Span(f"{proposal}.", "strong")
        )
        answers |= dict.fromkeys(("", "y", "yes"), {"accept": True})  # noqa: RUF024
        answers |= dict.fromkeys(("skip", "n", "no"), {})  # noqa: RUF024
        question = "Enter takes it, or type skip or clear:"
    else:
        screen.say(name_of(view, view.winners[0]), " has no rule to add.")
        question = ""
    while (words := as_keyword(typed := question and screen.ask(question))) not in ("quit", "q"):
        try:
            if (choice := answers.get(words)) is None:
                if not people:
                    continue
                if words == "words":
                    pages.words(screen, view.rules.words())
                    continue
                choice = {"rule": _rule(view.rules, typed)}
            client.call(play_again, **choice)
            return
        except (BadInput, Refusal) as error:
            screen.say(str(error))
            if isinstance(error, Refusal) and error.code == "already_decided":
                return
    raise Quit


def _rule(rules: Rules, typed: str) -> NewRule:
    word, _, rest = as_keyword(typed).partition(" ")
    if word in ("if", "may"):
        return {"name": "invented", "value": as_line(typed)}
    if word == "remove":
        numbered = {str(number): line for number, line in enumerate(rules.invented, 1)}
        if rest.strip() not in numbered:
            raise BadInput(f"Say which by its number. There are {len(numbered)} invented rules.")
        return {"name": "invented", "value": numbered[rest.strip()], "remove": True}
    pair = re.sub(r"\s*[=\uff1d]\s*|\s+", "=", typed, count=1)  # "holes 3" means "holes=3".
    [(name, value)] = rules.parse([as_rule(pair)]).items()
    return {"name": name, "value": value}
