"""A class behind one address fits the default limits, and one client cannot stall the others."""

import asyncio
import csv
import io
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace

import httpx
import openpyxl
import psutil
import pytest

from cubebag.core.cubes import STANDARD
from cubebag.cube_lists.cube_list import as_csv
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.web import context
from cubebag.web.addresses import Addresses
from cubebag.web.app import create_app
from cubebag.web.limits import JOBS_EACH, Limits, Meters
from tests.server import Server, until
from tests.service.devices import a_world
from tests.service.in_process import in_process
from tests.web.client import ANN, BO, SLOW_PLAN, Challenge, Seat, http_client, refusal

CLASS = 30


@contextmanager
def limited(**limits):
    with in_process(Limits(**limits)) as routes, routes.client() as http:
        yield http


def key(number):
    return {"Authorization": f"Bearer key.{number:032}"}


def export_of(device, games):
    for _ in range(games):
        device.finish(device.against(3))
    return device.export()


def test_a_class_can_each_upload_a_workbook():
    book = openpyxl.Workbook()
    for row in csv.reader(io.StringIO(as_csv(STANDARD))):
        book.active.append(row)
    book.save(file := io.BytesIO())
    assert len(file.getvalue()) > 10_000
    with limited() as http:
        answers = [http.post("/files/cubes", content=file.getvalue()) for _ in range(CLASS)]
    assert [answer.status_code for answer in answers] == [200] * CLASS


def test_a_job_is_charged_for_the_time_that_it_took_even_if_it_fails(monkeypatch):
    seconds = count(step=10)
    monkeypatch.setattr(context.time, "thread_time", lambda: next(seconds))
    with limited(advice_a_minute=20) as http:
        assert http.post("/files/cubes", content=b"no cubes").status_code == 422
        assert refusal(http.post("/files/cubes", content=b"no cubes")) == (429, "rate_limit")


def test_a_study_of_several_games_is_charged_as_one_hint(monkeypatch):
    """The clock stands still, so no allowance comes back, and no job is charged for its time."""
    with a_world() as world:
        export = export_of(world.device(), 9)
    monkeypatch.setattr(context.time, "thread_time", lambda: 0)
    monkeypatch.setattr("cubebag.web.limits.time", SimpleNamespace(monotonic=lambda: 0))
    with limited(advice_a_minute=6) as http:
        http.headers.update(key(0))
        http.post("/import", json=export).raise_for_status()  # This counts as two hints.
        answers = [http.post("/my-record/study", json={"today": world.today}) for _ in range(3)]
    assert [answer.raise_for_status().json()["unstudied"] for answer in answers] == [6, 3, 0]


@pytest.mark.long
def test_a_class_can_open_their_records_at_once(tmp_path):
    with a_world() as world:
        export = export_of(world.device(), 30)

    def open_record(pupil):
        body = {"today": world.today}
        answer = http.get("/my-record", params=body, headers=key(pupil))
        while answer.raise_for_status().json()["unstudied"]:
            answer = http.post("/my-record/study", json=body, headers=key(pupil))
        return len(answer.json()["games"]["golf"]["errors"])

    with Server(tmp_path) as server, http_client(server) as http, ThreadPoolExecutor(CLASS) as pool:
        for pupil in range(CLASS):
            http.post("/import", json=export, headers=key(pupil)).raise_for_status()
        assert list(pool.map(open_record, range(CLASS))) == [30] * CLASS
        assert Seat.create(http).post("/hint").status_code == 200


@pytest.mark.long
def test_a_class_can_join_after_an_import_of_2000_games():
    with a_world() as world:
        export = export_of(world.device(), 1)
    with limited() as http:
        for start in range(0, 2000, 20):
            games = [export["games"][0] | {"origin": f"{start + n:032}"} for n in range(20)]
            done = http.post("/import", json=export | {"games": games}, headers=key(0))
            assert done.json()["added"] == 20
        challenge = Challenge(http, game="golf", hints=True)
        pupils = [challenge.entrant(f"Pupil {number}") for number in range(CLASS)]
        assert pupils[-1].post("/hint").status_code == 200


def test_imports_have_a_limit_of_their_own():
    with limited(imports_an_hour=1, tables_an_hour=2) as http:
        http.headers.update(key(0))
        Seat.create(http)
        export = http.get("/export").json()
        assert http.post("/import", json=export, headers=key(1)).json()["added"] == 1
        assert refusal(http.post("/import", json=export, headers=key(2))) == (429, "rate_limit")
        Seat.create(http)


def test_a_refused_request_spends_no_allowance():
    with limited(advice_a_minute=1, tables_an_hour=3) as http:
        ann, pad = Seat.create(http), Seat.create(http, "scorepad")
        for _ in range(3):
            assert ann.holding(None).post("/hint").status_code == 401
            assert pad.holding("a stranger").post("/caddie", hand=[]).status_code == 401
            assert ann.post("/caddie", hand=[]).status_code == 409
            assert ann.ask("GET", "/puzzles").status_code == 409
            assert ann.ask("GET", "/puzzles/0").status_code == 409
            assert ann.post("/rematch").status_code == 409
            assert http.get("/puzzles/chess/1").status_code == 422
        assert ann.post("/hint").status_code == 200
        Seat.create(http)
        assert http.post("/tables", json={"game": "box", "players": [ANN, BO]}).status_code == 429


def test_an_address_with_many_jobs_takes_turns_with_the_others():
    async def scenario():
        queue = asyncio.Queue()

        async def queue_up(timed, work, game_type, setup):
            queue.put_nowait(game_type.name)
            await asyncio.Future()

        def ask(address, game):
            http = httpx.AsyncClient(transport=httpx.ASGITransport(app, client=(address, 1)))
            plan = {"game": game, "players": 2}
            return asyncio.create_task(http.post("http://localhost/api/plans", json=plan))

        service = Service(Store(":memory:"), None, think_in_background=queue_up)
        app = create_app(context.ServerParts(service, Addresses(8216), Meters(Limits())))
        asking = [ask("127.0.0.1", "box") for _ in range(10)] + [ask("127.0.0.2", "golf")]
        async with asyncio.timeout(30):
            first = [await queue.get() for _ in range(JOBS_EACH + 1)]
        assert not any(task.done() for task in asking)
        return first

    assert sorted(asyncio.run(scenario())) == ["box"] * JOBS_EACH + ["golf"]


@pytest.mark.long
def test_a_hint_and_a_bot_pass_estimates_which_stop_when_their_client_leaves(tmp_path):
    body = json.dumps(SLOW_PLAN)
    request = (
        "POST /api/plans HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}"
    )

    def workers():
        children = psutil.Process(server.process.pid).children()
        return [one for one in children if "LokyProcess" in " ".join(one.cmdline())]

    with Server(tmp_path) as server, http_client(server) as http:
        clients = [socket.create_connection(("127.0.0.1", server.port), 30) for _ in range(CLASS)]
        for client in clients:
            client.sendall(request.encode())
        estimating = until(workers)
        for worker in estimating:
            worker.suspend()  # So these estimates never end, however slow or fast the machine is.
        assert Seat.create(http).post("/hint").status_code == 200
        bots = Seat.create(http, players=[{"bot": "expert"}] * 2, rules={"holes": 1})
        assert bots.until_over()
        for client in clients:
            client.close()
        until(lambda: not any(worker.is_running() for worker in estimating))
        assert http.post("/plans", json={"game": "box", "players": 2}).status_code == 200
        assert "Traceback" not in server.output
