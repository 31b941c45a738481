"""A lab for house rules and bots: play many games, and report on them with error bars."""

from cubebag.lab.games import BotFailed
from cubebag.lab.intervals import Figure
from cubebag.lab.report import Report
from cubebag.lab.results import BotReport
from cubebag.lab.run import Interrupted, simulate

__all__ = ["BotFailed", "BotReport", "Figure", "Interrupted", "Report", "simulate"]
