from datetime import UTC, datetime, timedelta

import pytest

from cubebag.service import days
from cubebag.service.service import Caller, Service
from cubebag.service.thinking import think_here
from cubebag.tables.store import Store
from cubebag.tables.tokens import KEY_PREFIX, new_token
from tests.web.client import ANN, Seat, finish, refusal


def day(ahead=0):
    return str(datetime.now(UTC).date() + timedelta(ahead))


def daily(http, game="golf", date=None, token=None):
    headers = {"Cubebag-Token": token} if token else {}
    answer = http.post("/daily", json={"game": game, "date": date or day()}, headers=headers)
    assert answer.status_code == 201, answer.text
    return Seat(http, answer.json()["id"], answer.json()["token"])


@pytest.mark.parametrize("game", ["box", "golf"])
def test_everyone_gets_the_same_deal_and_opening_it_again_resumes_it(http, game):
    ann, bo = daily(http, game), daily(http, game)
    assert ann.id != bo.id and ann.view == bo.view != daily(http, game, day(-1)).view
    assert "daily/" not in ann.play().text
    assert daily(http, game, token=ann.token).id == ann.id


@pytest.mark.parametrize("date", ["today", "2026-02-30", "20261225", "", "9999-12-31", "2026-*"])
def test_a_bad_date_or_one_to_come_is_refused(http, date):
    assert refusal(http.post("/daily", json={"game": "box", "date": date}))[0] == 422


def test_tomorrow_is_today_somewhere_but_the_day_after_is_not(http):
    assert daily(http, date=day(1)).view["rules"]["pick_up"] == 8
    assert http.post("/daily", json={"game": "box", "date": day(3)}).status_code == 422


def test_the_first_attempt_counts(http):
    ann = daily(http)
    ann.ask("POST", "/hint")
    ann.ask("POST", "/hint")
    ann.play()
    assert refusal(ann.post("/take-back"))[0] == 403
    for body in ({"bot": "expert"}, {}):
        assert refusal(ann.ask("PUT", "/seats/0", body))[0] == 403
    assert refusal(ann.ask("DELETE")) == (409, "day_not_over")
    assert refusal(ann.ask("GET", "/result"))[0] == 409
    finish(ann)
    result = ann.ask("GET", "/result").json()
    assert result["share"].splitlines() == [
        f"cubebag Golf, {day()}",
        f"{ann.view['scores'][0]} shots, with 1 hint",
        f"The sharp bot: {result['sharp']}",
    ]
    assert result["beats_sharp"] == -1 and result["lost"] > 10
    retry = ann.at(ann.post("/retry", at=0).json()["id"])
    assert retry.now["day"] is None and daily(http, token=ann.token).id == ann.id


def test_a_streak_is_of_days_begun_on_the_day_and_finished(monkeypatch):
    caller = Caller(Service(Store(":memory:"), think_here), KEY_PREFIX + new_token())

    def play(date, on_time=True, to_the_end=True):
        monkeypatch.setattr(days, "is_on_time", lambda date: on_time)
        table = caller.service.find(days.play_day(caller, "golf", date)["id"])
        while to_the_end and not table.game.over:
            table.play(table.game.legal_moves()[0])

    play("2024-02-27", on_time=False)
    for date in ("2024-02-28", "2024-02-29"):
        play(date)
    play("2024-03-01", to_the_end=False)
    streaks = [days.my_days(caller, f"2024-03-0{n}")["streaks"] for n in (1, 2)]
    assert streaks == [{"box": 0, "golf": 2}, {"box": 0, "golf": 0}]


def test_a_take_back_alone_brings_the_same_chance_and_is_counted(http):
    ann = Seat.create(http, players=[ANN], rules={"holes": 1, "pick_up": 4})
    rolled = ann.play().json()["view"]
    ann.ask("POST", "/hint")
    assert "as they did" in ann.post("/take-back").json()["notes"][-1]["text"]
    ann.ask("POST", "/hint")
    assert ann.play().json()["view"] == rolled
    finish(ann)
    assert ann.ask("GET", "/result").json()["helped"] == "2 hints and 1 take-back"
