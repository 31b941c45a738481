"""Broken text and enormous numbers are refused plainly, wherever a request puts them."""

import copy
import json
from inspect import signature
from urllib.parse import quote

import pytest

from cubebag.core.errors import BadInput
from cubebag.service.routes import ROUTES
from cubebag.site.calls import call
from tests.service.in_process import in_process
from tests.support import case
from tests.web.client import ANN, BO, Challenge, Seat, refusal

ODD = ["\ud800", "a\0b", 2**63, -(2**63) - 1, float("inf")]
odd_values = pytest.mark.parametrize("odd", ODD, ids=ascii)
JSON = {"Content-Type": "application/json"}
USUAL = {"game": "box", "players": [ANN, BO], "today": "2026-01-01", "date": "2026-01-01"}
USUAL |= {"hand": [], "games": [], "name": "Ann"}
BY_TYPE = {str: "a", int: 0, bool: True}


def send(http, route, arguments):
    method, path = route.split()
    # An address carries bytes, so a surrogate goes as the bytes that would stand for it.
    texts = {name: quote(str(value), errors="surrogatepass") for name, value in arguments.items()}
    rest = [name for name in arguments if f"{{{name}}}" not in path]
    if method == "GET":
        return http.get(f"{path.format(**texts)}?" + "&".join(f"{n}={texts[n]}" for n in rest))
    body = json.dumps({name: arguments[name] for name in rest})
    return http.request(method, path.format(**texts), content=body, headers=JSON)


def places_in(value, path=()):
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value[:2]):
            yield (*path, key)
            yield from places_in(part, (*path, key))


def with_each_part(whole, odd):
    for *path, last in places_in(whole):
        place = changed = copy.deepcopy(whole)
        for key in path:
            place = place[key]
        place[last] = odd
        yield changed


@pytest.fixture
def http():
    with in_process() as routes, routes.client() as client:
        client.headers["Authorization"] = f"Bearer key.{'k' * 32}"
        yield client


@odd_values
def test_no_argument_of_any_route_causes_a_fault(http, odd):
    ids = {
        "tables": Seat.create(http).id,
        "challenges": Challenge(http, game="golf").id,
        "people": http.post("/people", json=ANN).json()["id"],
    }
    for operation, route in sorted(ROUTES.items(), key=lambda pair: "DELETE" in pair[1]):
        _, *parameters = signature(operation).parameters.values()
        needed = [one for one in parameters if one.default is one.empty]
        usual = {one.name: USUAL.get(one.name, BY_TYPE.get(one.annotation, 0)) for one in needed}
        usual["id"] = ids.get(route.split("/")[1])
        for name in ("id", *(one.name for one in parameters)):
            answer = send(http, route, usual | {name: odd})
            assert answer.status_code < 500, (route, name, answer.text)
    assert http.get("/export").status_code == 200


@odd_values
def test_a_challenge_from_an_odd_table_is_a_bad_request(http, odd):
    assert refusal(send(http, "POST /challenges", {"table": odd})) == (422, "bad_request")


@odd_values
def test_a_deep_value_is_refused_and_its_field_is_named(http, odd):
    former = [{"seat": 0, "name": "Di", "until": odd}]
    answer = send(http, "POST /tables", {"record": {"former_players": former}})
    assert answer.status_code == 422 and "“until”" in answer.json()["detail"]
    answer = send(http, "POST /plans", {"game": "box", "players": 2, "rules": {"\ud800": odd}})
    assert answer.status_code == 422 and "“rules”" in answer.json()["detail"]


@pytest.mark.long
@odd_values
def test_a_file_with_an_odd_part_spoils_nothing(http, odd):
    http.post("/people", json=ANN)
    Seat.create(http, record=case("house/box-quick"))
    export = http.get("/export").json() | {"restore": ["a"], "lineups": [["Ann"]]}
    for number, changed in enumerate(with_each_part(export, odd)):
        http.headers["Authorization"] = f"Bearer key.{number:032}"
        assert send(http, "POST /import", changed).status_code < 500, changed
        assert http.get("/export").status_code == 200, changed
    for changed in with_each_part(export["games"][0]["record"], odd):
        assert http.post("/files/record", content=json.dumps(changed)).status_code < 500, changed


@odd_values
def test_the_site_refuses_them_too(tablet, odd):
    with pytest.raises(BadInput, match="“id” is wrong"):
        call(tablet.service, "GET /tables/{id}", {"id": odd})
