"""A passphrase keeps strangers from storing anything, and never troubles a guest."""

import sqlite3
from unittest.mock import patch

import pytest

from cubebag.service.dispatcher import BY_ADDRESS
from cubebag.service.refusals import NotAllowed
from cubebag.service.store.store import Store
from cubebag.web.limits import Limits, Meters, TooMuch
from cubebag.web.passphrase import Passphrase
from cubebag.web.routes import needs_passphrase
from tests.service.devices import ONE_HOLE
from tests.service.in_process import in_process
from tests.web.client import ANN, OPEN, Challenge, Seat, finish, refusal

WORDS = "crème brûlée ♟"
NEEDED, WRONG = (403, "passphrase_needed"), (403, "wrong_passphrase")
TABLE = {"game": "golf", "players": [ANN]}


@pytest.fixture
def locked():
    with in_process(Limits(wrong_passphrases_an_hour=3), WORDS) as routes:
        yield routes


@pytest.fixture
def owner(locked):
    (client := locked.client()).headers = {"Cubebag-Passphrase": WORDS.encode()}
    return client


@pytest.fixture
def stranger(locked):
    return locked.client()


def test_all_that_stores_a_table_or_a_person_needs_it(owner, stranger):
    finish(table := Seat.create(owner, players=[ANN], rules=ONE_HOLE))
    code = table.ask("POST", "/link", {}).json()["code"]
    requests = {
        "POST /tables": TABLE,
        "POST /tables/{id}/retry": {"at": 0},
        "POST /lessons/{game}": {},
        "POST /daily": {"game": "golf", "date": "2026-01-01"},
        "POST /people": ANN,
        "POST /import": {"cubebag_games": 2, "games": [], "people": []},
        "POST /challenges": {"game": "golf"},
        "POST /links/play": {"code": code},
    }
    assert {*requests} == {name for name, route in BY_ADDRESS.items() if needs_passphrase(route)}
    stranger.headers["Cubebag-Token"] = table.token
    for route, body in requests.items():
        path = route.split()[1].format(id=table.id, game="golf")
        assert refusal(stranger.post(path, json=body)) == NEEDED
        assert owner.post(path, json=body).is_success, route


def test_a_guest_joins_plays_again_and_enters_without_it(owner, stranger):
    ann = Seat.create(owner, players=[ANN, OPEN], rules=ONE_HOLE)
    ann = Seat(stranger, ann.id, ann.token)
    bo = ann.guest("Bo")
    while not (view := ann.view)["over"]:
        (ann, bo)[view["turn"]].play().raise_for_status()
    assert (ann, bo)[view["winners"][0]].post("/rematch").status_code == 201
    challenge = Challenge(owner, game="golf")
    challenge.http = stranger
    assert challenge.entrant("Cy").play().is_success
    assert challenge.ask("POST", "/again").status_code == 201


def test_a_device_gives_it_once(stranger):
    assert stranger.post("/passphrase", json={"passphrase": WORDS}).status_code == 401
    stranger.headers["Cubebag-Token"] = stranger.get("/key").json()["token"]
    assert refusal(stranger.post("/passphrase", json={"passphrase": "creme"})) == WRONG
    assert refusal(stranger.post("/tables", json=TABLE)) == NEEDED
    typed = "cre\u0300me bru\u0302le\u0301e ♟ "
    assert stranger.post("/passphrase", json={"passphrase": typed}).status_code == 204
    assert stranger.post("/tables", json=TABLE).status_code == 201
    other = {"Cubebag-Token": f"key.{'x' * 32}"}
    assert refusal(stranger.post("/tables", json=TABLE, headers=other)) == NEEDED


def test_guessing_is_limited_by_either_way_of_giving_it(owner, stranger):
    stranger.headers["Cubebag-Token"] = "anyone"
    for _ in range(5):  # Not giving it is no guess.
        assert refusal(stranger.post("/tables", json=TABLE)) == NEEDED
    for guess in ("a", "b"):
        assert refusal(stranger.post("/people", headers={"Cubebag-Passphrase": guess})) == WRONG
    assert refusal(stranger.post("/passphrase", json={"passphrase": "c"})) == WRONG
    assert refusal(stranger.post("/passphrase", json={"passphrase": WORDS})) == (429, "rate_limit")
    assert refusal(owner.post("/tables", json=TABLE)) == (429, "rate_limit")
    assert Limits.lifted().wrong_passphrases_an_hour == Limits().wrong_passphrases_an_hour


def test_a_home_with_many_ipv6_addresses_has_one_allowance():
    passphrase = Passphrase("x", Store(":memory:"), Meters(Limits(wrong_passphrases_an_hour=1)))
    for address in ("2001:db8::1", "::ffff:192.0.2.1"):
        with pytest.raises(NotAllowed):
            passphrase.check(address, "", "wrong")
    with pytest.raises(TooMuch):
        passphrase.check("2001:db8::2", "", "x")
    passphrase.check("2001:db8:1::1", "", "x")
    passphrase.check("::ffff:192.0.2.2", "", "x")


def test_a_new_passphrase_asks_every_device_again_and_none_is_stored():
    store, meters = Store(":memory:"), Meters(Limits())
    Passphrase("open sesame", store, meters).admit("", "tablet", "open sesame")
    Passphrase("open sesame", store, meters).check("", "tablet", None)
    with pytest.raises(NotAllowed):
        Passphrase("shut sesame", store, meters).check("", "tablet", None)
    assert b"sesame" not in store.image()


def test_health_needs_no_passphrase_or_name_and_only_a_store_that_can_be_read(locked, stranger):
    url, headers = "http://127.0.0.1:8216/healthz", {"Host": "10.1.2.3"}
    for method in ("GET", "HEAD"):
        answer = stranger.request(method, url, headers=headers)
        assert (answer.status_code, answer.text) == (200, "")
    assert refusal(stranger.get("/games", headers=headers)) == (403, "bad_host")
    with patch.object(locked.service.store, "value", side_effect=sqlite3.OperationalError):
        answer = stranger.get(url)
    assert (answer.status_code, answer.text) == (503, "")
