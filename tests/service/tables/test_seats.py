from concurrent.futures import ThreadPoolExecutor

from tests.support import case
from tests.web.client import ANN, OPEN, Seat, refusal


def test_nothing_is_dealt_until_every_seat_is_filled(http):
    host = Seat.create(http, players=[ANN, OPEN, OPEN])
    host.guest("Bo", colour="blue")
    assert host.view is None
    assert refusal(host.ask("GET", "/record")) == (409, "not_started")
    assert refusal(host.post("/moves", move="a1")) == (409, "not_started")
    taken = host.ask("POST", "/join", {"name": "Cy", "colour": "blue"})
    assert refusal(taken) == (422, "bad_setup")
    host.guest("Bo")
    assert [(player["name"], player["colour"]) for player in host.view["players"]] == [
        ("Ann", "orange"),
        ("Bo", "blue"),
        ("Bo", "purple"),
    ]


def test_of_those_who_race_for_the_last_seat_one_gets_it(http):
    nobody = Seat.create(http, players=[ANN, OPEN]).holding(None)
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda name: nobody.ask("POST", "/join", {"name": name}), "WXYZ")
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]


def test_a_browser_that_joins_twice_sits_once(http):
    host = Seat.create(http, players=[ANN, OPEN, OPEN])
    browser = host.holding(http.get("/key").json()["token"])
    assert [browser.ask("POST", "/join", {"name": "Bo"}).json()["seat"] for _ in range(2)] == [1, 1]


def test_a_reopened_seat_keeps_its_colour_and_its_old_token_stops_working(http):
    host = Seat.create(http, players=[ANN, OPEN])
    bo = host.guest("Bo", colour="green")
    assert refusal(bo.ask("PUT", "/seats/0", {})) == (403, "not_host")
    assert host.ask("PUT", "/seats/1", {}).json()["seats"][1]["open"]
    assert refusal(bo.play()) == (401, "unknown_token")
    host.guest("Cy", colour="red")
    assert host.view["players"][1] == {"name": "Cy", "colour": "green"}


def test_bots_finish_a_game_that_everyone_left_to_them(http):
    host = Seat.create(http, players=[ANN, OPEN])
    host.guest("Bo").ask("PUT", "/seats/1", {"bot": "casual"}).raise_for_status()
    host.ask("PUT", "/seats/0", {"bot": "casual"}).raise_for_status()
    names = [player["name"] for player in host.until_over()["view"]["players"]]
    assert names == ["Casual bot 2", "Casual bot"]


def test_a_seat_moves_to_another_device_once(http):
    host = Seat.create(http, players=[ANN, OPEN])
    bo = host.guest("Bo")
    assert refusal(host.post("/seats/1/handover")) == (403, "not_your_seat")
    code = bo.post("/seats/1/handover").json()["code"]
    moved = host.holding(host.holding(None).post("/claim", code=code).json()["token"])
    assert moved.ask("GET", "/you").json()["you"]["seats"] == [1]
    assert refusal(bo.play())[0] == 401
    assert refusal(host.holding(None).post("/claim", code=code)) == (409, "used_code")


def test_a_stale_choice_does_not_throw_out_whoever_has_just_sat_down(http):
    host = Seat.create(http, players=[ANN, OPEN, OPEN])
    host.guest("Bo")
    stale = host.ask("PUT", "/seats/1", {"bot": "easy", "was": "Open seat"})
    assert refusal(stale) == (409, "seat_changed")
    assert host.now["seats"][1]["name"] == "Bo"


def test_a_replaced_guest_keeps_the_game_in_their_list_but_no_say_in_it(http):
    host = Seat.create(http, players=[ANN, OPEN])
    bo = host.guest("Bo")
    host.ask("PUT", "/seats/1", {}).raise_for_status()
    host.guest("Cy")
    [listed] = http.get("/my-tables", headers={"Cubebag-Token": bo.token}).json()["tables"]
    assert (listed["id"], listed["yours"]) == (host.id, [])
    assert refusal(bo.post("/take-back")) == (401, "unknown_token")


def test_the_hosts_controls_move_with_their_last_seat_and_into_the_next_game(http):
    host = Seat.create(http, record=case("house/box-quick"))

    def move(seat):
        code = host.post(f"/seats/{seat}/handover").json()["code"]
        return host.holding(host.holding(None).post("/claim", code=code).json()["token"])

    child, phone = move(0), move(1)
    following = phone.post("/rematch", clear=True).json()["id"]
    rights = [one.at(following).ask("GET", "/you").json()["you"] for one in (child, phone, host)]
    assert [right["host"] for right in rights] == [False, True, True]


def test_the_page_leaves_the_authorization_header_to_a_proxy(http):
    host = Seat.create(http)
    headers = {"Cubebag-Token": host.token, "Authorization": "Basic YW5uOnB3"}
    assert http.get(f"/tables/{host.id}/you", headers=headers).json()["you"]["host"]
