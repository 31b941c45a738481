import copy
import secrets
from datetime import date

import pytest

from tests.support import case
from tests.web.client import ANN, OPEN, Seat, finish, refusal


class Device:
    """A browser's key, which is the same at every table."""

    def __init__(self, http):
        self.http = http
        http.headers["Authorization"] = f"Bearer key.{secrets.token_hex(16)}"

    def table(self, game="golf", **more):
        return Seat.create(self.http, game, **more)

    def get(self, path, **query):
        return self.http.get(path, params=query).raise_for_status().json()

    def post(self, path, **body):
        return self.http.post(path, json=body).raise_for_status().json()

    def take_in(self, export):
        done = self.post("/import", **export)
        return done["added"], done["updated"], done["known"], len(done["refused"])

    def seats(self):
        token = self.http.headers["Authorization"].split()[1]
        return [Seat(self.http, one["id"], token) for one in self.get("/my-tables")["tables"]]


@pytest.fixture
def devices(routes):
    return Device(routes.client()), Device(routes.client())


def test_an_export_has_only_what_the_record_route_gives_and_says_so(devices):
    one, teacher = devices
    golf, done = one.table(), one.table(record=case("standard/box-two"))
    one.table("box")
    one.table(players=[ANN, OPEN])
    one.post(f"/challenges/{teacher.post('/challenges', game='golf')['id']}/join", name="Ann")
    export = one.get("/export")
    records = [seat.ask("GET", "/record").json() for seat in (golf, done)]
    assert [game["record"] for game in export["games"]] == records
    assert golf.id not in str(export)
    assert [line.split(": ")[0] for line in export["left_out"]] == ["1 game"] * 3


def test_importing_twice_or_back_again_adds_nothing(devices):
    one, two = devices
    one.table().play()
    one.table("scorepad").play("hole 4")
    export = one.get("/export")
    assert two.take_in(export) == (2, 0, 0, 0)
    assert two.take_in(export) == one.take_in(export) == (0, 0, 2, 0)
    assert one.take_in(two.get("/export")) == (0, 0, 2, 0)
    assert two.get("/export") == export


def test_a_game_that_has_gone_further_is_brought_up_to_date_and_a_fork_is_kept(devices):
    one, two = devices
    home = one.table()
    two.take_in(one.get("/export"))
    [away] = two.seats()
    away.play()
    assert one.take_in(two.get("/export")) == (0, 1, 0, 0)
    assert home.view == away.view
    home.play(home.view["legal"][0])
    away.play()
    assert one.take_in(two.get("/export")) == (1, 0, 0, 0)
    assert one.take_in(two.get("/export")) == (0, 0, 1, 0)
    assert two.take_in(one.get("/export")) == (1, 0, 1, 0)
    assert one.take_in(two.get("/export")) == (0, 0, 2, 0)


def test_a_game_alone_that_is_finished_elsewhere_stays_one_game(devices):
    one, two = devices
    one.table(players=[ANN], rules={"holes": 2})
    two.take_in(one.get("/export"))
    [away] = two.seats()
    away.post("/hint")
    finish(away)
    assert one.take_in(two.get("/export")) == (0, 1, 0, 0)
    assert one.seats()[0].ask("GET", "/result").json()["hints"] == 1


def test_an_older_file_does_not_undo_a_take_back(devices):
    one, _ = devices
    (pad := one.table("scorepad")).play("hole 4")
    export = one.get("/export")
    pad.post("/take-back")
    one.take_in(export)
    assert pad.view["ply"] == 0


def test_a_day_keeps_its_deal_and_its_streak_but_a_forged_one_does_not(devices):
    one, two = devices
    today = str(date.today())
    one.post("/daily", game="golf", date=today)
    finish(one.seats()[0])
    export = one.get("/export")
    forged = copy.deepcopy(export)
    forged["games"][0] |= {"origin": "", "day": {"date": "2020-01-01", "on_time": True}}
    assert two.take_in(export) == two.take_in(forged) == (1, 0, 0, 0)
    days = two.get("/daily", today=today)
    assert ([day["date"] for day in days["days"]], days["streaks"]["golf"]) == ([today], 1)


def test_a_bad_game_spoils_no_other(devices):
    one, two = devices
    one.table()
    [good] = one.get("/export")["games"]
    odd = good | {"origin": 7, "updated": "then", "yours": [[]], "pace": -3, "day": {"date": 1}}
    games = [None, {"record": {"cubebag": 1}}, good, odd]
    assert two.take_in({"cubebag_games": 1, "games": games}) == (2, 0, 0, 2)
    newer = two.http.post("/import", json={"cubebag_games": 2, "games": []})
    assert refusal(newer) == (422, "bad_request")
