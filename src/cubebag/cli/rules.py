"""`cubebag rules`."""

from typing import Annotated

import typer

from cubebag import catalogue
from cubebag.cli.options import preset_name


def rules(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help=" or ".join(catalogue.GAMES) + ".")
    ] = None,
) -> None:
    """List the house rules, presets and bots."""
    from cubebag.terminal.pages import as_typed, rule_choices
    from cubebag.terminal.screen import Screen

    screen = Screen()
    for kind in [catalogue.find(game.lower())] if game else catalogue.GAMES.values():
        screen.heading(f"{kind.title}, for {kind.seats[0]} to {kind.seats[-1]} players")
        screen.say(kind.drawing().AIM)
        screen.say("\n--rule, with each default in brackets")
        declared = {name: rule.to_json() for name, rule in kind.rules.declared().items()}
        rule_choices(screen, declared, kind.rules())
        screen.say("\n--preset")
        for title, changes in kind.presets:
            typed = " ".join(f"{name}={as_typed(value)}" for name, value in changes.items())
            screen.glossary({f"{preset_name(title):11}": typed or "The standard game"})
        screen.say("\n--bots")
        screen.glossary({name: level.about for name, level in kind.levels.items()})
        screen.say()
