import csv
import io

import pytest
from openpyxl import load_workbook

import cubebag
from cubebag.service.caller import Caller
from cubebag.service.challenges import entrants, organisers
from cubebag.service.refusals import NotNow
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.thinkers import think_here
from cubebag.service.tokens import KEY_PREFIX, new_token
from tests.server import until
from tests.web.client import ANN, Challenge, Seat, finish, refusal

SHORT = {"holes": 2, "pick_up": 4}


def play_well(seat):
    while not seat.view["over"]:
        seat.play(seat.ask("POST", "/hint").json()["moves"][0]["move"])


def sum_of(seat):
    return [e for e in seat.view["recent"] if e["type"] == "shot"][-1]["after"]


def test_equal_results_share_a_rank_and_closing_freezes_them(http):
    challenge = Challenge(http, game="golf", rules={"holes": 2})
    ann, bo, cy, di = map(challenge.entrant, ["Ann", "Bo", "Cy", "Di"])
    assert ann.view["rules"]["pick_up"] == 8 and ann.view["hands"] == bo.view["hands"]
    while not (view := cy.view)["over"]:  # as far from the flag as can be
        cy.play("place " + max(view["leaves"], key=lambda cube: view["leaves"][cube][4]))
    for seat in (bo, ann):
        play_well(seat)
    di.play()
    ranks = [
        (one["name"], one["rank"], one["finished"]) for one in challenge.entries(challenge.token)
    ]
    assert ranks == [("Ann", 1, True), ("Bo", 1, True), ("Cy", 3, True), ("Di", None, False)]
    lost = until(
        lambda: (
            None not in (got := [e["lost"] for e in challenge.entries(challenge.token)[:3]]) and got
        )
    )
    challenge.ask("POST", "/close", {})
    mistakes = cubebag.review(cy.ask("GET", "/record").json())
    assert lost == [0, 0, round(mistakes["players"][0]["mistakes"], 1)]
    frozen = challenge.entries(challenge.token)
    finish(di)
    assert challenge.entries(challenge.token) == frozen and frozen[3]["moves"] == 1
    assert refusal(challenge.join("Ed")) == (409, "closed")


@pytest.mark.parametrize(("game", "rules"), [("box", {"size": 3, "run": 3}), ("golf", SHORT)])
def test_nothing_about_the_deal_reaches_an_entrant_early(http, game, rules):
    challenge = Challenge(http, game=game, rules=rules | {"spoken": ["Hum"]}, hints=False)
    ann, bo = challenge.entrant("Ann"), challenge.entrant("Bo")
    bo.play()
    forbidden = [
        bo.ask("PATCH", "", {"hints": True}),
        bo.ask("DELETE"),
        bo.ask("PUT", "/seats/0", {"bot": "expert"}),
        bo.ask("PUT", "/seats/0", {}),
        bo.post("/by-hand", change="up", seat=0),
        bo.post("/take-back"),
        bo.ask("POST", "/hint"),
        *(
            challenge.ask(method, path, body, bo.token)
            for method, path, body in [
                ("POST", "/close", {}),
                ("POST", "/again", {}),
                ("POST", "/handover", {}),
                ("GET", "/results.csv", None),
                ("GET", "/desk", None),
                ("PATCH", "", {"locked": True}),
                ("PATCH", f"/entries/{bo.id}", {"name": "Best"}),
                ("DELETE", "", None),
            ]
        ),
    ]
    assert {refusal(answer)[0] for answer in forbidden} == {403}
    finish(ann)
    offer = http.post("/challenges", json={"table": ann.id}, headers=challenge.headers(ann.token))
    early = [ann.ask("GET", "/record"), ann.post("/retry", at=0), ann.post("/rematch"), offer]
    assert {refusal(answer) for answer in early} == {(409, "sealed")}
    assert ann.id not in challenge.ask("GET", token=bo.token).text
    assert {one["table"] for one in challenge.entries(challenge.token)} == {ann.id, bo.id}

    challenge.ask("POST", "/close", {})
    assert ann.id in challenge.ask("GET", token=bo.token).text
    assert cubebag.load(ann.ask("GET", "/record").json()).over
    own = ann.at(ann.post("/rematch").json()["id"])
    assert own.ask("GET", "/you").json()["you"]["host"] and own.now["challenge"] is None


