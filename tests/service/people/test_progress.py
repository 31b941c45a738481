from datetime import date

import pytest

import cubebag
from tests.service.files.test_moving_games import devices as devices
from tests.support import play_out
from tests.web.client import ANN, BO, Seat, finish, refusal

TODAY = {"today": str(date.today())}


def finished(game, rival, result, rules=None):
    """A record in which Ann, playing at random, wins (1) or loses (-1)."""
    players = [ANN, {"name": "Rival", "bot": rival}]
    for seed in range(200):
        played = play_out(cubebag.new(game, players, rules, seed), seed)
        if played.winners == [int(result < 0)]:
            return played.record()
    raise AssertionError("No seed gives that result")


def has_played(device, *records, yours=(0,)):
    games = [
        {"record": record, "yours": yours, "updated": 1e9 + day * 86400}
        for day, record in enumerate(records)
    ]
    assert device.take_in({"cubebag_games": 1, "games": games})[0] == len(records)


@pytest.mark.parametrize(
    ("results", "rung"),
    [
        ({"rung-4": 1}, 5),
        ({"rung-3": -1}, 2),
        ({"rung-1": -1}, 1),
        ({"rung-10": 1}, 10),
        ({"sharp": 1}, 3),
        ({"rung-10": -1}, 3),
        ({"rung-3": 1, "rung-10": -1}, 4),
        ({"rung-8": 1, "rung-9": -1}, 8),
        ({"rung-8": 1, "rung-1": 1}, 2),
    ],
)
def test_only_a_win_raises_your_rung(devices, results, rung):
    one, _ = devices
    has_played(one, *(finished("golf", *pair, {"holes": 1}) for pair in results.items()))
    rungs = one.get("/rungs")["games"]
    assert (rungs["golf"]["rung"], rungs["box"]) == (rung, {"rung": 3, "played": False})


def test_playing_again_meets_the_new_rung_and_a_retry_moves_nobody(devices):
    one, _ = devices
    has_played(one, finished("golf", "rung-2", 1, {"holes": 1}))
    [won] = one.seats()
    assert won.now["climb"] == {"seat": 0, "rung": 2}
    for at in (0, 1):
        assert won.at(won.post("/retry", at=at).json()["id"]).now["climb"] is None
    again = won.at(won.post("/rematch").json()["id"]).now
    assert (again["seats"][1]["bot"], again["labels"][1]) == ("rung-3", "Rung 3 bot")


def test_the_record_counts_your_own_finished_games(devices):
    one, _ = devices
    records = [finished("golf", "easy", -1), finished("golf", "easy", 1, {"holes": 2})]
    has_played(one, *records, finished("box", "easy", 1))
    one.table(record=records[0])  # anybody's
    one.table()
    finish(one.table(players=[ANN, BO], rules={"holes": 1}))

    record = one.get("/my-record", **TODAY)
    golf, box = record["games"]["golf"], record["games"]["box"]
    assert (golf["games"], golf["wins"], golf["wins_in_a_row"], record["unstudied"]) == (2, 1, 1, 3)
    assert [best["result"] for best in golf["best"]] == [
        f"{cubebag.load(records[0]).scores[0]} shots"
    ]
    played = cubebag.load(finished("box", "easy", 1))
    takes = played.movers.count(0)
    assert box["best"][0]["result"] == f"{played.scores[0]} kept in {takes} takes"
    assert one.get("/my-record", **TODAY, name="Bo")["games"]["golf"]["games"] == 3


def test_mistakes_are_plotted_and_come_back_as_puzzles(devices):
    one, other = devices
    record = finished("golf", "easy", -1, {"holes": 3})
    has_played(one, record)
    golf = one.post("/my-record/study", **TODAY)["games"]["golf"]
    review = cubebag.review(record)
    assert golf["errors"][0]["errors"] == pytest.approx(
        3 * review["players"][0]["mistakes"], abs=0.01
    )

    [seat] = one.seats()
    assert seat.ask("GET", "/puzzles").json()["plies"] == [one["ply"] for one in golf["puzzles"]]
    assert len({review["moves"][found["ply"]]["best"] for found in golf["puzzles"]}) == 3
    for ply in (found["ply"] for found in golf["puzzles"]):
        puzzle, verdict = seat.ask("GET", f"/puzzles/{ply}").json(), review["moves"][ply]
        assert (puzzle["played"], verdict["seat"]) == (verdict["move"], 0)
        assert verdict["best"] in puzzle["right"] and verdict["loss"] >= 0.25
    assert refusal(other.http.get(f"/tables/{seat.id}/puzzles")) == (401, "unknown_token")
    assert refusal(one.table("box").ask("GET", "/puzzles/0")) == (409, "not_finished")


@pytest.mark.parametrize("game", ["box", "golf"])
def test_a_newcomer_gets_puzzles_from_bots_games(devices, game):
    puzzle = devices[0].get(f"/puzzles/{game}/7")
    assert puzzle == devices[1].get(f"/puzzles/{game}/7")
    assert puzzle["played"] not in puzzle["right"]
    assert {puzzle["played"], *puzzle["right"]} <= {*puzzle["table"]["view"]["legal"]}
    assert puzzle["moves"][0]["move"] in puzzle["right"]


def test_a_game_alone_from_a_file_has_a_result(devices):
    record = play_out(cubebag.new("golf", 1, {"holes": 1}, 1)).record()
    assert Seat.create(devices[0].http, record=record).ask("GET", "/result").json()["lost"] > 0
