import json
import re
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import pytest
from pydantic import TypeAdapter

import cubebag
from cubebag.service.tables.lobby import MyTables
from cubebag.service.tables.messages import Snapshot
from tests.server import until
from tests.support import case
from tests.web.client import ANN, BO, OPEN, Seat, refusal


@pytest.mark.parametrize("game", ["box", "golf"])
def test_a_person_plays_a_bot_to_the_end_and_the_record_replays(http, game):
    rules = {"size": 3} if game == "box" else {"holes": 2}
    ann = Seat.create(http, game, [ANN, {"bot": "casual"}], rules=rules)
    while not (view := until(lambda: (v := ann.view)["turn"] != 1 and v))["over"]:
        assert ann.play().status_code == 200
    assert cubebag.load(ann.ask("GET", "/record").json()).view().to_json() == view


def test_a_move_is_checked_for_token_then_revision_then_turn_then_rules(http):
    host = Seat.create(http, players=[ANN, OPEN])
    seats = [host, host.guest("Bo")]
    before = host.now
    mover, other = seats[before["view"]["turn"]], seats[1 - before["view"]["turn"]]

    def send(seat, revision):
        return refusal(seat.ask("POST", "/moves", {"move": "dance", "revision": revision}))

    assert send(host.holding(None), 99) == (401, "unknown_token")
    assert send(host.holding("guess"), 99) == (401, "unknown_token")
    assert send(other, 99) == (409, "stale_revision")
    assert send(other, before["revision"]) == (403, "not_your_turn")
    assert send(mover, before["revision"]) == (422, "illegal_move")
    assert host.now == before


def test_a_finished_game_takes_no_move(http):
    assert refusal(Seat.create(http, record=case("standard/box-two")).play("a1")) == (
        422,
        "illegal_move",
    )


def test_a_move_sent_many_times_at_once_plays_once(http):
    ann = Seat.create(http)
    body = {"move": ann.view["legal"][0], "revision": 0}
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: ann.ask("POST", "/moves", body), range(6)))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert ann.view["ply"] == 1


def test_a_roll_cannot_be_chosen(http):
    ann = Seat.create(http)
    cube = ann.view["legal"][1].split()[1]
    assert "cannot choose" in ann.play(f"roll {cube} {cube[0]}").json()["detail"]


def test_a_seed_is_ignored(http):
    assert len({json.dumps(Seat.create(http, seed=1).view["hands"]) for _ in range(2)}) == 2


def test_no_answer_about_an_unfinished_box_game_names_an_untaken_cube(http):
    ann = Seat.create(http, "box")
    ann.play()
    assert refusal(ann.ask("GET", "/record")) == (409, "secret_record")
    answers = [
        *(
            ann.ask("GET", path)
            for path in ("", "?at=0", "?at=2", "/record", "/review", "/choices")
        ),
        ann.play("c3"),
        ann.post("/hint"),
        ann.post("/retry", at=0),
        ann.post("/rematch"),
    ]
    named = {name for answer in answers for name in re.findall(r'"(\d{6})\b', answer.text)}
    assert named == set(ann.view["taken"]) - {"wild"}


def test_earlier_views_can_be_read(http):
    ann = Seat.create(http, record=case("standard/golf-two"))
    assert (
        ann.ask("GET", "?at=40").json()["view"]["card"]
        == case("standard/golf-two.views")["40"]["card"]
    )
    for at in ("81", "-1", "x"):
        assert refusal(ann.ask("GET", f"?at={at}")) == (422, "bad_request")


