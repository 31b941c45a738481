"""Runs in real processes."""

import csv
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
import tomllib
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest

from cubebag.catalogue import GAMES
from cubebag.core.errors import BadInput
from cubebag.lab import BotFailed, cluster, simulate, workers
from cubebag.lab.games import Batch
from cubebag.workers import ctrl_c
from tests.cli.commands import run_really
from tests.support import ROOT

pytestmark = pytest.mark.long

SMALL = {"size": 3, "run": 3}
PATIENCE = 120


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.fixture
def start():
    """Starts Python with some arguments, and ends it after the test."""
    with ExitStack() as stack:

        def start(*arguments, **options):
            process = stack.enter_context(subprocess.Popen([sys.executable, *arguments], **options))
            stack.callback(process.kill)
            return process

        yield start


def test_a_seed_gives_the_same_games_on_one_process_and_on_several(moody):
    reports = [
        simulate("box", [moody, "casual"], 60, rules=SMALL, seed=5, jobs=jobs, csv=f"{jobs}.csv")
        for jobs in (1, 2)
    ]
    assert reports[0] == reports[1]
    assert Path("1.csv").read_bytes() == Path("2.csv").read_bytes()


@pytest.mark.parametrize(("game", "rules"), [("box", SMALL), ("golf", {"holes": 2})])
def test_no_level_depends_on_what_its_process_played_before(game, rules):
    bots = list(GAMES[game].levels)[-4:]
    one, two = (simulate(game, bots, 8, rules=rules, seed=5, jobs=jobs) for jobs in (1, 2))
    assert one == two


def test_the_same_failure_is_reported_from_a_worker():
    class Unlucky:
        def choose(self, view):
            return "z9" if view.needs[view.turn] == "r2" else view.legal[0]

    failures = []
    for jobs in (1, 2):
        with pytest.raises(BotFailed) as stop:
            simulate("box", ["casual", Unlucky], seed=1, jobs=jobs)
        failures.append((str(stop.value), stop.value.record))
    assert failures[0] == failures[1]


def test_a_bot_that_kills_its_worker_is_an_error_and_not_a_hang(write):
    write("a.py", "import os\nclass Bot:\n  def choose(self, view): os._exit(1)")
    with pytest.raises(BadInput, match="worker process died"):
        simulate("box", ["a.py:Bot", "casual"], jobs=2)


def test_a_bot_that_cannot_travel_is_explained():
    class Rooted:
        lock = threading.Lock()

        def choose(self, view):
            return view.legal[0]

    with pytest.raises(BadInput, match="cannot be sent to other processes"):
        simulate("box", [Rooted, "casual"], jobs=2)


def test_few_batches_are_ever_under_way():
    started = []

    def begin(indices):
        started.append(indices)
        return lambda: Batch([()] * len(indices), 1e-9, None)

    for finished, _ in enumerate(workers.batches(workers.Pool(begin, lambda: 6), 100_000)):
        assert len(started) - finished <= 6
    assert [index for indices in started for index in indices] == list(range(100_000))
    assert max(map(len, started)) == workers.LARGEST_BATCH


UNGUARDED = """
    import cubebag

    class Mine:
        def choose(self, view):
            return view.legal[0]

    print("top level")
    print(cubebag.lab.simulate("box", [Mine, "casual"], 4, jobs=2).games)
"""


def test_a_script_needs_no_guard(write):
    done = subprocess.run(
        [sys.executable, write("script.py", UNGUARDED)], capture_output=True, timeout=PATIENCE
    )
    assert (done.stdout.split(), done.stderr) == ([b"top", b"level", b"4"], b"")


def test_an_unguarded_module_that_workers_must_import_is_refused(write):
    write("unguarded.py", UNGUARDED)
    done = subprocess.run(
        [sys.executable, "-c", "import unguarded"], capture_output=True, timeout=PATIENCE
    )
    assert b"put that under if __name__" in done.stderr


def test_ctrl_c_waits_for_the_end_of_a_delayed_block():
    steps = []
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt), ctrl_c.delayed():
            signal.raise_signal(signal.SIGINT)
            steps.append("finished")
    finally:
        signal.signal(signal.SIGINT, usual)
    assert steps == ["finished"]


