import re
from functools import partial
from random import Random

import pytest

import cubebag
from cubebag.catalogue import GAMES
from cubebag.core.errors import BadInput
from cubebag.lab import BotFailed, simulate
from cubebag.lab.own_bots import find_bot
from tests.support import ROOT

FIRST = "class Bot:\n  def choose(self, view): return view.legal[0]\n"


def test_the_manuals_bot_beats_casual(write):
    manual = (ROOT / "docs" / "writing-bots.md").read_text("utf-8")
    write("mybot.py", re.search(r"```python\n(# mybot\.py.*?)```", manual, re.DOTALL)[1])
    report = simulate("box", ["mybot.py:MyBot", "casual"], 120, seed=1, jobs=1)
    assert report.bots[0].win_rate.low > 0.6


@pytest.mark.parametrize(
    ("name", "source", "spec"),
    [
        ("a.py", FIRST, "a.py:Bot"),
        ("random.py", f"import random\nrandom.Random\n{FIRST}", "random.py:Bot"),
        ("by_module.py", FIRST, "by_module:Bot"),
        ("a.py", f"{FIRST}def make(): return Bot()", "a.py:make"),
        ("a.py", f"{FIRST}  def __init__(self, chance): chance.random()", "a.py:Bot"),
        ("a.py", f"{FIRST}  def __init__(self, depth=2): assert depth == 2", "a.py:Bot"),
        ("a.py", f"import dataclasses\n@dataclasses.dataclass\n{FIRST}  n: 'int' = 0", "a.py:Bot"),
        ("a.py", "from its_neighbour import Bot", "a.py:Bot"),
    ],
)
def test_a_bot_is_found(name, source, spec, write):
    write("its_neighbour.py", FIRST)
    write(name, source)
    view = cubebag.new("box", seed=1).view()
    assert find_bot(GAMES["box"], spec)(Random(1)).choose(view) == view.legal[0]


def test_an_edited_file_is_read_again(write):
    for answer in ("a1", "f6"):
        write("a.py", f"class Bot:\n  def choose(self, view): return {answer!r}")
        assert find_bot(GAMES["box"], "a.py:Bot")(Random(1)).choose(None) == answer


@pytest.mark.parametrize(
    ("source", "spec", "cause"),
    [
        ("", "casul", "Did you mean casual"),
        (FIRST, "a.py", "as in 'a.py:MyBot'"),
        (FIRST, "a.py:bot", "Did you mean Bot"),
        (FIRST, "b.py:Bot", "Cannot read the bot's file 'b.py'"),
        (FIRST, "no_such_module:Bot", "No module named 'no_such_module'"),
        ("", "a.py:Bot", "has no class with a choose"),
        ("class Bot: ...", "a.py:Bot", "is not a bot"),
        (f"{FIRST}  def __init__(self, depth): ...", "a.py:Bot", "must take no arguments"),
        ("x = (", "a.py:Bot", r"SyntaxError.*line 1"),
        ("\nimport no_such_module", "a.py:Bot", r"No module named.*\(a.py, line 2\)"),
        ("raise SystemExit('\\x1b[2J')", "a.py:Bot", r"SystemExit:  \[2J"),
        ("import cubebag\ncubebag.lab.simulate('box')", "a.py:Bot", "put that under if __name__"),
    ],
)
def test_a_bot_that_cannot_be_had_is_explained(source, spec, cause, write):
    write("a.py", source)
    with pytest.raises(BadInput, match=cause):
        find_bot(GAMES["box"], spec)


class Faulty:
    def __init__(self, fault):
        self._fault = fault

    def choose(self, view):
        return self._fault() if view.ply > 3 else view.legal[0]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda: 1 / 0, r"ZeroDivisionError: division by zero \(test_own_bots.py, line \d+\)"),
        (lambda: Random().choice([]), r"IndexError.*\(test_own_bots.py"),
        (lambda: exit(3), "SystemExit: 3"),
        (lambda: "z9", "'z9' is illegal. 'z9' is not a column"),
        (lambda: None, "None is illegal. A bot must return"),
    ],
)
def test_a_failing_bot_stops_the_run_with_a_record_that_shows_it(fault, cause):
    with pytest.raises(
        BotFailed, match=f"The bot Faulty failed at move [56] of game 1: .*{cause}"
    ) as stop:
        simulate("box", ["casual", partial(Faulty, fault)], seed=1, jobs=1)
    view = cubebag.load(stop.value.record).view()
    assert view.players[view.turn].name == "Faulty"
    assert f"move {view.ply + 1} " in stop.value.record["failure"]


def test_a_bot_that_cannot_start_is_named_without_its_folder(write):
    path = write("a.py", f"{FIRST}  def __init__(self): raise OSError('no weights')")
    with pytest.raises(BotFailed, match=r"\(a\.py:Bot\).*could not start.*no weights") as stop:
        simulate("golf", ["casual", f"{path}:Bot"], jobs=1)
    assert path.parent.name not in str(stop.value.record)
