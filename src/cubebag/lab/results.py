"""These classes hold what a run found."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import isfinite
from typing import Any, Self

from cubebag.lab.intervals import Figure


@dataclass(frozen=True)
class BotReport:
    bot: str
    """This is the bot as it was given."""
    name: str
    """This is what the bot is called in tables and records. No two names are the same."""
    win_rate: Figure
    mean_score: Figure


@dataclass(frozen=True)
class Results:
    game: str
    games: int
    seed: int
    rules: Mapping[str, Any]
    """These are the house rules that differ from the standard game."""
    own_cubes: bool
    bots: tuple[BotReport, ...]
    first: Figure
    """This is the win rate of whoever went first."""
    colours: Mapping[str, Figure]
    """This has each colour's win rate. These intervals hold all together, 95% of the time."""
    moves: Figure
    ties: Figure
    events: Mapping[str, Figure]
    """This says how often the game's own events happened, such as "stack_ran_out"."""
    verdicts: tuple[str, ...] = ()
    """These say in plain words which differences are real and which could be noise."""
    versus: Self | None = None
    """These are the same games under the second set of rules."""
    changes: tuple[str, ...] = ()
    """These say what the second set of rules really changes, such as "lowers the game's length"."""
    applied: Mapping[str, Figure] = field(default_factory=dict)
    """This says how many times a game each invented rule applied. A ban counts once a go."""
    sweep: tuple[Self, ...] = ()
    """These are the same games under each value of a sweep.

    Their `changes` are from the first's.
    """

    @property
    def caveats(self) -> tuple[str, ...]:
        """Say in plain words what the run could not test."""
        sides: list[Results] = [self, self.versus or self, *self.sweep]
        if not any("spoken" in side.rules for side in sides):
            return ()
        return (
            "Spoken rules were not applied, as the lab cannot follow or enforce them. "
            "This report says nothing about their effect.",
        )

    def to_json(self) -> dict[str, Any]:
        compared: dict[str, Any] = {}
        if self.versus:
            compared = {"versus": self.versus.to_json(), "changes": list(self.changes)}
        if self.sweep:
            compared["sweep"] = [one.to_json() | {"changes": [*one.changes]} for one in self.sweep]
        return {
            "game": self.game,
            "games": self.games,
            "seed": self.seed,
            "rules": dict(self.rules),
            "own_cubes": self.own_cubes,
            "bots": [
                {"bot": bot.bot, "name": bot.name}
                | _flat("win_rate", bot.win_rate)
                | _flat("mean_score", bot.mean_score)
                for bot in self.bots
            ],
            "first": _flat("win_rate", self.first),
            "colours": {name: _flat("win_rate", rate) for name, rate in self.colours.items()},
            "moves": _flat("mean", self.moves),
            "ties": _flat("rate", self.ties),
            "events": {name: _flat("rate", rate) for name, rate in self.events.items()},
            "applied": {line: _flat("mean", times) for line, times in self.applied.items()},
            "verdicts": list(self.verdicts),
            "caveats": list(self.caveats),
            **compared,
        }


def _flat(key: str, figure: Figure) -> dict[str, Any]:
    interval = [figure.low, figure.high] if isfinite(figure.low) else None
    return {key: figure.value, f"{key}_interval": interval}