def test_names_are_told_apart_and_stay_text(http):
    challenge = Challenge(http, game="box")
    for name in ("Zoë", "=SUM(A1)", 'a,"b"', "007", "true", "May 5", ".5"):
        challenge.entrant(name)
    assert refusal(challenge.join(" zoe\u0308 ")) == (409, "name_taken")
    assert refusal(challenge.join("\u200b"))[0] == 422
    assert {row["name"] for row in challenge.rows()} == {
        "Zoë",
        "'=SUM(A1)",
        'a,"b"',
        "'007",
        "'true",
        "'May 5",
        "'.5",
    }


def test_the_organiser_renames_removes_locks_and_gives_a_place_back(http):
    challenge = Challenge(http, game="golf")
    rude, bo, cy = map(challenge.entrant, ["Rudeword", "Bo", "Cy"])
    rude.ask("POST", "/hint")
    assert refusal(challenge.ask("PATCH", f"/entries/{rude.id}", {"name": "bo"}))[0] == 409
    challenge.ask("PATCH", f"/entries/{rude.id}", {"name": "Ann"}).raise_for_status()
    assert "Rudeword" not in rude.ask("GET").text
    cy.holding(challenge.token).ask("DELETE").raise_for_status()
    challenge.ask("PATCH", "", {"locked": True})
    assert refusal(challenge.join("Di")) == (409, "locked")
    bo.play()
    bo.holding(challenge.token).ask("PUT", "/seats/0", {}).raise_for_status()
    assert [one["name"] for one in challenge.entries(challenge.token)] == ["Ann", "Bo"]
    back = challenge.entrant("BO")
    assert back.id == bo.id and back.play().json()["view"]["ply"] == 2
    assert refusal(bo.play())[0] == 401
    listed = http.get("/my-tables", headers=challenge.headers()).json()
    assert (listed["tables"], [one["id"] for one in listed["challenges"]]) == ([], [challenge.id])


def test_an_entry_that_the_organiser_passes_on_brings_no_rights(http):
    challenge = Challenge(http, KEY_PREFIX + new_token(), game="golf")
    entered = challenge.ask("POST", "/join", {"name": "Ann"}).json()
    seat = Seat(http, entered["id"], entered["token"])
    code = seat.ask("POST", "/seats/0/handover").json()["code"]
    child = seat.holding(seat.holding(None).ask("POST", "/claim", {"code": code}).json()["token"])
    assert child.ask("GET", "/you").json()["you"] == {"seats": [0], "host": False}


def test_a_result_changed_by_hand_says_so_and_cannot_be_offered(http):
    ann = Seat.create(http, players=[ANN], rules=SHORT | {"spoken": ["Hum"]})
    ann.post("/by-hand", change="down", seat=0)
    finish(ann)
    result = ann.ask("GET", "/result").json()
    assert (result["helped"], result["may_challenge"]) == ("no hints and 1 ruling", False)


def test_another_round_and_another_device(http):
    challenge = Challenge(http, game="golf", rules=SHORT)
    ann = challenge.entrant("Ann")
    first = challenge.id
    code = challenge.ask("POST", "/handover", {}).json()["code"]
    challenge.token = challenge.ask("POST", "/claim", {"code": code}, None).json()["token"]
    assert refusal(challenge.ask("POST", "/claim", {"code": code}, None))[1] == "used_code"
    assert ann.holding(challenge.token).ask("GET", "/you").json()["you"]["host"]
    challenge.id = challenge.ask("POST", "/again", {}).json()["id"]
    assert ann.now["challenge"] == {
        "id": first,
        "title": "Golf challenge",
        "closed": True,
        "next": challenge.id,
    }
    assert http.get(f"/codes/{challenge.code}").json()["id"] == challenge.id
    [yours] = challenge.ask("GET", token=ann.token).json()["yours"]
    assert ann.at(yours["table"]).view["hands"] != ann.view["hands"]
    assert ann.at(yours["table"]).play().status_code == 200
    assert yours["table"] not in ann.ask("GET").text


