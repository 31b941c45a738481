"""`cubebag rules` lists the house rules."""

from typing import Annotated

import typer

from cubebag import catalogue
from cubebag.cli.options import preset_name


def rules(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help=" or ".join(catalogue.GAMES) + ".")
    ] = None,
) -> None:
    """List the house rules, the words of invented ones, the presets and the bots."""
    from cubebag.terminal.pages import as_typed, rule_choices, words
    from cubebag.terminal.screen import Screen

    screen = Screen()
    for game_type in [catalogue.dealt(game.lower())] if game else catalogue.GAMES.values():
        screen.heading(
            f"{game_type.title}, for {game_type.seats[0]} to {game_type.seats[-1]} players"
        )
        screen.say(game_type.drawing.AIM)
        screen.say("\n--rule, with each default in brackets")
        declared = {name: rule.to_json() for name, rule in game_type.rules.declared().items()}
        rule_choices(screen, declared, game_type.rules())
        screen.say('\n--rule "invented=LINE", as often as you like. A line is:')
        words(screen, game_type.rules.words())
        screen.say("\n--preset")
        for title, changes in game_type.presets:
            typed = " ".join(f"{name}={as_typed(value)}" for name, value in changes.items())
            screen.glossary({f"{preset_name(title):11}": typed or "The standard game"})
        screen.say("\n--bots")
        levels = {**game_type.levels, **game_type.ladder}
        screen.glossary({name: level.about for name, level in levels.items()})
        screen.say()