@pytest.fixture
def long_run(start, tmp_path):
    """A command that is well under way, and the processes that it has started."""
    sheet = tmp_path / "games.csv"
    # A test runner in the background would otherwise hand down an ignored Ctrl-C.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    command = ["-m", "cubebag", "simulate", "golf", "--games", "99999999", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    run = start(*command, "--csv", sheet, text=True, start_new_session=True, **pipes)
    signal.signal(signal.SIGINT, usual)
    wait_for(lambda: sheet.exists() and sheet.stat().st_size)
    children = psutil.Process(run.pid).children(recursive=True)
    assert len(children) >= 2
    return run, children, sheet


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal to a process group")
def test_ctrl_c_reports_the_games_so_far_and_leaves_no_worker(long_run):
    run, children, sheet = long_run
    os.killpg(run.pid, signal.SIGINT)
    out, errors = run.communicate(timeout=PATIENCE)
    games = json.loads(out)["games"]
    assert (run.returncode, errors) == (130, f"Stopped after {games:,} of 99,999,999 games.\n")
    with sheet.open(newline="") as file:
        assert len(list(csv.DictReader(file))) == games
    wait_for(lambda: not any(map(alive, children)))


def test_workers_do_not_outlive_a_killed_run(long_run):
    run, children, _ = long_run
    run.kill()
    wait_for(lambda: not any(map(alive, children)))


SCHEDULER = """
import asyncio, distributed

async def main():
    local = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    async with distributed.Scheduler(port=0, **local) as scheduler:
        print(scheduler.address, flush=True)
        await scheduler.finished()

asyncio.run(main())
"""
WORKER = """
import asyncio, distributed, multiprocessing, sys

multiprocessing.current_process().daemon = True  # as under a nanny

async def main():
    local = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    async with distributed.Worker(sys.argv[1], nthreads=2, local_directory=".", **local) as worker:
        print("ready", flush=True)
        await worker.finished()

asyncio.run(main())
"""


def test_dask_gives_the_same_games_though_a_worker_is_killed(moody, start, tmp_path):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    (elsewhere := tmp_path / "elsewhere").mkdir()
    address = start("-c", SCHEDULER, cwd=elsewhere, **options).stdout.readline().strip()
    doomed, survivor = (start("-c", WORKER, address, cwd=elsewhere, **options) for _ in range(2))
    assert doomed.stdout.readline() == survivor.stdout.readline() == "ready\n"
    run = {"game": "box", "games": 600, "rules": SMALL, "seed": 5}
    expected = simulate(bots=[moody, "casual"], jobs=1, csv="here.csv", **run)

    # The file goes once it has been read, and the worker dies in the middle of a game.
    bot = Path("moody.py")
    bot.write_text(
        bot.read_text()
        + f"""
import os, pathlib, psutil
pathlib.Path(__file__).unlink(missing_ok=True)
usual, calls = Moody.choose, []
ancestors = [process.pid for process in psutil.Process().parents()]

def choose(self, view):
    calls.append(view.ply)
    if {doomed.pid} in ancestors and len(calls) == 100:
        os.kill({doomed.pid}, 9)
    return usual(self, view)

Moody.choose = choose
"""
    )
    assert simulate(bots=[moody, "casual"], scheduler=address, csv="dask.csv", **run) == expected
    assert Path("dask.csv").read_bytes() == Path("here.csv").read_bytes()
    assert doomed.wait(PATIENCE) != 0
    assert survivor.poll() is None


@pytest.mark.parametrize("listening", [False, True])
@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{}", "tpc://127.0.0.1:{}"])
def test_an_absent_scheduler_is_explained(address, listening, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if listening:
            deaf.listen()
        with pytest.raises(BadInput, match="Cannot reach a Dask scheduler"):
            simulate("box", scheduler=address.format(deaf.getsockname()[1]))


def test_workers_stop_quietly_where_there_is_no_pgrep(tmp_path):
    result = run_really("simulate", "box", "--games", 4, "--jobs", 2, PATH=str(tmp_path))
    assert (result.code, result.err) == (0, "")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert any(needed.startswith("psutil") for needed in project["dependencies"])


SLOW_TO_TIDY = """
import threading, time
from multiprocessing.connection import Connection
from loky.backend import resource_tracker
from cubebag.workers import Workers

def slowed(function):
    def slow(*arguments):
        if threading.current_thread().name == "QueueFeederThread":
            time.sleep(0.05)
        return function(*arguments)
    return slow

Connection.close = slowed(Connection.close)
resource_tracker.unregister = slowed(resource_tracker.unregister)
workers = Workers(1)
workers.submit(abs, 1).result()
workers.close()
time.sleep(0.07)
"""


def test_workers_stop_quietly_when_their_queue_is_slow_to_tidy_up():
    ran = subprocess.run([sys.executable, "-c", SLOW_TO_TIDY], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
