"""A tally keeps running totals for one set of rules, and gives the report that they add up to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from cubebag.core.cubes import COLOURS, STANDARD
from cubebag.core.house_rules.rules import Rules
from cubebag.core.setup import Setup
from cubebag.lab.experiment import Experiment
from cubebag.lab.games import Outcome
from cubebag.lab.intervals import Mean, rate
from cubebag.lab.report import Report
from cubebag.lab.results import BotReport
from cubebag.lab.rows import rows
from cubebag.lab.verdicts import changes, verdicts


class Tally:
    def __init__(self, experiment: Experiment, setup: Setup[Rules]) -> None:
        self._experiment = experiment
        self._setup = setup
        self.games = 0
        self._wins = [0.0] * len(setup.players)
        self._scores = [Mean() for _ in setup.players]
        self._first_wins = 0.0
        self._colour_games: Counter[str] = Counter()
        self._colour_wins: dict[str, float] = defaultdict(float)
        self._moves = Mean()
        self._ties = 0
        self._events: Counter[str] = Counter()
        self._applied = [Mean() for _ in setup.rules.invented]

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        for seat, (contender, colour) in enumerate(zip(*outcome.lineup, strict=True)):
            share = outcome.share(seat)
            self._wins[contender] += share
            self._scores[contender].add(outcome.scores[seat])
            self._colour_games[colour] += 1
            self._colour_wins[colour] += share
        self._first_wins += outcome.share(0)
        self._moves.add(outcome.moves)
        self._ties += len(outcome.winners) > 1
        self._events.update(outcome.events)
        for mean, times in zip(self._applied, outcome.applied, strict=True):
            mean.add(times)

    def figures(self, together: int = 1) -> Report:
        """Give the report without its words. `together` widens every interval."""
        experiment, games = self._experiment, self.games
        bots = zip(experiment.contenders, self._wins, self._scores, strict=True)
        return Report(
            game=experiment.game_type.name,
            games=games,
            seed=experiment.seed,
            rules=self._setup.rules.changed(),
            own_cubes=self._setup.cubes != STANDARD,
            bots=tuple(
                BotReport(bot.label, bot.name, rate(wins, games, together), score.figure(together))
                for bot, wins, score in bots
            ),
            first=rate(self._first_wins, games, together),
            colours={
                colour: rate(self._colour_wins[colour], played, max(together, len(COLOURS)))
                for colour in COLOURS
                if (played := self._colour_games[colour])
            },
            moves=self._moves.figure(together),
            ties=rate(self._ties, games, together),
            events={
                key: rate(self._events[key], games, together)
                for key in experiment.game_type.statistics.EVENTS
            },
            applied={
                line: mean.figure(together)
                for line, mean in zip(self._setup.rules.invented, self._applied, strict=True)
            },
        )


def sum_up(experiment: Experiment, tallies: Sequence[Tally]) -> Report:
    figures = [tally.figures() for tally in tallies]
    report, *others = (replace(each, verdicts=verdicts(each)) for each in figures)
    if not others:
        return report
    # Every row of every comparison is a chance of a false alarm, so they are judged together.
    first, *strict = (tally.figures(together=len(rows(report)) * len(others)) for tally in tallies)
    if not experiment.swept:
        return replace(report, versus=others[0], changes=changes(first, *strict))
    compared = (replace(a, changes=changes(first, b)) for a, b in zip(others, strict, strict=True))
    return replace(report, sweep=(report, *compared))
