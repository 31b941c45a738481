"""The home page and the list of days stay true as time passes."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.page.driver import sensible_move
from tests.server import until

pytestmark = pytest.mark.long


def finish_day(one, date):
    id = one.api("POST", "/daily", {"game": "box", "date": date, "today": date})["id"]
    now = one.api("GET", f"/tables/{id}")
    while not now["view"]["over"]:
        move = {"move": sensible_move(now["view"]), "revision": now["revision"]}
        now = one.api("POST", f"/tables/{id}/moves", move)


@pytest.mark.parametrize("night", ["left on", "asleep"])
def test_left_open_overnight_home_offers_the_new_day(person, night):
    ann = person()
    ann.page.clock.install(time=datetime(2026, 6, 1, 20))
    finish_day(ann, "2026-06-01")
    expect(ann.visit().button("Today’s ✓")).to_have_count(1)
    if night == "left on":
        ann.page.clock.fast_forward("10:00:00")
    else:
        ann.page.clock.pause_at(datetime(2026, 6, 1, 21))
        ann.page.clock.set_system_time(datetime(2026, 6, 2, 6))
        ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ann.button("Today’s")).to_have_count(2)


def test_other_days_lists_each_day_once_across_a_clock_change(person):
    """In Nuuk, the last hour of 28 March 2026 was skipped."""
    ann = person()
    ann.devtools("Emulation.setTimezoneOverride", timezoneId="America/Nuuk")
    ann.page.clock.install(time=datetime.fromisoformat("2026-03-30T23:30-01:00"))
    ann.from_home("Box", "Today’s")
    ann.menu("Other days")
    days = ["Today", *(re.compile(rf"\b{day}\b") for day in range(29, 23, -1))]
    expect(ann.page.locator("day-list .stack button span")).to_have_text(days)


def test_a_slow_game_does_not_replace_a_form_opened_meanwhile(person):
    ann, held = person().visit(), []
    ann.page.route("**/api/daily", lambda route: held.append(route))
    with ann.page.expect_request("**/api/daily"):
        ann.press(ann.button("Today’s").first)
    ann.press(ann.page.get_by_role("link", name="Play together").first)
    ann.press("Change Player 1")
    name = ann.page.get_by_label("Player 1’s name")
    name.fill("Ann")
    with ann.page.expect_request_finished(lambda request: request.url.endswith("/daily")):
        held[0].continue_()
    ann.page.evaluate("fetch('api/games').then(answer => answer.json()).then(() => null)")
    assert ann.page.url.endswith("/new/box")
    expect(name).to_have_value("Ann")


def test_a_finished_game_names_everyone_who_played_a_seat(person):
    ann, players = person(), [{"name": "Ann"}, {"name": "Bo"}]
    request = {"game": "golf", "players": players, "rules": {"holes": 2}, "pace": 0}
    table = f"/tables/{ann.api('POST', '/tables', request)['id']}"

    def plays_on():
        now = ann.api("GET", table)
        view = now["view"]
        if not (view["over"] or now["seats"][view["turn"]]["bot"]):
            move = {"move": sensible_move(view), "revision": now["revision"]}
            ann.api("POST", f"{table}/moves", move)
        return view

    first = plays_on()["hole"]
    until(lambda: plays_on()["hole"] != first)
    ann.api("PUT", f"{table}/seats/1", {"bot": "easy"})
    until(lambda: plays_on()["over"])
    expect(ann.visit().page.locator("saved-game")).to_contain_text("Bo + Easy bot")


def test_an_abandoned_lesson_is_named_and_does_not_top_the_page(person):
    ann = person()
    ann.from_home("Golf", "Learn in two minutes")
    games = ann.visit().page.locator("game-list [data-part=saved]")
    expect(games).to_contain_text("Golf: the lesson")
    expect(ann.page.locator("saved-game")).to_have_count(1)
