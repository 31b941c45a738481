"""Starting, stopping and killing the server."""

import random
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
import pytest

from cubebag.web.ports import DEFAULT_PORT
from tests.server import Server, until
from tests.support import case
from tests.web.client import ANN, OPEN, SLOW_PLAN, Challenge, Seat, finish, http_client, refusal


def refused_start(*flags):
    command = [sys.executable, "-m", "cubebag", "serve", "--no-browser", *map(str, flags)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    return done.stderr


def test_a_second_server_on_the_same_folder_gets_the_first_ones_address(server):
    assert server.url in refused_start("--data", server.folder)


def test_a_port_that_was_asked_for_and_is_taken_is_named(server, tmp_path):
    assert f"Port {server.port} is taken" in refused_start(
        "--data", tmp_path, "--port", server.port
    )


def test_a_damaged_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "tables.sqlite3").write_text("This is not a database. " * 50)
    assert "Cannot open the games" in refused_start("--data", tmp_path)
    assert (tmp_path / "tables.sqlite3").read_text() == "This is not a database. " * 50


def test_another_port_is_found_when_the_default_is_taken(tmp_path):
    with socket.socket() as squatter:
        with suppress(OSError):  # something else may have it already, which does as well
            squatter.bind(("127.0.0.1", DEFAULT_PORT))
            squatter.listen()
        with Server(tmp_path, port=None) as server:
            assert server.port != DEFAULT_PORT


@pytest.mark.long
def test_ctrl_c_stops_cleanly_with_a_page_open_and_a_bot_thinking(tmp_path):
    with Server(tmp_path) as server, http_client(server) as http:
        host = Seat.create(http, "box", [{"bot": "expert"}] * 2)
        until(lambda: host.view["ply"])
        with host.live():
            assert server.interrupt() == 0
        assert server.output.count("\n") == 3  # only the greeting


