"""Turn a report's figures into labelled rows, for the table, the plot and comparisons alike."""

from enum import StrEnum
from typing import NamedTuple

from cubebag import catalogue
from cubebag.core.house_rules.rules import Rules
from cubebag.core.words import count, listed
from cubebag.lab.experiment import LETTERS
from cubebag.lab.intervals import Figure
from cubebag.lab.results import Results


class Group(StrEnum):
    WINS = "Win rate by bot"
    SCORES = "Mean score"
    PLACES = "Win rate by start and colour"
    LENGTH = "Length"
    ENDINGS = "How often"
    APPLIED = "Times a game that a rule applies"

    @property
    def is_rate(self) -> bool:
        return self not in (Group.SCORES, Group.LENGTH, Group.APPLIED)


class Row(NamedTuple):
    group: Group
    label: str
    phrase: str
    """This is the figure's name within a sentence."""


def rows(report: Results) -> dict[Row, Figure]:
    statistics = catalogue.dealt(report.game).statistics
    unit = statistics.score_unit(_rules(report))
    table = {}
    for bot in report.bots:
        table[Row(Group.WINS, bot.name, f"the win rate of {bot.name}")] = bot.win_rate
    for bot in report.bots:
        phrase = f"the mean score of {bot.name}"
        table[Row(Group.SCORES, f"{bot.name}, {unit}", phrase)] = bot.mean_score
    table[Row(Group.PLACES, "Going first", "the first player's win rate")] = report.first
    for colour, rate in report.colours.items():
        table[Row(Group.PLACES, colour.title(), f"the win rate of {colour}")] = rate
    table[Row(Group.LENGTH, "Moves in a game", "the game's length")] = report.moves
    table[Row(Group.ENDINGS, "The win is shared", "how often the win is shared")] = report.ties
    for key, rate in report.events.items():
        label = statistics.EVENTS[key]
        table[Row(Group.ENDINGS, label, f"how often {label.lower()}")] = rate
    for line, times in report.applied.items():
        table[Row(Group.APPLIED, line, f"how often “{line}” applies")] = times
    rivalry = (Group.WINS, Group.PLACES) if len(report.bots) == 1 else ()
    shared = "The win is shared" if rivalry else None
    return {
        row: one for row, one in table.items() if row.group not in rivalry and row.label != shared
    }


def sides(report: Results) -> list[Results]:
    """Give the report under each set of rules."""
    return [*report.sweep] or ([report, report.versus] if report.versus else [report])


def grouped(report: Results) -> dict[Group, dict[Row, list[Figure | None]]]:
    """Give each row with its figure under each set of rules.

    Scores in other units get other rows.
    """
    tables = [rows(side) for side in sides(report)]
    groups: dict[Group, dict[Row, list[Figure | None]]] = {group: {} for group in Group}
    for table in tables:
        for row in table:
            groups[row.group][row] = [each.get(row) for each in tables]
    return {group: found for group, found in groups.items() if found}


def headings(report: Results) -> list[str]:
    """Give each set of rules its letter, and in a sweep of numbers its value."""
    values = [_rules(side).to_json() for side in report.sweep]
    for name, first in values[0].items() if values else ():
        if isinstance(first, int) and first != values[1][name]:
            return [
                f"{a}: {str(one[name]).lower()}" for a, one in zip(LETTERS, values, strict=False)
            ]
    return list(LETTERS[: len(sides(report))]) if len(sides(report)) > 1 else [""]


def written(value: float, group: Group) -> str:
    return f"{value:.1%}" if group.is_rate else f"{value:,.2f}"


def title(report: Results) -> str:
    first, *others = (bot.name for bot in report.bots)
    players = f"{first} against {others[0]}" if len(others) == 1 else listed([first, *others])
    return f"{catalogue.find(report.game).title}: {players}{' alone' * (not others)}"


def sample(report: Results) -> str:
    each = " under each set of rules" if len(sides(report)) > 1 else ""
    cubes = ", with your own cubes" if report.own_cubes else ""
    return f"{count(report.games, 'game')}{each}{cubes}, from seed {report.seed}"


def rules_in_words(report: Results) -> list[str]:
    """Give a line for each set of rules."""
    names = [bot.name for bot in report.bots]
    lines = ["; ".join(_rules(side).in_force(names)) or "Standard rules" for side in sides(report)]
    if len(lines) > 1:
        return [f"{letter}: {line}" for letter, line in zip(LETTERS, lines, strict=False)]
    return lines


def _rules(report: Results) -> Rules:
    return catalogue.find(report.game).rules.check(report.rules, len(report.bots))
