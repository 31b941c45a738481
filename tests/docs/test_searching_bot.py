"""The manual's searching bot, as it stands on the page."""

import re

import pytest

from cubebag.lab import simulate
from tests.support import ROOT

PAGE = (ROOT / "docs" / "writing-bots.md").read_text("utf-8")
SOURCE = re.search(r"```python\n(# searcher\.py.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture
def against_casual(tmp_path):
    (tmp_path / "searcher.py").write_text(SOURCE)
    bots = [f"{tmp_path / 'searcher.py'}:Searcher", "casual"]
    return lambda game, games: simulate(game, bots, games, seed=2, jobs=1).bots


def test_it_is_under_30_lines():
    assert len(SOURCE.splitlines()) < 30


@pytest.mark.long
def test_it_beats_casual_at_box(against_casual):
    searcher, _ = against_casual("box", 36)
    assert searcher.win_rate.low > 0.5


@pytest.mark.long
def test_it_beats_casual_at_golf(against_casual):
    """With this many games, its true lead is about three standard errors in each measure."""
    searcher, casual = against_casual("golf", 96)
    assert searcher.win_rate.value > 0.5
    assert searcher.mean_score.value < casual.mean_score.value