def test_a_table_from_a_record_says_what_is_unusual(http):
    record = case("standard/box-two")
    record["moves"] = []
    record["players"][1]["bot"] = "os:system"
    now = Seat.create(http, record=record).now
    assert now["stack_known"]
    assert now["view"]["players"][1]["bot"] == "casual"
    assert "“os:system”" in now["notes"][0]["text"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "either"),
        ({"game": "chess", "players": [ANN, BO]}, "Unknown game"),
        ({"game": "box", "players": []}, "1 to 6"),
        ({"game": "box", "players": [{}] * 101}, "length <= 100"),
        ({"game": "box", "players": 2}, "players"),
        ({"game": "box", "players": [ANN, {}]}, "Player 2 needs"),
        ({"game": "box", "players": [ANN, {"bot": "bot.py:Bot"}]}, "Unknown bot"),
        ({"game": "box", "players": [ANN, {"name": "x" * 31}]}, "30 characters"),
        ({"game": "box", "players": [ANN, {"name": "\x1b[2J"}]}, "control characters"),
        ({"game": "box", "players": [ANN, {"name": "\ud800"}]}, "name"),
        ({"game": "box", "players": [ANN, BO], "rules": {"wild": True}}, "Did you mean wilds"),
        ({"game": "box", "players": [ANN, BO], "pace": 6}, "pace"),
        ({"game": "box", "players": [ANN, BO], "cubes": ["12"]}, "six digits"),
        ({"record": case("refused/golf-move-6-reuses-a-cube")}, "move 6"),
        ([], "JSON object"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(http, body, cause):
    headers = {"Content-Type": "application/json"}
    answer = http.post("/tables", content=json.dumps(body), headers=headers)
    assert refusal(answer)[0] == 422
    assert cause in answer.json()["detail"]


def test_every_kind_of_error_has_the_same_shape(http):
    broken = http.post("/tables", content="{", headers={"Content-Type": "application/json"})
    assert refusal(broken) == (422, "bad_request")
    assert refusal(http.get("/tables/nope")) == (404, "no_such_table")
    assert refusal(http.get("/nope")) == (404, "not_found")
    assert refusal(http.get("/tables")) == (405, "method_not_allowed")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_resaved_record_file_opens(http, encoding):
    record = case("standard/golf-two")
    record["players"][0]["name"] = "Zoë"
    text = json.dumps(record, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert http.post("/files/record", content=text.encode(encoding)).json() == record | {
        "cubebag": 2
    }


def test_a_settled_game_can_be_played_out_with_the_same_result(http):
    record = case("standard/box-shared-win")
    assert refusal(Seat.create(http, record={**record, "moves": []}).post("/play-out"))[0] == 422
    ann = Seat.create(http, record={**record, "moves": record["moves"][:-1]})
    assert ann.view["settled"]
    assert ann.post("/play-out").json()["view"]["winners"] == [0, 2]


def test_a_browser_key_serves_at_all_its_tables_and_lists_only_those(http):
    key = http.get("/key").json()["token"]
    assert http.get("/key").json()["token"] == key
    headers = {"Authorization": f"Bearer {key}"}
    mine = http.post("/tables", json={"game": "box", "players": [ANN, BO]}, headers=headers).json()
    Seat.create(http)
    assert mine["token"] == key
    assert [t["id"] for t in http.get("/my-tables", headers=headers).json()["tables"]] == [
        mine["id"]
    ]
    assert http.get("/my-tables").json()["tables"] == []


def test_a_plan_gets_an_estimate_and_a_warning(http):
    plan = http.post("/plans", json={"game": "box", "players": 2, "rules": {"size": 3}}).json()
    assert "run out" in plan["warnings"][0]
    assert "minute" in plan["estimate"]


@pytest.mark.parametrize("name", ["standard/box-two", "standard/golf-two"])
def test_answers_have_the_shapes_that_the_pages_types_come_from(http, name):
    ann = Seat.create(http, record=case(name))
    module = import_module(f"cubebag.{ann.now['game']}.view")
    for answer, shape in [
        ({**ann.now, "view": None}, Snapshot),
        (ann.view, getattr(module, f"{ann.now['game'].title()}ViewJson")),
        (http.get("/my-tables", headers={"Cubebag-Token": ann.token}).json(), MyTables),
    ]:
        adapter = TypeAdapter(shape)
        assert adapter.dump_python(adapter.validate_python(answer), mode="json") == answer
