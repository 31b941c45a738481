"""A plain client of the HTTP API."""

import csv
import io
import json
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.server import until

ANN, BO, CY = {"name": "Ann"}, {"name": "Bo"}, {"name": "Cy"}
OPEN = {"open": True}
SLOW_RULES = [f"if number {digit} and not top red then gain" for digit in range(10)]
SLOW_PLAN = {"game": "box", "players": 6, "rules": {"invented": SLOW_RULES}}
"""Its estimate takes seconds."""


def http_client(server):
    return httpx.Client(base_url=f"{server.url}/api", timeout=60, trust_env=False)


def refusal(response):
    """An error's status and code, once its shape has been checked."""
    body = response.json()
    assert set(body) == {"detail", "code"}
    assert isinstance(body["detail"], str) and body["detail"].endswith((".", "?"))
    return response.status_code, body["code"]


class Seat:
    """One token at one table."""

    def __init__(self, http, table_id, token):
        self.http, self.id, self.token = http, table_id, token

    @classmethod
    def create(cls, http, game="golf", players=(ANN, BO), record=None, **more):
        body = {"record": record} if record else {"game": game, "players": players}
        answer = http.post("/tables", json={"pace": 0, **body, **more})
        assert answer.status_code == 201, answer.text
        return cls(http, answer.json()["id"], answer.json()["token"])

    def ask(self, method, path="", body=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.http.request(method, f"/tables/{self.id}{path}", json=body, headers=headers)

    def post(self, path, **body):
        return self.ask("POST", path, {"revision": self.now["revision"], **body})

    def holding(self, token):
        return Seat(self.http, self.id, token)

    def at(self, table_id):
        return Seat(self.http, table_id, self.token)

    def guest(self, name, **more):
        answer = self.holding(None).ask("POST", "/join", {"name": name, **more})
        return self.holding(answer.raise_for_status().json()["token"])

    @property
    def now(self):
        return self.ask("GET").raise_for_status().json()

    @property
    def view(self):
        return self.now["view"]

    def play(self, move=None):
        now = self.now
        body = {"move": move or now["view"]["legal"][-1], "revision": now["revision"]}
        return self.ask("POST", "/moves", body)

    def until_over(self):
        return until(lambda: (now := self.now)["view"]["over"] and now)

    @contextmanager
    def live(self, **options):
        url = f"{str(self.http.base_url).replace('http', 'ws')}tables/{self.id}/live"
        with connect(url, proxy=None, **options) as socket:
            yield socket


def hear(socket, wanted):
    """The first message that `wanted` accepts."""
    while not wanted(message := json.loads(socket.recv(30))):
        pass
    return message


def finish(seat):
    while not seat.view["over"]:
        seat.play().raise_for_status()


class Challenge:
    def __init__(self, http, token=None, **body):
        self.http, self.token = http, token
        answer = http.post("/challenges", json=body, headers=self.headers())
        assert answer.status_code == 201, answer.text
        self.id, self.code, self.token = (answer.json()[key] for key in ("id", "code", "token"))

    def headers(self, token=""):
        token = self.token if token == "" else token
        return {"Authorization": f"Bearer {token}"} if token else {}

    def ask(self, method, path="", body=None, token=""):
        url = f"/challenges/{self.id}{path}"
        return self.http.request(method, url, json=body, headers=self.headers(token))

    def join(self, name):
        return self.ask("POST", "/join", {"name": name}, token=None)

    def entrant(self, name):
        answer = self.join(name)
        assert answer.status_code == 201, answer.text
        return Seat(self.http, answer.json()["id"], answer.json()["token"])

    def entries(self, token=None):
        return self.ask("GET", token=token).json()["entries"]

    def rows(self):
        return list(
            csv.DictReader(io.StringIO(self.ask("GET", "/results.csv").content.decode("utf-8-sig")))
        )