def test_the_table_asks_each_sum_and_the_last_is_needed_to_finish(http):
    challenge = Challenge(http, game="golf", rules={"holes": 1, "pick_up": 4}, sums=True)
    ann = challenge.entrant("Ann")
    assert refusal(ann.post("/sum", answer=1)) == (409, "no_sum")
    ann.play()
    assert ann.now["sum"]["question"].startswith("You needed")
    assert refusal(ann.play()) == refusal(ann.ask("POST", "/hint")) == (409, "sum_first")
    assert refusal(ann.holding(challenge.token).post("/sum", answer=1))[0] == 403
    first = ann.post("/sum", answer=99).json()
    jump = first.pop("jump")
    assert first == {"right": False, "working": None, "past": False}
    assert not jump or jump["start"] + sum(jump["steps"]) == sum_of(ann)
    working = ann.post("/sum", answer=98).json()["working"]
    assert working.endswith(f" = {sum_of(ann)}") and ann.now["sum"] is None
    while not ann.view["over"]:
        ann.play().raise_for_status()
        assert not challenge.entries(challenge.token)[0]["finished"]
        assert ann.post("/sum", answer=sum_of(ann)).json()["right"]
    [row], missed = challenge.rows(), working.partition(" = ")[0]
    assert (row["finished"], row["sums_missed"]) == ("yes", missed) and row["shots_lost"]
    assert int(row["sums_asked"]) == int(row["sums_right_first_time"]) + 1 <= ann.view["ply"]
    assert challenge.ask("GET", "/desk").json()["missed_most"] == [{"sum": missed, "times": 1}]


def test_a_game_alone_is_offered_to_a_friend_but_not_one_from_a_file(http):
    ann = Seat.create(http, players=[{**ANN, "colour": "green"}], rules=SHORT)
    dealt = ann.view

    def offer(seat, token):
        headers = {"Cubebag-Token": token}
        return refusal(http.post("/challenges", json={"table": seat.id}, headers=headers))

    assert offer(ann, ann.token) == (409, "not_finished")
    finish(ann)
    assert offer(ann, "stranger")[0] == 401
    challenge = Challenge(http, ann.token, table=ann.id)
    friend = challenge.entrant("Bo")
    assert friend.view | {"players": 0} == dealt | {"players": 0}
    entered = challenge.entries(challenge.token)[0]
    assert (entered["name"], entered["score"], entered["rank"]) == ("Ann", ann.view["scores"][0], 1)
    opened = Seat.create(http, record=ann.ask("GET", "/record").json())
    assert offer(opened, opened.token) == (409, "no_deal")


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"game": "box", "sums": True},
        {"game": "golf", "rules": {"match": True}},
        {"game": "golf", "title": "x" * 61},
        {"game": "golf", "table": "x"},
    ],
)
def test_a_bad_challenge_is_refused(http, body):
    assert refusal(http.post("/challenges", json=body))[0] == 422


def test_the_limit_on_entrants():
    service = Service(Store(":memory:"), think_here)
    made = organisers.create_challenge(Caller(service, None), "golf")
    for number in range(500):
        entrants.enter(Caller(service, None), made["id"], f"Child {number}")
    with pytest.raises(NotNow, match="takes 500 entrants"):
        entrants.enter(Caller(service, None), made["id"], "One more")


def test_only_entrants_and_organisers_see_names_and_scores(http):
    challenge = Challenge(http, game="golf", rules=SHORT)
    ann, gone = challenge.entrant("Annunziata"), challenge.entrant("Bo")
    finish(ann)
    gone.holding(challenge.token).ask("DELETE").raise_for_status()
    other = Challenge(http, game="golf")
    for change in (("PATCH", "", {"locked": False}), ("POST", "/close", {})):
        challenge.ask(*change).raise_for_status()
        for token in (None, gone.token, other.token, other.entrant(change[0]).token):
            told = challenge.ask("GET", token=token)
            assert told.json()["game"] == "golf" and "entries" not in told.json()
            assert "Annunziata" not in told.text and ann.id not in told.text
            for path in ("/desk", "/results.csv", "/results.xlsx"):
                assert challenge.ask("GET", path, token=token).status_code == 401
        for token in (ann.token, challenge.token):
            assert [one["name"] for one in challenge.entries(token)] == ["Annunziata"]
    offered = Challenge(http, ann.token, table=ann.id)
    assert "Annunziata" not in offered.ask("GET", token=None).text