@pytest.mark.long
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_is_quiet_whatever_is_under_way(tmp_path, stop):
    with (
        Server(tmp_path) as server,
        http_client(server) as http,
        ThreadPoolExecutor(12) as pool,
        socket.create_connection(("127.0.0.1", server.port), 30) as upload,
    ):
        challenge = Challenge(http, game="golf")
        entrants = [challenge.entrant(f"Pupil {number}") for number in range(3)]
        for entrant in entrants:
            finish(entrant)
        upload.sendall(b"POST /api/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        estimates = [pool.submit(http.post, "/plans", json=SLOW_PLAN) for _ in range(10)]
        pool.submit(challenge.ask, "GET", "/results.csv")  # It waits for mistakes to be counted.
        until(lambda: len(psutil.Process(server.process.pid).net_connections()) > 12)
        Seat.create(http, record=case("house/box-quick")).ask("GET", "/review")
        workers = psutil.Process(server.process.pid).children()
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
        assert server.output.count("\n") == 3, server.output  # only the greeting
        assert (503, "stopping") in [refusal(one.result()) for one in estimates]
        until(lambda: not any(is_alive(worker) for worker in workers))


def test_everything_goes_on_after_a_kill_and_no_worker_is_left(tmp_path):
    with Server(tmp_path) as server, http_client(server) as http:
        waiting = Seat.create(http, players=[ANN, OPEN])
        bots = Seat.create(http, "box", [{"bot": "casual"}] * 2, pace=5)
        first = Seat.create(http, record=case("house/box-quick"))
        spoken = {"name": "spoken", "value": "Hum"}
        second = first.at(first.post("/rematch", rule=spoken).json()["id"])
        second.post("/hint").raise_for_status()
        second.play().raise_for_status()
        before = [seat.now for seat in (waiting, first, second)]
        workers = psutil.Process(server.process.pid).children()
        bots.ask("PATCH", "", {"pace": 0})
        server.kill()
        server.start()
        assert [seat.now for seat in (waiting, first, second)] == before
        assert second.play().status_code == 200
        assert bots.until_over()["view"]["winners"]
        assert workers
        until(lambda: not any(is_alive(worker) for worker in workers))


# A server on asyncio's own loop, whose listener is closed as Windows closes it when an accept
# fails. It shares on loopback alone, and finds the port busy the first time that it tries again.
FAILING_ACCEPTS = """
import asyncio, pathlib, sys
sys.modules["uvloop"] = None
from cubebag.cli import main
from cubebag.core.errors import BadInput
from cubebag.web import ports

ports.EVERYWHERE = ports.LOOPBACK
accept, listen, busy = asyncio.SelectorEventLoop._accept_connection, ports.listen, []

def accept_or_fail(loop, factory, listener, *more):
    if not pathlib.Path("fail").exists():
        return accept(loop, factory, listener, *more)
    loop.remove_reader(listener)
    listener.close()
    busy.append(BadInput("Taken."))
    pathlib.Path("fail").unlink()

def listen_unless_busy(port, share, host):
    if busy:
        raise busy.pop()
    listener = listen(port, share, host)
    print("Listening with share", share, flush=True)
    return listener

asyncio.SelectorEventLoop._accept_connection = accept_or_fail
ports.listen = listen_unless_busy
main()
"""


@pytest.mark.long
def test_the_server_listens_again_after_a_failed_accept(tmp_path):
    command = (sys.executable, "-c", FAILING_ACCEPTS)
    with Server(tmp_path, command=command) as server, http_client(server) as http:
        ann = Seat.create(http)
        with ann.live() as live:
            live.recv(30)
            for share in (False, True):
                if share:
                    http.post("/sharing").raise_for_status()
                (tmp_path / "fail").touch()
                with suppress(ConnectionError):
                    socket.create_connection(("127.0.0.1", server.port), 30).close()
                until(lambda share=share: server.output.count(f"with share {share}") == 2)
                with http_client(server) as newcomer:
                    assert newcomer.get("/games").status_code == 200
                assert ann.play().text == live.recv(30)
        assert server.interrupt() == 0
        assert "Traceback" not in server.output


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


class Player(threading.Thread):
    """Plays flat out, sending each move again until it hears an answer, as the page does."""

    def __init__(self, server, stop):
        super().__init__(daemon=True)
        self.seat = Seat.create(http_client(server), rules={"holes": 72})
        self.stop = stop
        self.sent = []

    def run(self):
        now = self.retried(lambda: self.seat.ask("GET")).json()
        while not self.stop.is_set() and not now["view"]["over"]:
            body = {"move": now["view"]["legal"][-1], "revision": len(self.sent)}
            answer = self.retried(lambda body=body: self.seat.ask("POST", "/moves", body))
            self.sent.append(body["move"])
            if answer.status_code == 409:  # it was saved, but the kill swallowed the answer
                answer = self.retried(lambda: self.seat.ask("GET"))
            now = answer.json()

    def retried(self, request):
        def attempt():
            with suppress(httpx.TransportError):
                return request()

        return until(attempt)


@pytest.mark.long
def test_twenty_kills_under_load_lose_no_move_and_repeat_none(tmp_path):
    chance, stop = random.Random(1), threading.Event()
    with Server(tmp_path, "--no-limits") as server:
        players = [Player(server, stop) for _ in range(8)]
        for player in players:
            player.start()
        for _ in range(20):
            made = sum(len(player.sent) for player in players) + 8
            until(lambda made=made: sum(len(player.sent) for player in players) > made)
            time.sleep(chance.uniform(0, 0.05))
            server.kill()
            server.start()
        stop.set()
        for player in players:
            player.join()
            entries = player.seat.ask("GET", "/record").json()["moves"]
            shots = [entry[:11] for entry in entries if entry.startswith("roll")]
            assert shots == player.sent
            assert player.seat.now["revision"] == len(shots) > 0
