"""The tables of docs/findings.md. About ten minutes of processor time."""

import csv
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

from cubebag.lab import Figure, Report, simulate

SEED = 1

# Game, level, players, games.
EQUALS = [
    ("box", "casual", 2, 48_000),
    ("box", "casual", 4, 12_000),
    ("box", "sharp", 2, 2_400),
    ("golf", "casual", 2, 48_000),
    ("golf", "casual", 4, 12_000),
    ("golf", "sharp", 2, 2_400),
]

# Game, its rules in words and as given, casual's opponent, games.
UNEQUALS = [
    ("box", "quick", {"size": 4, "run": 5}, "sharp", 1_200),
    ("box", "standard", {}, "sharp", 1_200),
    ("box", "standard", {}, "expert", 240),
    ("golf", "3 holes", {"holes": 3}, "sharp", 1_200),
    ("golf", "9 holes", {}, "sharp", 1_200),
    ("golf", "18 holes", {"holes": 18}, "sharp", 1_200),
    ("golf", "9 holes", {}, "expert", 1_200),
]


def percent(figure: Figure) -> str:
    return f"{figure.value:.1%} ({100 * figure.low:.1f}–{100 * figure.high:.1f})"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*titles: str) -> None:
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def fairness(reports: list[Report]) -> None:
    heading("Table", "Games", "The first player wins", "Worst colour", "Best colour")
    for report in reports:
        table = f"{report.game.title()}, {len(report.bots)} `{report.bots[0].bot}`"
        worst, *_, best = sorted(report.colours, key=report.colours.get)
        ends = (f"{colour} {percent(report.colours[colour])}" for colour in (worst, best))
        row(table, f"{report.games:,}", percent(report.first), *ends)


def luck() -> None:
    heading("Game", "Against", "Games", "`casual` wins", "Skill", "Luck", "Luck's share")
    for game, words, rules, rival, games in UNEQUALS:
        with TemporaryDirectory() as folder:
            sheet = Path(folder, "games.csv")
            report = simulate(game, ["casual", rival], games, rules=rules, seed=SEED, csv=sheet)
            lines = csv.DictReader(sheet.read_text("utf-8").splitlines())
        margins = [int(line["score_1"]) - int(line["score_2"]) for line in lines]
        skill, swing = abs(fmean(margins)), stdev(margins)
        figures = f"{skill:.1f}", f"±{swing:.1f}", f"{swing**2 / (swing**2 + skill**2):.0%}"
        wins = percent(report.bots[0].win_rate)
        row(f"{game.title()}, {words}", f"`{rival}`", f"{games:,}", wins, *figures)


if __name__ == "__main__":
    reports = [
        simulate(game, [bot] * seats, games, seed=SEED) for game, bot, seats, games in EQUALS
    ]
    fairness(reports)
    luck()