def test_names_cannot_be_tried_unseen_once_entries_have_stopped(http):
    challenge = Challenge(http, game="golf")
    challenge.entrant("Ann")
    challenge.ask("PATCH", "", {"locked": True})
    assert challenge.join("Ann").json() == challenge.join("Bo").json()


def test_closing_during_a_last_sum_counts_the_game_as_finished(http):
    challenge = Challenge(http, game="golf", rules={"holes": 1, "pick_up": 4}, sums=True)
    ann = challenge.entrant("Ann")
    while ann.play().raise_for_status() and not ann.view["over"]:
        ann.post("/sum", answer=sum_of(ann))
    assert ann.now["sum"] and not challenge.entries(ann.token)[0]["finished"]
    challenge.ask("POST", "/close", {})
    assert ann.ask("GET", "/result").status_code == 200
    [row] = challenge.rows()
    assert (row["finished"], row["rank"], row["score"]) == ("yes", "1", str(ann.view["scores"][0]))
    assert int(row["sums_asked"]) <= ann.view["ply"] - 1 and row["shots_lost"]


def test_the_spreadsheets_hold_no_formula_and_no_score_for_half_a_game(http):
    challenge = Challenge(http, game="golf", rules=SHORT)
    names = ["Al;=1+1;", "=1+1", 'B;"=2', "C; @SUM(1)", "007", "D\uffff"]
    first, second, *_ = map(challenge.entrant, names)
    finish(first)
    second.play()
    text = challenge.ask("GET", "/results.csv").content.decode("utf-8-sig")
    for delimiter in ",;":
        cells = [cell for row in csv.reader(text.splitlines(), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip(' "').startswith(("=", "@"))]
    score = first.view["scores"][0]
    assert [row["score"] for row in challenge.rows()] == [str(score), *[""] * 5]

    book = load_workbook(io.BytesIO(challenge.ask("GET", "/results.xlsx").content))
    headings, *rows = book.active.rows
    assert [cell.value for cell in headings] == list(challenge.rows()[0])
    assert {row[0].value for row in rows} == {*names[:-1], "D\ufffd"}
    assert {row[0].data_type for row in rows} == {"s"}
    assert [row[2].value for row in rows] == [score, *[None] * 5]


def test_a_code_is_found_however_it_is_typed(http):
    challenge = Challenge(http, game="box")
    code = challenge.code
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    for typed in (f"{code}.", f"{code[:3]}-{code[3:]}", wide):
        assert http.get(f"/codes/{typed}").json() == {"id": challenge.id}


def test_names_that_look_alike_are_not_both_entered(http):
    challenge = Challenge(http, KEY_PREFIX + new_token(), game="box")
    for name in ("Zoë", "O’Neil", "Ali", "Anna"):
        challenge.ask("POST", "/join", {"name": name}).raise_for_status()
    bo = challenge.entrant("Bo")
    for name in ("Zoe", "O'Neil", "AIi", "\u0410nna"):
        for token in (None, challenge.token):  # On a shared device, it may be another child.
            assert refusal(challenge.ask("POST", "/join", {"name": name}, token))[1] == "name_taken"
        assert refusal(challenge.ask("PATCH", f"/entries/{bo.id}", {"name": name}))[0] == 409
    challenge.ask("PATCH", f"/entries/{bo.id}", {"name": "Bö"}).raise_for_status()


def test_a_challenge_words_its_rules_as_its_tables_do(http):
    challenge = Challenge(http, game="golf", rules={"holes": 3})
    terms = [term["text"] for term in challenge.entrant("Ann").now["terms"]]
    assert challenge.ask("GET").json()["in_force"] == terms == ["Three holes", "Pick up after: 8"]
