from concurrent.futures import ThreadPoolExecutor

import pytest

from cubebag.catalogue import GAMES
from cubebag.service.tables.hints_and_reviews import REVIEWS_KEPT
from tests.server import until
from tests.support import case
from tests.web.client import Seat, refusal


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_ranks_every_move_and_the_table_hears_of_it(http, game):
    ann = Seat.create(http, game)
    for _ in range(2):
        moves = ann.post("/hint").json()["moves"]
    now = ann.now
    assert sorted(advice["move"] for advice in moves) == sorted(now["view"]["legal"])
    assert [note["text"][-12:] for note in now["notes"]] == ["took a hint."]
    assert now["revision"] == 0


def test_hints_need_a_seat_and_can_be_switched_off(http):
    ann = Seat.create(http, hints=False)
    assert refusal(ann.holding(None).post("/hint"))[0] == 401
    assert refusal(ann.post("/hint")) == (403, "hints_off")
    ann.ask("PATCH", "", {"hints": True})
    assert ann.post("/hint").status_code == 200


def test_a_review_waits_for_the_end_and_judges_every_move(http):
    assert refusal(Seat.create(http).ask("GET", "/review")) == (409, "not_finished")
    ann = Seat.create(http, record=case("house/golf-handicaps"))
    review = until(
        lambda: (answer := ann.ask("GET", "/review")).status_code != 202 and answer
    ).json()
    assert [verdict["ply"] for verdict in review["moves"]] == list(range(30))
    assert [player["shots"] for player in review["players"]] == [11, 19]


@pytest.mark.parametrize(("name", "known"), [("box-two", True), ("golf-two", False)])
def test_trying_again_starts_from_the_same_position(http, name, known):
    old = Seat.create(http, record=case(f"standard/{name}"))
    new = old.at(old.holding(None).post("/retry", at=7).json()["id"]).now
    assert new["view"] == old.ask("GET", "?at=7").json()["view"]
    assert new["stack_known"] == known


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_keeps_to_its_script_and_the_learner_wins(http, game):
    created = http.post(f"/lessons/{game}").json()
    learner = Seat(http, created["id"], created["token"])
    learner.ask("PATCH", "", {"pace": 0})
    now = learner.now
    wrong = next(move for move in now["view"]["legal"] if move != now["lesson"]["move"])
    assert refusal(learner.play(wrong)) == (422, "illegal_move")
    while not (now := until(lambda: (n := learner.now)["view"]["turn"] != 1 and n))["view"]["over"]:
        learner.play(now["lesson"]["move"]).raise_for_status()
    assert now["view"]["winners"] == [0]


def test_more_reviews_than_are_kept_all_finish(http):
    waiting = [Seat.create(http, record=case("house/box-quick")) for _ in range(REVIEWS_KEPT + 3)]
    with ThreadPoolExecutor(len(waiting)) as pool:
        done = pool.map(
            lambda one: until(lambda: one.ask("GET", "/review").json().get("moves")), waiting
        )
    assert {len(moves) for moves in done} == {12}


def test_golfs_lesson_takes_either_of_two_cubes_that_its_words_fit(http):
    created = http.post("/lessons/golf").json()
    learner = Seat(http, created["id"], created["token"])
    learner.ask("PATCH", "", {"pace": 0})
    while not (now := until(lambda: (n := learner.now)["view"]["turn"] != 1 and n))["view"]["over"]:
        wanted = now["lesson"]["move"]
        alike = [move for move in now["view"]["legal"] if move[:4] == wanted[:4]]
        assert sorted(now["lesson"]["moves"]) == [m for m in sorted(alike) if m[-2] == wanted[-2]]
        learner.play(now["lesson"]["moves"][-1]).raise_for_status()
    assert now["view"]["card"][0] == [2, 3, 2]
