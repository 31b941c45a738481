"""The lab plays many games to test house rules and bots, and reports on them with error bars.

Start at `run`. It plans an `experiment`, has `workers` play its `games`, and keeps a `tally`.
"""

from cubebag.lab.games import BotFailed
from cubebag.lab.intervals import Figure
from cubebag.lab.report import Report
from cubebag.lab.results import BotReport
from cubebag.lab.run import Interrupted, simulate

__all__ = ["BotFailed", "BotReport", "Figure", "Interrupted", "Report", "simulate"]
