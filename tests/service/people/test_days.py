from datetime import UTC, datetime, timedelta

import pytest

from cubebag.service.tables.solo_results import read_result
from tests.service.devices import NOON
from tests.web.client import ANN, Seat, finish, refusal

A_DAY = 86_400


def day(ahead=0):
    return str(datetime.fromtimestamp(NOON, UTC).date() + timedelta(ahead))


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
    assert (result["sharp"], result["rival"]["name"]) == ("24 shots", "Bix")
    assert result["share"].splitlines()[2:] == ["".join(row) for row in result["grid"]]
    assert result["share"].splitlines()[:2] == [
        f"cubebag Golf, {day()}",
        f"{ann.view['scores'][0]} shots, with 1 hint",
    ]
    assert result["rival"]["beaten"] == -1 and result["lost"] > 10
    retry = ann.at(ann.post("/retry", at=0).json()["id"])
    assert retry.now["day"] is None and daily(http, token=ann.token).id == ann.id


def streak(device, today=None):
    return device.days(today=today)["streaks"]["golf"]


def test_a_streak_is_of_days_begun_on_the_day_and_finished(tablet, world):
    tablet.daily("2026-12-21")
    tablet.daily()
    world.now += A_DAY
    overnight = tablet.daily(finish=False)
    world.now += A_DAY
    tablet.finish(overnight)
    tablet.daily(finish=False)
    assert tablet.days()["streaks"] == {"box": 0, "golf": 2}
    assert streak(tablet, "2026-12-25") == 0


def test_the_players_own_calendar_says_what_is_on_time(tablet, laptop, world):
    world.now += 4 * 3600  # It is the 22nd in Greenwich, and the 23rd in Tokyo.
    for date in ("2026-12-22", "2026-12-23"):
        tablet.daily(date, today="2026-12-23")
        laptop.daily(date, today="2026-12-22")
    assert [streak(one, "2026-12-23") for one in (tablet, laptop)] == [1, 1]
    assert [streak(one, "2026-12-22") for one in (tablet, laptop)] == [0, 1]


def test_without_today_the_servers_own_date_stands(tablet, world):
    own = datetime.fromtimestamp(world.now).date()
    for date in (own - timedelta(1), own):
        tablet.daily(str(date), today=None)
    assert streak(tablet, str(own)) == 1


def test_deleting_a_days_game_keeps_the_streak_and_gives_no_second_attempt(tablet, world):
    played = []
    for _ in range(5):
        world.now += A_DAY
        played.append(tablet.daily())
    before = tablet.days()["days"][2]
    tablet.delete(played[2])
    tablet.daily(before["date"])
    assert (streak(tablet), tablet.days()["days"][2]) == (5, before | {"id": None})
    assert tablet.record()["games"] == 5
    assert "5 days in a row" in tablet.ask(read_result, played[-1])["share"]
    assert tablet.beside().ask(read_result, played[-1])["streak"] == 0


def test_a_take_back_alone_brings_the_same_chance_and_is_counted(http):
    ann = Seat.create(http, players=[ANN], rules={"holes": 1, "pick_up": 4})
    rolled = ann.play().json()["view"]
    ann.ask("POST", "/hint")
    assert "as they did" in ann.post("/take-back").json()["notes"][-1]["text"]
    ann.ask("POST", "/hint")
    assert ann.play().json()["view"] == rolled
    finish(ann)
    assert ann.ask("GET", "/result").json()["helped"] == "2 hints and 1 take-back"
